// Boards among other columns, and in JSON.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/formats/files/reading.h"

TEST(the_board_is_found_among_other_columns)
{
    static const struct example examples[] = {
        {"x,x,x,o,o,b,b,b,b,positive\n", "XXXOO...."},
        {"valid,XXXOO....\ninvalid,XO.......\n", "XXXOO.... XO......."},
        {"id;board;note\n1;XXXOO....;\"a;b\"\n2;XO.......;\n", "XXXOO.... XO......."},
        {"\uFEFFsep=;\r\nNo;Board\r\n0;XXXOO....\r\n10;XO.......\r\n", "XXXOO.... XO......."},
        {"Ann Lee\tXXXOO....\t0\n", "XXXOO...."},
        {"1|XXXOO....|x\n", "XXXOO...."},
        {"1:XXXOO....:x\n", "XXXOO...."},
        {"TL,TM,TR,ML,MM,MR,BL,BM,BR,class\nx,x,x,o,o,b,b,b,b,true\nx,o,b,b,b,b,b,b,b,false\n",
         "XXXOO.... XO......."},
        {"@relation ttt\n@attribute a {x,o,b}\n% remark\n@data\nx,x,x,o,o,b,b,b,b,positive\n",
         "XXXOO...."},
        {"| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n|X|X|X|O|O|.|.|.|.|\n", "XXXOO...."},
        {"1,XXX,OO.,...,won\n", "XXXOO...."},
        {"\"1\",\"XXXOO    \",\"won\"\n", "XXXOO...."},
        {"1,X,X,X,O,O,,,,,won\n2,X,O,X,,,,,,,open\n3,,,,,,,,,,new\n",
         "XXXOO.... XOX...... ........."},
        {"1,\"x,x,x,o,o,b,b,b,b\",won\n", "XXXOO...."},
        {"1,\"[\"\"XXX\"\",\"\"OO \"\",\"\"   \"\"]\",true\n", "XXXOO...."},
        {"1,\"['X', 'X', 'X', 'O', 'O', ' ', ' ', ' ', ' ']\"\n", "XXXOO...."},
        {"| # | Board | Answer |\n|---|---|---|\n| 1 | `XXXOO....` | valid |\n"
         "| 2 | XO....... | invalid |\n",
         "XXXOO.... XO......."},
        {"| Board |\n| --------- |\n| XXXOO---- |\n| --------- |\n", "XXXOO.... ........."},
        {"| X | O | X |   |   |   |   |   |   |\n", "XOX......"},
        {"Results,,\n,,\nid,board,result\n1,XXXOO....,won\n,,\n2,XO.......,open\nTotal,2,\n",
         "XXXOO.... XO......."},
        {"id,board\n1,XXXOO....\nid,board\n2,XO.......\n", "XXXOO.... XO......."},
        {"id,board\n1,XXXOO....\n\nboard,who\nXO.......,Ann\n", "XXXOO.... cell@4 cell@5"},
        {"board,fixed\nXO.......,XXXOO....\n", "XO......."},
        {"1,XXXOO....\n2,XO.......,\"late, again\",x\n", "XXXOO.... XO......."},
        {"id,board,note\n1,XXXOO....,\"two\nlines\"\n2,XO.......,ok\n", "XXXOO.... XO......."},
        {" id |   board\n----+-----------\n  1 | XXXOO....\n(1 row)\n", "XXXOO...."},
        {"id,note,board\n1,ok,XO.......\n2,\"two\nlines\",XXXOO....\n", "XO....... XXXOO...."},
        {"train,XXXOO....\ntest,XO.......\n", "XXXOO.... XO......."},
        {"2024-03-01 10:00:00,XXXOO....,0.5\n", "XXXOO...."},
        {"10000000,XXXOO....\n100000002,XO.......\n", "XXXOO.... XO......."},
    };
    assert_answers(examples);
}

