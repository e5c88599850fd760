// The command line of referee-host, referee-sim and referee-send.
#include <stdlib.h>

#include "tests/support/shell.h"

#define FILES "printf 'XXXOO....\\nXO.......\\n' >lines; printf 'XO.\\n...\\n...\\n' >grid; "

// These need each program's own main, or its kind of link.
static const struct shell_case shared_cases[] = {
    {FILES "echo OOOXX.X.. | $P lines --X-O---- - grid", 0, "valid\ninvalid\ninvalid\nvalid\nyes\n",
     NULL},
    {"$P --problem 160585 O........ X........ --ask check", 0, "*state=x-to-move\n*=too-many-x\n",
     NULL},
    {"printf 'Boards\\nwon,XXXOO....\\ncut,XXXOO...\\nearly,XO.......\\n' >table; $P table", 1,
     "valid\nerror *\ninvalid\n", "*table: line 3: error *table: skipped 1 line*"},
    {"$P why XXXOO....", 0, "#*X completed the top row*\nok board=XXXOO.... *", NULL},

    // A closed stream stays closed, and nothing else gets what was meant for it.
    {"$P <&-", 2, NULL, "*can't read the input: Bad file descriptor\n"},
    {"$P XXXOO.... >&-", 2, NULL, "*can't write the output*"},
    {"printf 'XO\\nXXXOO....\\ninfo\\n' | $P 2>&-", 1, "error length *\nvalid\nok name=*", NULL},
};

static void check_shared_cases(const char *program)
{
    setenv("P", program, 1);
    shell_check(shared_cases, COUNT_OF(shared_cases));
}

TEST(all_three_programs_take_the_same_arguments)
{
    check_shared_cases("referee-host");
    check_shared_cases("referee-sim");
    shell_plug_in("");
    check_shared_cases("referee-send");
    SHELL("referee-send lines dev/ttyACM0 XXXOO....", 0, "valid\ninvalid\nvalid\n", NULL);
}

TEST(a_command_may_be_quoted_or_not)
{
    SHELL_CASES(
        {"referee-host first o OOOXX.... check 'first x' check OOOXX....", 0,
         "ok first=o\nvalid\n*state=o-won\nok first=x\n*state=too-many-o\n", NULL},
        {"referee-host mode quiz 42 tap 2", 0, "*asked=1 score=0\n*asked=1 score=1\n", NULL},
        {"referee-host help why", 0, "# why *\nok\n", NULL},
        {"referee-host help", 0, "#*census*\nok\n", NULL},
        {"referee-host census", 0, "ok boards=19683 *", NULL},
        {"referee-host -- --------- XXX/OO./...", 0, "invalid\nvalid\n", NULL},
        {"echo XO....... >XXXOO....; referee-host XXXOO....; rm XXXOO....", 0, "invalid\n", NULL});
}

TEST(a_wrong_argument_is_named)
{
    SHELL_CASES({"referee-host first o XXXOO... XXXOO....", 1,
                 "ok first=o\nerror length *\ninvalid\n", "referee-host: XXXOO...: error length *"},
                {"referee-host XXXOO...Z", 1, "error cell *", "*XXXOO...Z: error cell *"},
                {"referee-host XXXOO.... box.txt", 2, NULL, "*there is no file 'box.txt'*"},
                {"referee-host first o gone.csv", 2, NULL, "*there is no file 'gone.csv'*"},
                {"referee-host ''", 2, NULL, "*there is no file ''*"},
                {"referee-host dev", 2, NULL, "*can't read dev: Is a directory\n"},
                {FILES "referee-host why lines", 2, NULL, "*write --ask why*"},
                {"referee-host --ask tap", 2, NULL, "*--ask takes check, why*not 'tap'*"},
                {"referee-host --problem 1", 2, NULL, "*no problem '1'*7682*TCTCTOE\n"},
                {"referee-sim --pty lines", 2, NULL, "*give the input to referee-send*"},
                {"printf '\\nXXXOO....\\nXXXOO...\\n' >bad; referee-host lines bad", 1,
                 "valid\ninvalid\nvalid\nerror *", "referee-host: bad: line 3: error *"});
}

#define READ(text)   "printf '" text "' >in; $P in"
#define THRICE(text) text text text

