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
     "valid\nerror *\ninvalid\n", "*table: row 3: error *table: took column 2*"},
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
        {"referee-host help", 0, "#*why*\nok\n", NULL},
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
        {"printf '000\\n000\\n000\\n' | referee-host --problem 3C", 0, "illegal\n", NULL},
        {"referee-host --problem 160585 O........ X........", 0, "1\n0\n", NULL},
        {"printf '1\\nXO_\\n___\\n___\\n' | referee-host --problem TCTCTOE", 0, "2\n", NULL});
}

#define LEETCODE "echo '[\"XOX\",\"O O\",\"XOX\"]' "

TEST(another_judges_input_gets_a_note)
{
    SHELL_CASES({LEETCODE "| referee-host", 0, "yes\n", "*LeetCode 794*--problem 794\n"},
                {LEETCODE ">in; referee-host in", 0, "yes\n", "*: in: *--problem 794\n"},
                {LEETCODE "| referee-host --problem 160585", 0, "1\n", "*--problem 794\n"},
                {LEETCODE "| referee-host --problem 794", 0, "true\n", "*empty cell\n"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_three_programs_take_the_same_arguments),
        cmocka_unit_test(a_command_may_be_quoted_or_not),
        cmocka_unit_test(a_wrong_argument_is_named),
        cmocka_unit_test(any_question_can_be_asked_about_every_board),
        cmocka_unit_test(each_judge_gets_its_own_words_for_every_board),
        cmocka_unit_test(another_judges_input_gets_a_note),
    };
    return SHELL_RUN("arguments", tests);
}