TEST(any_header_is_skipped)
{
    static const struct example examples[] = {
        {"a,b,c,d,e,f,g,h,i\nx,x,x,o,o,b,b,b,b\n", "XXXOO...."},
        {"1,2,3,4,5,6,7,8,9\nx,x,x,o,o,b,b,b,b\n", "XXXOO...."},
        {"0,1,2,3,4,5,6,7,8\nx,x,x,o,o,b,b,b,b\n", "XXXOO...."},
        {"x1,x2,x3,x4,x5,x6,x7,x8,x9\nx,x,x,o,o,b,b,b,b\n", "XXXOO...."},
        {"b0,b1,b2,b3,b4,b5,b6,b7,b8\nx,x,x,o,o,b,b,b,b\n", "XXXOO...."},
        {"00,01,02,10,11,12,20,21,22\nx,x,x,o,o,b,b,b,b\n", "XXXOO...."},
        {"\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\"\nx,x,x,o,o,b,b,b,b\n",
         "XXXOO...."},
        {"top-left,top-middle,top-right,left,middle,right,bottom-left,bottom-middle,bottom-right\n"
         "x,x,x,o,o,b,b,b,b\n",
         "XXXOO...."},
        {",0,1,2,3,4,5,6,7,8\n0,x,x,x,o,o,b,b,b,b\n1,x,o,b,b,b,b,b,b,b\n", "XXXOO.... XO......."},
        {"a,b,c,d,e,f,g,h,i,class\nx,b,b,b,o,b,b,b,b,true\n", "X...O...."},
        {"first,board\nx,XXXOO....\n", "XXXOO...."},
        {"score,board\n3,XXXOO....\n", "XXXOO...."},
        {"board,x_wins,o_wins\nXXXOO....,1,0\n", "XXXOO...."},
        {"no,board\n1,XXXOO....\n", "XXXOO...."},
        {"moves,board,best\n5,XXXOO....,\n", "XXXOO...."},
    };
    assert_answers(examples);
}

TEST(a_label_that_looks_like_a_cell_is_not_taken_for_one)
{
    static const struct example examples[] = {
        {"x,x,x,o,o,b,b,b,b,0\nx,o,b,b,b,b,b,b,b,0\n", "XXXOO.... XO......."},
        {"0,x,x,x,o,o,b,b,b,b\n1,x,o,b,b,b,b,b,b,b\n", "XXXOO.... XO......."},
        {"x,x,x,o,o,b,b,b,b,x\nx,o,b,b,b,b,b,b,b,none\n", "refused --column 1-9"},
        {"a,b,c,d,e,f,g,h,i,winner\nx,x,x,o,o,b,b,b,b,x\n", "XXXOO...."},
        {"x,x,x,o,o,b,b,b,b,\nx,o,b,b,b,b,b,b,b,\n", "XXXOO.... XO......."},
        {"x,x,x,o,o,b,b,b,b,x\nx,o,b,b,b,b,b,b,b,o\n", "refused --column 1-9"},
        {"0,X,O,X,O,X,O,X,O,\n1,X,X,X,O,O,,,,\n2,X,O,,,,,,,\n", "XOXOXOXO. XXXOO.... XO......."},
        {"X,O,X,,,,,,,\nX,X,X,O,O,,,,,won\n", "XOX...... XXXOO...."},
        {"x,x,x,o,o,b,b,b,b,x\nq,o,b,b,b,b,b,b,b,o\nx,x,x,o,o,b,b,b,b,x\n",
         "refused --column 2-10"},
    };
    assert_answers(examples);
}

