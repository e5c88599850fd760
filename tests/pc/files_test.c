// Files and pipes through the programs. tests/formats/files has the reader's own rules.
#include <stdlib.h>

#include "tests/support/shell.h"

#define EXAMPLES   "$SOURCE/tests/formats/files/examples"
#define READ(text) "printf '" text "' >in; $P in"
#define CLASS                                                                                      \
    "printf 'Name;Board\\nZoë;XXXOO....\\n=Ben;XO.......\\nCem;XXXOO...O\\nDi;\\n' >class; "

// Each example gives its answers with its options. Without them it gives the same, or names them.
// A pipe gives what the file gives.
TEST(the_examples_get_their_answers)
{
    SHELL("grep -v '^#' " EXAMPLES "/answers.tsv | tr '\\t' '|' | "
          "while IFS='|' read -r name options answers; do file=" EXAMPLES "/$name; "
          "words() { cut -d' ' -f1 | paste -sd' '; }; "
          "[ \"$(referee-host $options $file 2>log | words)\" = \"$answers\" ] && "
          "[ \"$(cat $file | referee-host $options 2>log | words)\" = \"$answers\" ] && "
          "{ [ -z \"$options\" ] || referee-host $file 2>&1 | grep -q -- \"try $options$\"; } && "
          "echo right || echo $name; done | uniq -c",
          0, "     19 right\n", NULL);
}

static const struct shell_case shared_cases[] = {
    {CLASS "$P class", 1, "valid\ninvalid\ninvalid\nerror cell the answer is empty\n",
     "*class: row 5: error cell *class: took column 2 of 2; skipped 1 line of text\n"},
    {CLASS "$P --format table class", 1,
     "Row  Label  Board      Verdict     Reason\n"
     "  2  Zoë    XXXOO....  final       X has won\n"
     "  3  =Ben   XO.......  in play     it is X's turn\n"
     "  4  Cem    XXXOO...O  impossible  O moved after X had won\n"
     "  5  Di                error       the answer is empty\n"
     "\n1 impossible, 1 in play, 1 final, 1 error\n",
     "*"},
    {CLASS "$P --format csv class", 1,
     "Name;Board;verdict;state;reason\nZoë;XXXOO....;final;x-won;X has won\n"
     "'=Ben;XO.......;in play;x-to-move;it is X's turn\n*\nDi;;error;;the answer is empty\n",
     "*"},
    {CLASS "$P --format json class", 1,
     "?\n  {\"Name\": \"Zoë\", \"Board\": \"XXXOO....\", \"verdict\": \"final\", \"state\": "
     "\"x-won\", \"reason\": \"X has won\"},\n*\"the answer is empty\"}\n]\n",
     "*"},
    {"printf 'first o\\nAnn: OOOXX....\\nfix\\n' | $P --format csv", 0,
     "line,label,board,verdict,state,reason\n1,,first o,,,ok first=o\n"
     "2,Ann,OOOXX....,final,o-won,O has won\n3,,fix,,,ok board=OOOXX.... edits=0*",
     NULL},
    {"$P --format csv first o O........", 0, "line,*\n*,O........,in play,x-to-move,*",
     "*first=o\n"},

    {"$P --format csv XXXOO... XO.......", 1,
     "line,*\n0,,XXXOO...,error,,?error length *\n0,,XO.......,in play*", "*"},
    {"rm -f back; mkfifo back; { exec 3<back; echo XXXOO....; read a <&3; read b <&3; echo $b >&2; "
     "} | $P --format csv >back",
     0, NULL, "1,,XXXOO....,final,x-won,X has won\n"},

    // A table changes no device, and a count is not sent.
    {"printf 'name,board\\ntap 5,\\nforget,\\nAnn,XO.......\\n' >in; $P in panel", 1,
     "error *\nerror *\ninvalid\nok board=......... *", "*"},
    {READ("1\\nXXX\\nOO.\\n...\\nwhy\\n"), 0, "yes\nok board=XXXOO.... state=x-won *", NULL},

    // A program can wait for the replies to leading lines, and they count towards the signs.
    {"rm -f back; mkfifo back; { exec 3<back; printf '# go\\r\\n\\nXXXOO....\\r\\n'; read a <&3; "
     "echo check; read b <&3; echo $a $b >&2; echo 'XXXOO?\?\?\?'; exec >&-; cat <&3 >&2; } | $P "
     ">back",
     1, NULL, "valid ok board=XXXOO.... *line 5: error cell \"?\"*"},
};

TEST(all_three_programs_print_the_same)
{
    static const char *const programs[] = {"referee-host", "referee-sim", "referee-send"};
    shell_plug_in("");
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        setenv("P", programs[i], 1);
        shell_check(shared_cases, COUNT_OF(shared_cases));
    }
}

TEST(a_refusal_prints_nothing_and_gives_the_option)
{
    setenv("P", "referee-host", 1);
    SHELL_CASES(
        {READ("XO0000000\\n"), 1, NULL, "*in: 0 stands beside*; try --cells X,O,0\n"},
        {READ("XXXOO....\\nXO\\000\\n") " --format json", 1, NULL, "*no plain text*"},
        {"cat in | $P", 1, "valid\n", "*no plain text*"},
        {READ("a,b\\nXO.......,XXXOO....\\n"), 1, NULL, "*; try --column 1\n"},
        {"$P --column b in", 0, "valid\n", "*column 2*"},
        {"$P --column c in", 1, NULL, "*found no board*--column*"},
        {READ("name,board\\nfirst o,\\nAnn,O........\\n"), 1, NULL, "*who starts*"},
        {"echo XXXOO.... | iconv -t UTF-16LE >in; $P in", 1, NULL, "*try --encoding utf-16le\n"},
        {"$P --encoding utf-16le in", 0, "valid\n", NULL},
        {"truncate -s 100000001 in; $P in", 1, NULL, "*up to 100 MB*"},
        {"yes A,XXXOO.... | $BUILD/referee-host", 1, NULL, "*up to 100 MB*"},
        {"yes [ | head -65 >in; $P in", 1, NULL, "*nested more than 64*"},
        {"$P --cells X,X,. in", 2, NULL, "*three different signs*"},
        {"$P --encoding none in", 2, NULL, "*no encoding 'none'*"},
        {"$P --format xml in", 2, NULL, "*words, table, csv or json*"},
        {"$P --lines --column 2 in", 2, NULL, "*--lines*"});
}

