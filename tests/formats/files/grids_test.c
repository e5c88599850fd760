// Grids: plain, drawn, divided and faulty.
#include "tests/formats/files/reading.h"

TEST(dashes_are_dividers_where_empty_cells_are_written_otherwise)
{
    static const struct example examples[] = {
        {"XXX\nOO.\n...\n---\nXXX\nOO.\n...\n---\nXXX\nOO.\n...\n---\n",
         "XXX/OO./... XXX/OO./... XXX/OO./..."},
        {"---\nXXX\nOO.\n...\n---\nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
        {"XXX\nOO.\n...\n\n---\n\nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
        {"XXX\nOO.\n...\n---------\nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
        {"XXX\nOO.\n...\n=====\nX..\n.O.\n...\n***\nXXX\nOO.\n...\n",
         "XXX/OO./... X../.O./... XXX/OO./..."},
        {"XOX\nOXO\nOXX\n---\nXOX\nOXO\nOXX\n", "XOX/OXO/OXX XOX/OXO/OXX"},
        {"XXXOO....\n---------\nXO.......\n---------\n", "XXXOO.... XO......."},
        {"XXXOO....\n---\nXO.......\n-----\n", "XXXOO.... XO......."},
        {"Boards\n---\nXXX\nOO.\n...\n", "XXX/OO./..."},
        {"XXX\nOO.\n...\n---\nXXX\nOO.\n---\nX..\n.O.\n...\n", "XXX/OO./... grid@5 X../.O./..."},
        {"XXX\nOO.\n...\n———\nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
        {"XXX\nOO.\n...\n- - -\nX..\n.O.\n...\n", "XXX/OO./... X../.O./..."},
    };
    assert_answers(examples);
}

TEST(dashes_are_cells_otherwise)
{
    static const struct example examples[] = {
        {"XXX\nOO-\n---\n---\n-X-\n---\n", "XXX/OO./... .../.X./..."},
        {"XXX\nOO.\n---\n", "XXX/OO./..."},
        {"---\n---\n---\n", ".../.../..."},
        {"XOX\nOXO\n---\n", "XOX/OXO/..."},
        {"board\n---------\nX--------\n", "......... X........"},
        {"---------\n", "........."},
        {"XXXOO----\n--------\nXO-------\n", "XXXOO.... length@2 XO......."},
        {"XXXOO....\n_________\n", "XXXOO.... ........."},
        {"X--\n-O-\n---\n---\n\nX--\n-O-\n---\n", "grid@1 X../.O./..."},
        {"XXXOO----\n---\nXO-------\n", "XXXOO.... XO......."},
        {"X--\n-O-\n---\n\n---\n\nX--\n-O-\n---\n", "X../.O./... X../.O./..."},
    };
    assert_answers(examples);
}

TEST(drawn_grids_are_read)
{
    static const struct example examples[] = {
        {"X|O|X\n-----\nO|X|O\n-----\nO|X|X\n", "XOX/OXO/OXX"},
        {"X|O|X\n---\nO|X|O\n---\nO|X|X\n", "XOX/OXO/OXX"},
        {"X | O | X\n---------\nO | X | O\n---------\nO | X | X\n", "XOX/OXO/OXX"},
        {"X | - | -\n---------\n- | O | -\n---------\n- | - | -\n", "X../.O./..."},
        {" X | X | X \n---+---+---\n O | O |   \n---+---+---\n   |   |   \n\n X |   |\n"
         "---+---+---\n   | O |\n---+---+---\n   |   |\n",
         "XXX/OO./... X../.O./..."},
        {"X  |   |\n   |O  |\n   |   |\n", "X../.O./..."},
        {"X| | \n-+-+-\n |O| \n-+-+-\n | | \n", "X../.O./..."},
        {" X |   |   \n---|---|---\n   | O |   \n---|---|---\n   |   |   \n", "X../.O./..."},
        {"+---+---+---+\n| X |   |   |\n+---+---+---+\n|   | O |   |\n+---+---+---+\n"
         "|   |   |   |\n+---+---+---+\n+---+---+---+\n| X |   |   |\n+---+---+---+\n"
         "|   | O |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+\n",
         "X../.O./... X../.O./..."},
        {"┌───┬───┬───┐\n│ X │ X │ X │\n├───┼───┼───┤\n│ O │ O │   │\n├───┼───┼───┤\n"
         "│   │   │   │\n└───┴───┴───┘\n",
         "XXX/OO./..."},
        {"╔═══╗\n║X  ║\n║ O ║\n║   ║\n╚═══╝\n", "X../.O./..."},
        {"---------\n| X X X |\n| O O   |\n|       |\n---------\n", "XXX/OO./..."},
        {"---------\n| X _ _ |\n| _ O _ |\n| _ _ _ |\n---------\n", "X../.O./..."},
        {"---\nX--\n-O-\n---\n---\n", "grid@1"},
        {"---------\nX - -\n- O -\n- - -\n---------\n", "X../.O./..."},
        {"_X_|___|___\n___|_O_|___\n   |   |   \n", "X../.O./..."},
        {"     |     |\n  X  |     |\n_____|_____|_____\n     |     |\n     |  O  |\n"
         "_____|_____|_____\n     |     |\n     |     |\n     |     |\n",
         "X../.O./..."},
        {"| X | X | X |\n|---|---|---|\n| O | O |   |\n|   |   |   |\n", "XXX/OO./..."},
        {"|   |   |   |\n|:-:|:-:|:-:|\n| X |   |   |\n|   | O |   |\n|   |   |   |\n",
         "X../.O./..."},
        {"| a | b | c |\n|-|-|-|\n| X | - | - |\n| - | O | - |\n| - | - | - |\n", "X../.O./..."},
        {"  1 2 3\nA X . .\nB . O .\nC . . .\n", "X../.O./..."},
        {"   a   b   c\n1  X |   |  \n  ---+---+---\n2    | O |  \n  ---+---+---\n"
         "3    |   |  \n",
         "X../.O./..."},
        {"    0  1  2\n0  X  X  X\n1  O  O  .\n2  .  .  .\n", "XXX/OO./..."},
        {"  0 1 2\n0 X . .\n1 . O .\n2 . . .\n", "X../.O./..."},
        {"[X][ ][ ]\n[ ][O][ ]\n[ ][ ][ ]\n", "X../.O./..."},
        {"XXX  <- won\nOO.\n...\n", "XXX/OO./..."},
        {" X | 2 | 3\n---+---+---\n 4 | O | 6\n---+---+---\n 7 | 8 | 9\n", "X../.O./..."},
    };
    assert_answers(examples);
}

TEST(a_faulty_grid_gets_one_error)
{
    static const struct example examples[] = {
        {"XXX\nXXX\nOO.\n...\n\nX..\n.O.\n...\n", "grid@1 X../.O./..."},
        {"XXX\nOO.\n...\n\nXXX\nOO.\n\nX..\n.O.\n...\n", "XXX/OO./... grid@5 X../.O./..."},
        {"XXX\nOO.\n...\nX..\n\nX..\n...\n\nX..\n.O.\n...\n", "grid@1 grid@6 X../.O./..."},
        {"XXX\nOO.\n...\n\nXXX\n\nOO.\n...\n\nX..\n.O.\n...\n", "XXX/OO./... grid@5 X../.O./..."},
        {"XXX\nOZ.\n...\nX..\n.O.\n...\n", "cell@2 X../.O./..."},
        {"XXX\nOO\n...\n\nX..\n.O.\n...\n", "length@2 X../.O./..."},
        {"XXX\nOO.\n...\nXXX\nZZZ\n...\nX..\n.O.\n...\n", "XXX/OO./... cell@5 X../.O./..."},
        {"XXX\nOO.OO.\n...\n\nX..\n.O.\n...\n", "length@2 X../.O./..."},
        {"XXX\nOO.\n...\n\nQQQ\nQQQ\nQQQ\n\nX..\n.O.\n...\n", "XXX/OO./... grid@5 X../.O./..."},
        {"QQQ\nOO.\n...\n\nX..\n.O.\n...\n", "cell@1 X../.O./..."},
        {"X..\n...\nXXXOO....\n", "grid@1 XXXOO...."},
        {"X..\n\n...\n\n\n\nX..\n\n.O.\n\n...\n", "grid@1 X../.O./..."},
        {"X|O|X\n-----\nO|X|O\n\nX|O|X\n-----\nO|X|O\n-----\nO|X|X\n", "grid@1 XOX/OXO/OXX"},
        {"XXX\nOO.\n...\n\nX..\n", "XXX/OO./... grid@5"},
    };
    assert_answers(examples);
}

TEST(rows_that_run_on_unevenly_get_no_verdict)
{
    static const struct example examples[] = {
        {"3\nXXX\nOO.\n...\nX..\n...\nX..\n.O.\n...\n", "grid@2 grid@5 grid@8"},
        {"XXX\nOO.\n...\nXXX\nOO.\n...\nX..\n\nX..\n.O.\n...\n", "grid@1 grid@4 X../.O./..."},
    };
    assert_answers(examples);
}

TEST(a_spreadsheets_empty_rows_are_placed)
{
    static const struct example examples[] = {
        {"X,X,X\nO,O,.\n.,.,.\n,,\nX,.,.\n.,O,.\n.,.,.\n,,\n", "XXX/OO./... X../.O./..."},
        {"X,X,X\nO,O,\n,,\n", "XXX/OO./..."},
        {"X,X,X\nO,O,\n,,\n,,\nX,,\n,O,\n,,\n", "XXX/OO./... X../.O./..."},
        {"X;;\n;;\n;;O\n\n;;\n;X;\n;;\n", "X../.../..O .../.X./..."},
        {"2,,\nX,X,X\nO,O,\n,,\nX,,\n,O,\n,,\n", "XXX/OO./... X../.O./..."},
        {"X,O,X\nO,X,O\nO,X,X\n,,\nX,O,X\nO,X,O\nO,X,X\n,,\nX,O,X\nO,X,O\nO,X,X\n,,\n",
         "XOX/OXO/OXX XOX/OXO/OXX XOX/OXO/OXX"},
        {"Boards,,\n,,\nX,,\n,O,\n,,X\n,,\n,,\n,X,\n,,\n", "X../.O./..X .../.X./..."},
        {"X\t\t\n\tO\t\n\t\t\n", "X../.O./..."},
        {"X,O,X\nO,X,O\nO,X,X\n,,\nX,O,X\nO,X,O\n,,\nX,O,X\nO,X,O\nO,X,X\n",
         "XOX/OXO/OXX grid@5 XOX/OXO/OXX"},
        {"X,X,X,seen\nO,O,,seen\n,,,seen\n", "refused"},
        {"Game 1,X,X,X\n,O,O,\n,,,\n,,,\nGame 2,X,,\n,,O,\n,,,\n", "refused"},
        {"XXXOO....,,\n,,\nXO.......,,\n", "XXXOO.... XO......."},
        {"x,x,x,o,o,b,b,b,b\n,,,,,,,,\n", "XXXOO...."},
    };
    assert_answers(examples);
}

TEST(a_drawing_gives_no_board_that_it_does_not_show)
{
    static const struct example examples[] = {
        {"   |   |\n X | O | X\n___|___|___\n   |   |\n   | X | O\n___|___|___\n   |   |\n O |   | "
         "X\n   |   |\n",
         "XOX/.XO/O.X"},
        {"   |   |\n X | O | X\n___|___|___\n   |   |\n   | X | O\n___|___|___\n   |   |\n O |   | "
         "X\n   |   |\n\n   |   |\n X |   |  \n___|___|___\n   |   |\n   | K | O\n___|___|___\n   "
         "|   |\n   |   | X\n   |   |\n",
         "XOX/.XO/O.X cell@15"},
        {"   |   |\n X | O | X\n_____|_____|_____\n   |   |\n   | X | O\n_____|_____|_____\n   |   "
         "|\n O |   | X\n   |   |\n",
         "XOX/.XO/O.X"},
        {"___|___|___\n___|___|___\n X |   |\n", ".../.../X.."},
        {"| X |   | O |\n| X | ? | X |\n|   |   | O |\n\n| X |   |   |\n|   |   |   |\n|   |   |   "
         "|\n",
         "cell@2 X../.../..."},
        {" X |   | O\n X | O | ?\n   |   | O\n\n X |   |\n   |   |\n   |   |\n",
         "cell@2 X../.../..."},
        {" X |   | O\n X | O | X\n   |   | O | O\n\n X |   |\n   |   |\n   |   |\n",
         "length@3 X../.../..."},
        {"XXX\tX..\t...\nOO.\t.O.\t...\n...\t...\t..X\n\nXO.\t...\t...\n...\t...\t.X.\n...\t...\t.."
         ".\n",
         "XXX/OO./... X../.O./... .../.../..X XO./.../... .../.../... .../.X./..."},
        {"[\"X\", \"X\", \"X\"]\n[\"O\", \"O\", \" \"]\n[\" \", \" \", \" \"]\n\n[\"X\", \"\", "
         "\"\"]\n[\"\", \"\", \"\"]\n[\"\", \"\", \"\"]\n",
         "XXX/OO./... X../.../..."},
        {"XXX\nOO.\n...\n\nX|O|X\n-----\nO|X|O\n-----\nO|X|X\n", "XXX/OO./... XOX/OXO/OXX"},
        {"[\"   \", \"   \", \"   \"]\n", ".../.../..."},
        {"Bo\nXXX\nOO.\n...\n", "XXX/OO./..."},
    };
    assert_answers(examples);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dashes_are_dividers_where_empty_cells_are_written_otherwise),
        cmocka_unit_test(dashes_are_cells_otherwise),
        cmocka_unit_test(drawn_grids_are_read),
        cmocka_unit_test(a_faulty_grid_gets_one_error),
        cmocka_unit_test(rows_that_run_on_unevenly_get_no_verdict),
        cmocka_unit_test(a_spreadsheets_empty_rows_are_placed),
        cmocka_unit_test(a_drawing_gives_no_board_that_it_does_not_show),
    };
    return cmocka_run_group_tests_name("grids", tests, NULL, NULL);
}