TEST(a_faulty_row_keeps_its_place)
{
    static const struct example examples[] = {
        {"1,XXXOO...,won\n2,XO.......,open\n", "length@1 XO......."},
        {"id,board\n1,hello\n2,XO.......\n", "cell@2 XO......."},
        {"1,hello\n2,XO.......\n", "cell@1 XO......."},
        {"1,XXXOO....\n2,\n3,XOX\n4,XO.......\n", "XXXOO.... cell@2 length@3 XO......."},
        {"A,XXXOO....\nB,XXXOO...\nC,XO.......\n", "XXXOO.... length@2 XO......."},
        {"0 XXXOO...\n1 XO.......\n", "length@1 XO......."},
        {"0,XXXOO...\n1,XO.......\n", "length@1 XO......."},
        {"valid,XXXOO....\nvalid,oops\ninvalid,XO.......\n", "XXXOO.... cell@2 XO......."},
        {"x,x,x,o,q,b,b,b,b,true\nx,o,b,b,b,b,b,b,b,false\n", "cell@1 XO......."},
        {"x,x,x,o,o,b,b,b,b,true\nx,x,x,o,o,b,b,b,true\nx,o,b,b,b,b,b,b,b,false\n",
         "XXXOO.... length@2 XO......."},
        {"x,x,x,o,o,b,b,b,b,true\nx,x,x,o,o,,b,b,b,true\n", "XXXOO.... cell@2"},
        {"x,x,x,o,o,b,b,b,b,1\nx,x,x,o,o,b,b,b,0\nx,o,b,b,b,b,b,b,b,0\n",
         "XXXOO.... length@2 XO......."},
        {"1,x,x,x,o,o,b,b,b,b,x\n2,x,x,o,o,b,b,b,b,x\n3,x,o,b,b,b,b,b,b,b,none\n",
         "refused --column 2-10"},
        {"board,fixed\nXXZOO....,XXXOO....\nXO.......,XO.......\n", "cell@2 XO......."},
        {"XXXOO....,XO.......\n", "refused --column 1"},
        {"1,XXXOO....,a\n2,oops\n3,XO.......,c\n", "XXXOO.... length@2 XO......."},
        {"| 1 | XXXOO.... |\n| 2 | XXXOO..Z. |\n| 3 | |\n", "XXXOO.... cell@2 cell@3"},
    };
    assert_answers(examples);
}

TEST(json_and_lists_are_read)
{
    static const struct example examples[] = {
        {"[\"XXXOO....\",\"XO.......\"]", "XXXOO.... XO......."},
        {"board = [\"XXX\",\"OO \",\"   \"]\n", "XXXOO...."},
        {"[\"XXX\",\"OO \",\"   \"]\n[\"XO.\", \"...\", \"...\"]\t1\n", "cell@1 XO......."},
        {"Example 1:\n\nInput: board = [\"XXX\",\"OO \",\"   \"]\nOutput: true\n"
         "Explanation: The first player always plays \"X\".\n\nExample 2:\n\n"
         "Input: board = [\"XO \",\"   \",\"   \"]\nOutput: true\n",
         "XXXOO.... XO......."},
        {"[\n \"XXXOO....\",\n \"XO.......\"\n]\n", "XXXOO.... XO......."},
        {"[\n [\n  \"XXX\",\n  \"OO \",\n  \"   \"\n ],\n [\n  \"X  \",\n  \" O \",\n"
         "  \"   \"\n ]\n]\n",
         "XXX/OO./... X../.O./..."},
        {"[\n [\n  \"X\",\n  \"X\",\n  \"X\"\n ],\n [\n  \"O\",\n  \"O\",\n  \"\"\n ],\n [\n"
         "  \"\",\n  \"\",\n  \" \"\n ]\n]\n",
         "XXX/OO./..."},
        {"{\n \"boards\": [\n  \"XXXOO....\",\n  \"XO.......\"\n ],\n \"count\": 2\n}\n",
         "XXXOO.... XO......."},
        {"[\n {\n  \"id\": 0,\n  \"board\": [\n   \"XXX\",\n   \"OO \",\n   \"   \"\n  ],\n"
         "  \"winner\": \"X\"\n }\n]\n",
         "XXX/OO./..."},
        {"{\"id\":1,\"board\":\"XXXOO....\",\"turn\":\"O\"}\n"
         "{\"id\":2,\"board\":\"XO.......\"}\n",
         "XXXOO.... XO......."},
        {"[['X','X','X'],['O','O',None],[None,None,None]]\n", "XXXOO...."},
        {"[\"X\",\"X\",\"X\",\"O\",\"O\",null,null,null,null]", "XXXOO...."},
        {"board = [['X', 'X', 'X'],\n         ['O', 'O', ' '],\n         [' ', ' ', ' ']]\n",
         "cell@2"},
        {"boards = [\n    'XXXOO....',  # won\n    'XO.......',\n]\n", "XXXOO.... XO......."},
        {"[['X' 'X' 'X']\n ['O' 'O' ' ']\n [' ' ' ' ' ']]\n", "XXX/OO./..."},
        {"char b[3][3] = {{'X','X','X'},{'O','O','.'},{'.','.','.'}};\n", "XXXOO...."},
        {"('XXXOO....', True),\n('XO.......', False),\n", "XXXOO.... XO......."},
        {"[[[\"X\",\"X\",\"X\"],[\"O\",\"O\",\"\"],[\"\",\"\",\"\"]],[[\"X\",\"O\",\"\"],[\"\","
         "\"\",\"\"],[\"\",\"\",\"\"]]]",
         "XXX/OO./... XO./.../..."},
        {"{\"board\":\"XXX\\nOO.\\n...\"}", "XXX/OO./..."},
        {"{\"XXXOO....\": true, \"XO.......\": false}", "XXXOO.... XO......."},
        {"[{\"TL\":\"x\",\"TM\":\"x\",\"TR\":\"x\",\"ML\":\"o\",\"MM\":\"o\",\"MR\":\"b\",\"BL\":"
         "\"b\",\"BM\":\"b\",\"BR\":\"b\",\"class\":true}]",
         "XXXOO...."},
        {"boards:\n  - XXXOO....\n  - \"XO.......\"\n", "XXXOO.... XO......."},
        {"[\n  [\"XXX\",\"OO \",\"   \"],\n  [\"XO \",\"   \",\"   \"]\n]\n",
         "XXX/OO./... XO./.../..."},
        {"[\n \"X\",\n \"X\",\n \"X\",\n \"O\",\n \"O\",\n null,\n null,\n null,\n null\n]\n",
         "XXXOO...."},
    };
    assert_answers(examples);
}