// The reader's own tests have the details. Here each kind of item and note comes out of a program.
static const struct shell_case file_cases[] = {
    {READ(""), 0, NULL, NULL},
    {READ("board,won\\nXXXOO....,true\\n"), 0, "valid\n", "*: in: skipped 1 line*column 1 of 2\n"},
    {"$P <in; cat in | $P -", 0, "valid\nvalid\n", "*: skipped*: skipped*"},
    {"cat in | $P", 1, "error *\nerror *\n", "*line 1: error *line 2: error *"},
    {READ("x,x,x,o,o,b,b,b,b,positive\\n"), 0, "valid\n", "*columns 1 to 9*"},
    {READ("valid,XXXOO....\\n"), 0, "valid\n", "*column 2*"},
    {READ("[\"XXXOO....\",\"XO.......\"]"), 0, "valid\ninvalid\n", "*JSON*"},
    {READ(THRICE("XXX\\nOO.\\n...\\n---\\n")), 0, THRICE("yes\n"), "*3 dividers*"},
    {READ("X|O|X\\n-----\\nO|X|O\\n-----\\nO|X|X\\n"), 0, "yes\n", "*2 dividers*"},
    {READ("X,X,X\\nO,O,.\\n.,.,.\\n,,\\nO,.,.\\n.,.,.\\n.,.,.\\n"), 0, "yes\nno\n", "*"},
    {READ("2\\nX..\\n...\\n...\\n"), 0, "yes\n", "*count says 2*"},
    {READ("first o\\nOOOXX....\\nwhy\\n"), 0, "ok first=o\nvalid\nok *o-won cells=1,2,3\n", NULL},

    {READ("frist o\\nXXXOO....\\n"), 1, "error command *\nvalid\n", "*in: line 1: error *"},
    {READ("XXXOO...Z\\nXXXOO....\\n"), 1, "error cell *\nvalid\n", "*in: line 1: error *"},
    {READ("XXX\\nOO.\\nOO.\\n...\\n\\nX..\\n...\\n...\\n"), 1, "error grid *\nyes\n", "*line 1: *"},
    {READ("XXXOO....\\n#X#OX#OX#\\nXO.......\\n"), 1, "valid\nerror *\ninvalid\n", "*line 2: *"},
    {READ("XO X\\nXOX\\nX OX\\n"), 1, THRICE("error *\n"), "*line 3: *"},
    {READ("1,1,1,2,2,0,0,0,0\\n"), 1, "error *digits*", "*line 1: *"},
    {READ("only some\\nwords\\n"), 1, "error *no board*", "*line 1: *"},
    {"printf 'XXXOO\u3000\u3000\u3000\u3000' | iconv -f UTF-8 -t UTF-16 | $P -", 1, "error cell *",
     "*line 1: *"},
};

TEST(a_file_is_read_as_a_person_would_and_a_pipe_line_by_line)
{
    setenv("P", "referee-host", 1);
    shell_check(file_cases, COUNT_OF(file_cases));
    SHELL_CASES({"yes XXXOO....,true | head | $P", 1, "error *", "*add the argument -\n"},
                {"$P 'XXX\nOO.\n...'", 0, "yes\n", NULL},
                {"$P --ask why 'XXX\nOO.\n...'", 0, "#*top row*\nok board=XXXOO.... *", NULL},
                {"$P --problem 794 'board = [\"XXX\",\"OO \",\"   \"]'", 0, "true\n", "*JSON*"});
}

TEST(any_question_can_be_asked_about_every_board)
{
    SHELL_CASES({FILES "for q in check WHY path fix best; do referee-host --ask $q grid; done", 0,
                 "ok board=XO....... reachable=*\nok * cells=none\nok * orders=1 *\n"
                 "ok * edits=0 *\nok * result=x-won *",
                 NULL},
                {"referee-host --ask why lines | cut -c -18", 0,
                 "ok board=XXXOO....\nok board=XO.......\n", NULL},
                {"referee-host --ask why XO.......", 0, "# *\nok board=XO....... *", NULL},
                {"cat grid | referee-host --ask fix", 0, "ok board=XO....... edits=0 *", NULL});
}

TEST(each_judge_gets_its_own_words_for_every_board)
{
    SHELL("for n in 7682 2361 794 160585 TCTCTOE; do "
          "referee-grade $n -- $BUILD/referee-host --problem $n | grep -c 'right on all'; done",
          0, "1\n1\n1\n1\n1\n", NULL);
    SHELL_CASES(
        {"referee-host --problem 3c ......... X........ XXX00.... 000XX.X.. X0XX0X0X0 "
         "0........",
         0, "first\nsecond\nthe first player won\nthe second player won\ndraw\nillegal\n", NULL},
        {"referee-host --problem 160585 O........ X........", 0, "1\n0\n", NULL},
        {"printf '1\\nXO_\\n___\\n___\\n' | referee-host --problem TCTCTOE", 0, "2\n", NULL});
}

#define LEETCODE "echo '[\"XOX\",\"O O\",\"XOX\"]' "

TEST(another_judges_input_gets_a_note)
{
    SHELL_CASES({LEETCODE "| referee-host", 0, "invalid\n", "*LeetCode 794*--problem 794\n"},
                {LEETCODE ">in; referee-host in", 0, "invalid\n", "*: in: *--problem 794\n"},
                {LEETCODE "| referee-host --problem 160585", 0, "1\n", "*--problem 794\n"},
                {LEETCODE "| referee-host --problem 794", 0, "true\n", NULL});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_three_programs_take_the_same_arguments),
        cmocka_unit_test(a_command_may_be_quoted_or_not),
        cmocka_unit_test(a_wrong_argument_is_named),
        cmocka_unit_test(a_file_is_read_as_a_person_would_and_a_pipe_line_by_line),
        cmocka_unit_test(any_question_can_be_asked_about_every_board),
        cmocka_unit_test(each_judge_gets_its_own_words_for_every_board),
        cmocka_unit_test(another_judges_input_gets_a_note),
    };
    return SHELL_RUN("arguments", tests);
}
