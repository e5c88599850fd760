// Boards that stand one on a line, and what people write around them.
#include "tests/formats/files/reading.h"

TEST(plain_files_are_read_as_the_chip_reads_them)
{
    static const struct example examples[] = {
        {"", ""},
        {"\n\n# nothing\n", ""},
        {"XXXOO....", "XXXOO...."},
        {"XXXOO....\r\nXO.......\r\nend\r\n", "XXXOO.... XO......."},
        {"2\nXXX\nOO.\n...\n\nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
        {"xxx oo- b__\n0X0\nXXX\n0X0\n", "XXXOO.... OXO/XXX/OXO"},
        {"X;X;X;O;O;;;;\n", "XXXOO...."},
        {"X..\r\r\n.O.\r\r\n...\r\r\n\r\r\nXXX\r\r\nOO.\r\r\n...\r\r\n", "X../.O./... XXX/OO./..."},
        {"XXX\nOO.\n...\n\nX..\n\n.O.\n\n...\n", "XXX/OO./... X../.O./..."},
        {"X..\n# a remark\n.O.\nvalid\n...\n", "X../.O./..."},
        {"! ready\nvalid\nok board=XO....... edits=1\nerror cell at 3\n> XO.......\n"
         "XXXOO....\n",
         "XXXOO...."},
        {"[\n\"X\",\" \",\" \"\n\"0\",\" \",\" \"\n\" \",\" \",\" \"\n]\n", "refused"},
        {"100\n000\nXX.\nX..\n", "OOO/XX./X.."},
    };
    assert_answers(examples);
}

TEST(commands_are_passed_on)
{
    static const struct example examples[] = {
        {"first o\nXXXOO....\nWHY\n", "(first o) XXXOO.... (WHY)"},
        {"check,XXXOO....\n", "XXXOO...."},
        {"check XXXOO...\nfirst z\n", "(check XXXOO...) (first z)"},
        {"check [\"XOX\",\"O O\",\"XOX\"]\nmode quiz 42\n",
         "(check [\"XOX\",\"O O\",\"XOX\"]) (mode quiz 42)"},
    };
    assert_answers(examples);
}

TEST(a_near_miss_of_first_is_an_error_and_other_words_are_labels)
{
    static const struct example examples[] = {
        {"frist o\nXXXOO....\n", "command@1 XXXOO...."},
        {"XXXOO....\nedn\n", "XXXOO.... command@2"},
        {"frst any\nXXX\nOO.\n...\n", "command@1 XXX/OO./..."},
        {"chck x,x,x,o,o,b,b,b,b\n", "XXXOO...."},
        {"frist,o\nXXXOO....\n", "command@1 XXXOO...."},
        {"first: o\nXXXOO....\n", "command@1 XXXOO...."},
        {"name,board\nPat,XXXOO....\n", "XXXOO...."},
        {"Ann XO.......\nPat XXXOO....\n", "XO....... XXXOO...."},
        {"exam XXXOO....\n", "XXXOO...."},
        {"Best boards of class 7\nXXXOO....\n", "XXXOO...."},
    };
    assert_answers(examples);
}

TEST(titles_and_remarks_are_skipped)
{
    static const struct example examples[] = {
        {"My boards\nXXXOO....\n", "XXXOO...."},
        {"board\nXXXOO....\n", "XXXOO...."},
        {"Boards:\nXXXOO....\n", "XXXOO...."},
        {"Tic-Tac-Toe\nXXXOO....\n", "XXXOO...."},
        {"X vs O\nXXXOO....\n", "XXXOO...."},
        {"Xs and Os\nXXXOO....\n", "XXXOO...."},
        {"OXO games\nXXXOO....\n", "XXXOO...."},
        {"Example 1:\nXXXOO....\n", "XXXOO...."},
        {"Best games of the year\nXXXOO....\n", "XXXOO...."},
        {"Games\nXXXOO....\n", "XXXOO...."},
        {"First round\nXXXOO....\n", "XXXOO...."},
        {"Test boards 2024-03-01\nXXXOO....\n", "XXXOO...."},
        {"sep=;\nXXXOO....\n", "XXXOO...."},
        {"틱택토\nXXXOO....\n", "XXXOO...."},
        {"Крестики-нолики\nXXXOO....\n", "XXXOO...."},
        {"井字棋\nXXXOO....\n", "XXXOO...."},
        {"=== Boards ===\nXXXOO....\n", "XXXOO...."},
        {"// boards\nXXXOO....\n", "XXXOO...."},
        {"Check these boards\nXXXOO....\n", "XXXOO...."},
        {"Book 2\nXXXOO....\n", "XXXOO...."},
        {"TODO\nXXXOO....\n", "XXXOO...."},
        {"```text\nXXXOO....\nXO.......\n```\n", "XXXOO.... XO......."},
        {"Boards\n======\n\nXXXOO....\n\nMore\nXO.......\n\nThat is all.\n", "XXXOO.... XO......."},
        {"Game 1\nXXXOO....\nGame 2\nXO.......\n", "XXXOO.... XO......."},
        {"Alice\nXXXOO....\nCarol\nXO.......\nDave\nXXXOO....\n", "XXXOO.... XO....... XXXOO...."},
        {"Sample Input\n2\nXXX\nOO.\n...\n\nX..\n.O.\n...\nSample Output\nyes\nyes\n",
         "XXX/OO./... X../.O./..."},
        {"Case #1:\nXXX\nOO.\n...\nCase #2:\nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
        {"OXO games\nXXX\nOO.\n...\n", "XXX/OO./..."},
        {"One\nXXX\nOO.\n...\nTwo\nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
        {"1\nXXX\nOO.\n...\n\n2\nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
        {"2\n1\nXXX\nOO.\n...\n2\nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
        {"1.\nXXX\nOO.\n...\n\n2.\nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
        {"10)\nXXX\nOO.\n...\n\n(20)\nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
        {"Board 1\nXXX\nOO.\n...\n\nBoard 10\nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
    };
    assert_answers(examples);
}

TEST(a_mistyped_board_keeps_its_place)
{
    static const struct example examples[] = {
        {"XXXOO...\nXXXOO....\n", "length@1 XXXOO...."},
        {"XXXOO.....\nXXXOO....\n", "length@1 XXXOO...."},
        {"XXXOO..Z.\nXXXOO....\n", "cell@1 XXXOO...."},
        {"XXXQQ....\nXXXOO....\n", "cell@1 XXXOO...."},
        {"XXXOO?\?\?\?\nXXXOO....\n", "cell@1 XXXOO...."},
        {"XXXOOEEEE\nXXXOO....\n", "cell@1 XXXOO...."},
        {"XXXOO….\nXXXOO....\n", "XXXOO.... XXXOO...."},
        {"ХХХОО....\nXXXOO....\n", "XXXOO.... XXXOO...."},
        {"XXXOO\u3000\u3000\u3000\u3000\nXXXOO....\n", "length@1 XXXOO...."},
        {"❌❌❌⭕⭕⬜⬜⬜⬜\nXXXOO....\n", "XXXOO.... XXXOO...."},
        {"x,x,x,o,o,b,b,b\nXXXOO....\n", "length@1 XXXOO...."},
        {"x,x,x,o,q,b,b,b,b\nXXXOO....\n", "cell@1 XXXOO...."},
        {"XXXOO\nXXXOO....\n", "length@1 XXXOO...."},
        {"XXXOO****\nXXXOO....\n", "length@1 XXXOO...."},
        {"X1XOO6789\nXXXOO....\n", "cell@1 XXXOO...."},
        {"XXXOO....\nhello\nXO.......\n", "XXXOO.... command@2 XO......."},
        {"XXXOO....\n?\?\?\n", "XXXOO.... command@2"},
        {"XXXOO....\nXO\nX.\nXOX\nXO.......\n", "XXXOO.... length@2 length@3 grid@4 XO......."},
        {"1. XXXOO....\n2. XXXOO...\n3. none\n4. XOX\n5. XO.......\n",
         "XXXOO.... length@2 cell@3 cell@4 XO......."},
        {"Game 1: XXXOO....\nGame 2: lost\nGame 3: XO.......\n", "XXXOO.... cell@2 XO......."},
        {"XXXOO....\n#NAME?\nXO.......\n", "XXXOO.... cell@2 XO......."},
        {"XXXOO.... XO.......\n", "ambiguous@1"},
        {"Ann: XXXOO....\nCarl: XXZ\nEve: XO.......\n", "XXXOO.... cell@2 XO......."},
    };
    assert_answers(examples);
}

TEST(labels_are_skipped)
{
    static const struct example examples[] = {
        {"1. XXXOO....\n", "XXXOO...."},
        {"10) XXXOO....\n", "XXXOO...."},
        {"0: XXXOO....\n", "XXXOO...."},
        {"Game 7: XXXOO....\n", "XXXOO...."},
        {"XXXOO.... valid\n", "XXXOO...."},
        {"valid XXXOO....\n", "XXXOO...."},
        {"XXXOO.... # X wins\n", "XXXOO...."},
        {"XXXOO.... -> valid\n", "XXXOO...."},
        {"* XXXOO....\n", "XXXOO...."},
        {"- XXXOO....\n", "XXXOO...."},
        {"`XXXOO....`\n", "XXXOO...."},
        {"- `XXXOO....` (X won)\n", "XXXOO...."},
        {"[1] XXXOO....\n", "XXXOO...."},
        {"board=\"XXXOO....\"\n", "XXXOO...."},
        {"<board>XXXOO....</board>\n", "XXXOO...."},
        {"     1\tXXXOO....\n", "XXXOO...."},
        {"Game 1: XXX OO. ...\n", "XXXOO...."},
        {"Game 1: XXX/OO./...\n", "XXXOO...."},
        {"3 x x x o o b b b b\n", "XXXOO...."},
        {"XXXOO.... [valid]\n", "XXXOO...."},
        {"“XXXOO....”\n", "XXXOO...."},
        {"Bob XXXOO....\n", "XXXOO...."},
    };
    assert_answers(examples);
}

TEST(a_comment_that_looks_like_a_board_is_an_error)
{
    static const struct example examples[] = {
        {"XXXOO....\n#X#OX#OX#\nXO.......\n", "XXXOO.... ambiguous@2 XO......."},
        {"#XO.......\n# XO.......\n#########\n# XO\nXXXOO....\n", "XXXOO...."},
        {"XXXOO....,1\n#X#OX#OX#,2\n", "XXXOO.... cell@2"},
        {"#X#\nXO#\n###\n", "ambiguous@1 cell@2"},
    };
    assert_answers(examples);
}

TEST(spaces_are_cells_only_where_none_was_stripped)
{
    static const struct example examples[] = {
        {"XO X\nXOX\nX OX\n", "cell@1"},
        {"XXXOO\nXOXOXOXOX\nX O X\n", "length@1 XOXOXOXOX grid@3"},
        {"XXXOO    \nX   O   X\n         \nX O X O X\n", "XXXOO.... X...O...X ......... X.O.X.O.X"},
        {"X   O   X\n", "grid@1"},
        {"XXX\nOO \n   \n\nX  \n O \n   \n", "XXX/OO./... X../.O./..."},
        {"X O X\nO X O\nO X X\n", "XOX/OXO/OXX"},
        {" XOX\nOXO \nOXX\n", "XOX/OXO/OXX"},
        {"XXX\nOO.\n...\n   \nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
        {"XO X\nOXO\n...\n", "cell@1"},
    };
    assert_answers(examples);
}

TEST(digits_and_files_with_no_board_are_refused)
{
    static const struct example examples[] = {
        {"120\n210\n102\n", "refused --cells 1,2,0"},
        {"2\n120\n000\n000\n\n012\n100\n000\n", "refused --cells 1,2,0"},
        {"111220000\n000000000\n", "refused --cells 1,2,0"},
        {"1,1,1,2,2,0,0,0,0\n", "refused --cells 1,2,0"},
        {"1 0 -1\n0 1 0\n0 0 0\n", "refused --cells 1,-1,0"},
        {"a,b,c,d,e,f,g,h,i,class\n1,1,1,-1,-1,0,0,0,0,win\n", "refused --cells 1,-1,0"},
        {"[[1,1,1],[2,2,0],[0,0,0]]\n", "refused --cells 1,2,0"},
        {"Dear all,\n\nthere is nothing here.\n", "refused"},
        {"hello\n", "refused"},
        {"{\"name\": \"nothing\"}\n", "refused"},
        {"id,board\n", "refused"},
        {"5\n7\n", "count@2"},
        {"PK\003\004XXXOO....\n", "refused"},
        {"%PDF-1.4\nXXXOO....\n", "refused"},
    };
    assert_answers(examples);
}

TEST(one_note_says_how_an_unusual_file_was_read)
{
    static const struct example examples[] = {
        {"XXXOO....\n", ""},
        {"2\nXXX\nOO.\n...\n\nX..\n.O.\n...\n", ""},
        {"2\nXXX\nOO.\n...\n", "the count says 2, but the file has 1"},
        {"Results\nid,board\n1,XXXOO....\n", "took column 2 of 2; skipped 2 lines of text"},
        {"x,x,x,o,o,b,b,b,b,true\n", "took columns 1-9 of 10"},
        {"XXXOO    \n", "took each blank for an empty cell"},
        {"XXXOO6789\n", "took each number for an empty cell"},
        {"#1 XXXOO....\nXO.......\n", "skipped the boards in comments"},
    };
    assert_notes(examples);
}

TEST(a_record_says_whose_it_is_and_who_starts)
{
    const struct file *file =
        read_file("Ann Lee: O........\nfirst o\n2. O........\n", (struct file_options){0});
    assert_int_equal(file->record_count, 3);
    assert_true(slice_is(file->records[0].label, "Ann Lee"));
    assert_int_equal(file_verdict(&file->records[0]), VERDICT_IMPOSSIBLE);
    assert_true(slice_is(file->records[2].label, "2."));
    assert_int_equal(file_verdict(&file->records[2]), VERDICT_IN_PLAY);
}

TEST(a_list_loses_no_answer_and_takes_no_label_for_a_cell)
{
    static const struct example examples[] = {
        {"absent\nXXXOO....\nXO.......\n", "command@1 XXXOO.... XO......."},
        {"3\nAbsent\nXXXOO....\nXO.......\n", "command@2 XXXOO.... XO......."},
        {"board\nAbsent\nXXXOO....\nXO.......\n", "command@2 XXXOO.... XO......."},
        {"Monday\nXXXOO....\nXO.......\n", "XXXOO.... XO......."},
        {"0) XXXOO...\n1) XO.......\n", "length@1 XO......."},
        {"0. XXXOO..\n1. XO.......\n", "length@1 XO......."},
        {"valid~XXXOO....\ninvalid~XO.......\n", "cell@1 cell@2"},
    };
    assert_answers(examples);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_files_are_read_as_the_chip_reads_them),
        cmocka_unit_test(commands_are_passed_on),
        cmocka_unit_test(a_near_miss_of_first_is_an_error_and_other_words_are_labels),
        cmocka_unit_test(titles_and_remarks_are_skipped),
        cmocka_unit_test(a_mistyped_board_keeps_its_place),
        cmocka_unit_test(labels_are_skipped),
        cmocka_unit_test(a_comment_that_looks_like_a_board_is_an_error),
        cmocka_unit_test(spaces_are_cells_only_where_none_was_stripped),
        cmocka_unit_test(digits_and_files_with_no_board_are_refused),
        cmocka_unit_test(one_note_says_how_an_unusual_file_was_read),
        cmocka_unit_test(a_record_says_whose_it_is_and_who_starts),
        cmocka_unit_test(a_list_loses_no_answer_and_takes_no_label_for_a_cell),
    };
    return cmocka_run_group_tests_name("lines", tests, NULL, NULL);
}