TEST(a_faulty_board_in_json_keeps_its_place)
{
    static const struct example examples[] = {
        {"[\"XXXOO....\",\"XXXOO...\",\"XO.......\"]", "XXXOO.... length@2 XO......."},
        {"[\"XXXOO....\",\"hello\",\"XO.......\"]", "XXXOO.... cell@2 XO......."},
        {"[\"XXXOO....\",null,\"XO.......\"]", "XXXOO.... cell@2 XO......."},
        {"[\"XXXOO....\",\"XOX\"]", "XXXOO.... length@2"},
        {"[\"XXXOO....\",\"\",\"\",\"XO.......\"]", "XXXOO.... cell@2 cell@3 XO......."},
        {"[\"oops\",\"XXXOO....\",\"XO.......\"]", "cell@1 XXXOO.... XO......."},
        {"[\n \"XXXOO....\",\n \"XXXOO..Z.\",\n \"oops\",\n \"XO.......\"\n]\n",
         "XXXOO.... cell@2 cell@3 XO......."},
        {"[[\"XXX\",\"OO \"],[\"XO \",\"   \",\"   \"]]", "length@1 XO./.../..."},
        {"[\"XXX\",\"OO\",\"   \"]\n[\"XO \",\"   \",\"   \"]\n", "length@1 XO./.../..."},
        {"[\"XXX\",\"OO \"]\n[\"XO \",\"   \",\"   \"]\n", "length@1 XO./.../..."},
        {"[{\"board\":\"XXXOO....\"},{\"board\":null},{\"board\":\"XO.......\"}]",
         "XXXOO.... cell@2 XO......."},
        {"[\"XXXOO....\",\"XO..", "refused"},
        {"{\"board\":\"XO.......\",\"fixed\":\"XXXOO....\"}", "XO......."},
        {"[{\"id\":1,\"board\":\"XXXOO....\"},{\"id\":2},{\"id\":3,\"board\":\"XO.......\"}]",
         "XXXOO.... cell@2 XO......."},
        {"[\n [\n  \"XXX\",\n  \"OO \"\n ],\n [\n  \"X  \",\n  \" O \",\n  \"   \"\n ]\n]\n",
         "length@1 X../.O./..."},
    };
    assert_answers(examples);
}