TEST(names_are_kept_in_each_encoding_separator_and_line_ending)
{
    SHELL("for to in UTF-8 UTF-16 UTF-32 WINDOWS-1252; do for end in '\\n' '\\r\\n' '\\r'; do "
          "for s in , ';' '\\t' '|' ': '; do "
          "printf \"Name${s}Board${end}Zoë${s}XXXOO….${end}Émile${s}XO.......${end}\" | "
          "iconv -f UTF-8 -t $to | referee-host --encoding $to --format table 2>log | cksum; "
          "done; done; done | uniq -c | wc -l",
          0, "1\n", NULL);
    SHELL_CASES({"printf 'Name,Board\\n철수,XXXOO....\\n' | iconv -f UTF-8 -t EUC-KR >in; "
                 "referee-host --encoding euc-kr --format csv in",
                 0, "*\n철수,XXXOO....,final*", "*"},
                {"referee-host in", 0, "valid\n", "*no valid text*--encoding*"},
                {"referee-host --format csv in", 1, NULL, "*no valid text*--encoding*"},
                {"printf 'Name,Board\\n\\357\\277\\275,XXXOO....\\n' | referee-host --format csv",
                 0, "*\n\uFFFD,XXXOO....,final*", "*"});
}

TEST(the_users_text_stays_text)
{
    SHELL_CASES({"printf 'name,board\\n\\033[2J\\302\\233,XXXOO\\a...\\nAl,X........' >in; "
                 "referee-host --format table in",
                 1, "*␛?2J\uFFFD  XXXOO␇...  error *\"␇\" is no cell*", "*\"␇\" is no cell*"},
                {"referee-host --format json in", 1, "*\"?u001b?2J?u009b\"*", "*"},
                {"printf 'name,board\\n\"a;=1\",-X-O-----\\n-1,X........\\n@b,X........\\n' | "
                 "referee-host --format csv",
                 0, "*\n\"a;'=1\",'-X-O-----,*\n-1,X*\n'@b,X*", "*"},
                {"printf 'a,a,state,board\\n1,2,3,X........\\n' | referee-host --format json", 0,
                 "*{\"a\": \"1\", \"a (column 2)\": \"2\", \"state (column 3)\": \"3\", *", "*"},
                {"printf 'XXXOO—?..\\n' | referee-host --cells X,O,.", 1,
                 "error cell \"—\" is no cell*", "*"});
}

TEST(a_terminal_gets_the_table_unless_words_are_wanted)
{
    SHELL_CASES({CLASS "script -qec 'referee-host class' /dev/null", 1, "Row  Label *", NULL},
                {"script -qec 'cat class | referee-host' /dev/null", 1, "Row  Label *", NULL},
                {"script -qec 'referee-host --problem 794 class' /dev/null", 1, "true*", NULL},
                {"script -qec 'referee-host XXXOO....' /dev/null", 0, "valid\r\n", NULL},
                {"printf 'play duel\\n5\\n1\\n' | script -qec referee-host /dev/null", 0,
                 "*ok board=O...X.... *", NULL},
                {"printf 'play quiz\\nyes\\n' | script -qec referee-host /dev/null", 0,
                 "*to answer, type a digit*", NULL});
}

TEST(a_pasted_argument_is_a_file)
{
    SHELL_CASES(
        {"referee-host 'XXX\nOO.\n...'", 0, "yes\n", NULL},
        {"referee-host --ask why 'XXX\nOO.\n...'", 0, "#*top row*\nok board=XXXOO.... *", NULL},
        {"referee-host --problem 794 'board = [\"XXX\",\"OO \",\"   \"]'", 0, "true\n", "*"});
}

// The quick way through plain lines gives what the chip gives, and lines keep their numbers.
TEST(a_long_run_of_plain_boards_changes_nothing)
{
    SHELL_CASES(
        {"for a in X O .; do for b in XXO OO. .X. XO.; do for c in XXXOO OX.OX ..... OOOXX; do "
         "echo $a$b$c; done; done; done >few; { cat few; echo first any; cat few; echo check; } "
         ">in; "
         "referee-sim --lines in >right; referee-host in | cmp - right",
         0, NULL, NULL},
        {"{ yes XXXOO.... | head -30000; echo XXXOO...; } | referee-host | uniq -c", 0,
         "  30000 valid\n      1 error length *", "*line 30001: error length*"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_examples_get_their_answers),
        cmocka_unit_test(all_three_programs_print_the_same),
        cmocka_unit_test(a_refusal_prints_nothing_and_gives_the_option),
        cmocka_unit_test(names_are_kept_in_each_encoding_separator_and_line_ending),
        cmocka_unit_test(the_users_text_stays_text),
        cmocka_unit_test(a_terminal_gets_the_table_unless_words_are_wanted),
        cmocka_unit_test(a_pasted_argument_is_a_file),
        cmocka_unit_test(a_long_run_of_plain_boards_changes_nothing),
    };
    return SHELL_RUN("files and pipes", tests);
}