TEST(a_pupil_who_gave_no_board_keeps_a_place)
{
    static const struct example examples[] = {
        {"Name,Board\nAnn,\nEve,XO.......\n", "cell@2 XO......."},
        {"Name,Board\nAnn,absent\nIda,no idea\nEve,XO.......\n", "cell@2 cell@3 XO......."},
        {"Who did it,What they sent\nAnn,absent\nEve,XO.......\n", "cell@2 XO......."},
        {"Ann: XO.......\nIda: ?\nUma:\nEve: XXXOO....\n", "XO....... cell@2 cell@3 XXXOO...."},
        {"Name,Board,Mark\nEve,XO.......,3\nAverage,,3\n", "XO......."},
        {"Class,7B\nStudent,Your board\nAnn,no board\nEve,XO.......\n", "cell@3 XO......."},
        {"Teacher,Ms Lee\nName,Board\nEve,XO.......\n", "XO......."},
        {"Class 7,\nWho did it,What they sent\nEve,XO.......\n", "XO......."},
        {"Name,Board\nAnn,XO.......\nIda,\nUma,\nEve,XXXOO....\n",
         "XO....... cell@3 cell@4 XXXOO...."},
        {"Name,Board\nAnn,XO.......\nIda,none\nUma,ill\nEve,XXXOO....\n",
         "XO....... cell@3 cell@4 XXXOO...."},
        {"Name,Board\nAnn,XO.......\nIda,\nUma Li Wu,\n", "XO....... cell@3 cell@4"},
        {"Name,Board\nAnn,XO.......\nMarked by the teacher,\n", "XO....... cell@3"},
        {"Name,Board\nAnn,XO.......\nLee, Ida,no idea\nEve,XXXOO....\n",
         "XO....... length@3 XXXOO...."},
        {"Name,Board\nAnn,XO.......\n,\nClass 8,\nBoard,Name\nXXXOO....,Eve\n",
         "XO....... cell@4 cell@5 cell@6"},
        {"| Name | Board |\n|--|--|\n| Ann | |\n| Eve | XO....... |\n", "cell@3 XO......."},
        {"| Name | Board |\n|--|--|\n| Ann | XO....... |\n|--|--|\n| Ida | ill |\n|--|--|\n"
         "| Eve | XXXOO.... |\n",
         "XO....... cell@5 XXXOO...."},
        {"name,a,b,c,d,e,f,g,h,i\nAnn,,,,,,,,,\nIda,X,O,,,,,,,\nEve,X,X,X,O,O,,,,\n",
         "......... XO....... XXXOO...."},
        {"Board 1\nXXX\nOO.\n...\n\nBoard 2\n\nBoard 3\nXO.\n...\n...\n",
         "XXX/OO./... cell@6 XO./.../..."},
    };
    assert_answers(examples);
}

TEST(cells_go_where_their_names_say)
{
    static const struct example examples[] = {
        {"BL,BM,BR,ML,MM,MR,TL,TM,TR\nb,b,b,o,o,b,x,x,x\n", "XXXOO...."},
        {"id;bottom-left;bottom-middle;bottom-right;center;middle-left;middle-right;top-left;"
         "top-middle;top-right;class\n1;b;b;b;o;o;b;x;x;x;won\n",
         "XXXOO...."},
        {"| C | N | E | S | W | NE | SE | SW | NW |\n|-|-|-|-|-|-|-|-|-|\n"
         "| O | X | . | . | O | X | . | . | X |\n",
         "XXXOO...."},
        {"c5,c1,c3,c7,c9,c2,c4,c6,c8\no,x,x,b,b,x,o,b,b\nXO.......\n", "XXXOO.... length@3"},
        {"{\"center\":\"O\",\"topLeft\":\"X\",\"top\":\"X\",\"topRight\":\"X\",\"left\":\"O\","
         "\"right\":null,\"bottomLeft\":null,\"bottom\":null,\"bottomRight\":null}",
         "XXXOO...."},
        {"7,8,9,4,5,6,1,2,3\nx,x,x,o,o,b,b,b,b\n", "XXXOO...."},
        {"a3,b3,c3,a2,b2,c2,a1,b1,c1\nx,x,x,o,o,b,b,b,b\n", "XXXOO...."},
    };
    assert_answers(examples);
}

TEST(a_grid_may_have_a_remark)
{
    static const struct example examples[] = {
        {",X,X,X\n,O,O,\n,,,\n", "refused"},
        {"XXX   <- X wins\nOO.\n...\n", "XXX/OO./..."},
        {"X X X\nO O .  (O is too late)\n. . .\n", "XXX/OO./..."},
        {"OXO (the game of X and O)\nXXX\nOO.\n...\n", "XXX/OO./..."},
    };
    assert_answers(examples);
}

TEST(the_header_and_the_totals_swallow_no_record)
{
    static const struct example examples[] = {
        {"Red team,absent\nBlue team,XXXOO....\n", "cell@1 XXXOO...."},
        {"name,board\nAnn,XXXOO....\nTotal Eclipse,\nBob,XO.......\nTotal,3\n",
         "XXXOO.... cell@3 XO......."},
        {"name,board\n\"Ann,XXXOO....\nBob,XO.......\n", "XXXOO.... XO......."},
        {"sep=;\nname;why;board\nAnn;\"two\nlines\";oops\nBob;;XO.......\n", "cell@2 XO......."},
        {"  c1 c2 c3 c4 c5 c6 c7 c8 c9 won\n0  x x x o o b b b b yes\n1  x o b b b b b b b no\n",
         "XXXOO.... XO......."},
        {"X;X;X;O;O;;;;\n;;;;;;;;\nX;;;;;;;;\n;;;;;;;;\n;;;;;;;;\n",
         "XXXOO.... ambiguous@2 X........"},
        {"Ann: XXXOO    \nBob: XO\nCy: XOXXOOOXX\n", "XXXOO.... cell@2 XOXXOOOXX"},
    };
    assert_answers(examples);
}

TEST(json_of_other_shapes_is_read_or_refused)
{
    static const struct example examples[] = {
        {"{\"Ann\":{\"board\":\"XXXOO....\"},\"Bob\":{}}", "XXXOO.... cell@2"},
        {"{\"columns\":[\"name\",\"board\"],\"data\":[[\"Ann\",\"XXXOO....\"]]}", "XXXOO...."},
        {"{\"train\":[\"XXXOO....\"],\"test\":[\"XO.......\"],\"id\":1}", "XXXOO.... XO......."},
        {"[{\"board\":\"XXXOO....\",\"history\":[\"X........\",\"XO.......\"]}]", "XXXOO...."},
        {"```json\n[\"XXXOO....\", \"XO.......\"]\n```\n", "XXXOO.... XO......."},
        {"[{\"before\":\"XX.OO....\",\"after\":\"XXXOO....\"}]", "refused --column before"},
        {"{\"Ann\":\"XXXOO....\",\"Ann\":\"XO.......\"}", "refused"},
    };
    assert_answers(examples);
}

TEST(an_option_settles_what_the_file_leaves_open)
{
    static const struct {
        const char *text, *column, *cells, *expected;
    } examples[] = {
        {"board,fixed\nXO.......,XXXOO....\n", "fixed", NULL, "XXXOO...."},
        {"board,fixed\nXO.......,XXXOO....\n", "2", NULL, "XXXOO...."},
        {"x,x,x,x,o,o,b,b,b,b\n", "2-10", NULL, "XXXOO...."},
        {"Ann XO....... XXXOO....\n", "3", NULL, "XXXOO...."},
        {"[{\"a\":{\"b\":\"XO.......\"},\"c\":\"XXXOO....\"}]", "a.b", NULL, "XO......."},
        {"1.0 1.0 1.0 -1.0 -1.0 0.0 0.0 0.0 0.0\n", NULL, "1,-1,0", "XXXOO...."},
        {"red,red,red,blue,blue,no,no,no,no\n", NULL, "red,blue,no", "XXXOO...."},
        {"XXXOO6789\nXO.......\n", NULL, "X,O,number", "XXXOO.... cell@2"},
        {"X   O   X\n", NULL, "X,O,", "X...O...X"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        struct file_options options = {.column = examples[i].column, .cells = examples[i].cells};
        assert_string_equal(answers_of(read_file(examples[i].text, options)), examples[i].expected);
    }
}

TEST(what_pandas_and_r_save_is_read)
{
    static const struct example examples[] = {
        {",0\n0,XXXOO....\n1,XO.......\n", "XXXOO.... XO......."},
        {",0\n0,\n1,XO.......\n", "cell@2 XO......."},
        {"0,1\nAnn,XXXOO....\n", "XXXOO...."},
        {"V1,V2,V3,V4,V5,V6,V7,V8,V9\nX,X,X,O,O,NA,NA,NA,NA\n", "XXXOO...."},
        {"x:x:x:o:o:b:b:b:b:positive\n", "XXXOO...."},
        {"{\"name\": [\"Annabelle\", \"Bo\"], \"board\": [\"XXXOO....\", \"XO.......\"]}",
         "XXXOO.... XO......."},
        {"[[\"X\",\"X\",\"X\",\"O\",\"O\",\"\",\"\",\"\",\"\"], "
         "[\"X\",\"O\",\"\",\"\",\"\",\"\",\"\",\"\",\"\"]]",
         "XXXOO.... XO......."},
    };
    assert_answers(examples);
}

// A cost that grew with the square of the size would keep this test from ending.
#define REPEATS 200000
TEST(odd_shapes_cost_no_more_than_their_size)
{
    static const struct {
        const char *start, *unit, *middle, *second_unit, *end;
        size_t records;
    } shapes[] = {
        {"", "    ", "", "    ", "", 0},
        {"name,board", "    ", "\n", "a,b\n", "a,XXXOO....\n", REPEATS + 1},
        {"", "XO  X    \n", "", "XXXOO    \n", "", (size_t)2 * REPEATS},
        {"", "note\n", "\n", "\n", "XXXOO....\n", 1},
        {"", "note\n", "\n", "\n", "XXXOO0000\n", 0}, // still refused
        {"Ann: XXXOO.... ", "qqqq", "\n\n", "Q\n", "\nBen: XO.......\n", 2},
    };
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        char *text = NULL;
        size_t size = 0;
        FILE *stream = open_memstream(&text, &size);
        fputs(shapes[i].start, stream);
        for (int repeat = 0; repeat < 2 * REPEATS; repeat++) {
            fputs(repeat == REPEATS ? shapes[i].middle : "", stream);
            fputs(repeat < REPEATS ? shapes[i].unit : shapes[i].second_unit, stream);
        }
        fputs(shapes[i].end, stream);
        fclose(stream);
        assert_int_equal(read_file(text, (struct file_options){0})->record_count,
                         shapes[i].records);
        free(text);
    }
}

TEST(json_whose_objects_share_few_keys_is_refused)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    for (int i = 0; i < 2000; i++)
        fprintf(stream, "{\"board\": \"XXXOO....\", \"key%d\": 1}\n", i % 250);
    fclose(stream);
    assert_non_null(strstr(read_file(text, (struct file_options){0})->refusal, "different keys"));
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_is_found_among_other_columns),
        cmocka_unit_test(any_header_is_skipped),
        cmocka_unit_test(a_label_that_looks_like_a_cell_is_not_taken_for_one),
        cmocka_unit_test(a_faulty_row_keeps_its_place),
        cmocka_unit_test(a_pupil_who_gave_no_board_keeps_a_place),
        cmocka_unit_test(cells_go_where_their_names_say),
        cmocka_unit_test(a_grid_may_have_a_remark),
        cmocka_unit_test(json_and_lists_are_read),
        cmocka_unit_test(a_faulty_board_in_json_keeps_its_place),
        cmocka_unit_test(the_header_and_the_totals_swallow_no_record),
        cmocka_unit_test(json_of_other_shapes_is_read_or_refused),
        cmocka_unit_test(an_option_settles_what_the_file_leaves_open),
        cmocka_unit_test(what_pandas_and_r_save_is_read),
        cmocka_unit_test(odd_shapes_cost_no_more_than_their_size),
        cmocka_unit_test(json_whose_objects_share_few_keys_is_refused),
    };
    return cmocka_run_group_tests_name("tables", tests, NULL, NULL);
}
