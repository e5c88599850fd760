// Spellings of cells, as core reads them for a program that has no serial port.
#include "core/notation.h"
#include "tests/support/boards.h"

TEST(a_line_has_its_shape_and_cells)
{
    static const struct {
        const char *text;
        ttt_shape shape;
        const char *cells; // a row is the bottom one
    } cases[] = {
        {"XxOo0._-b", TTT_SHAPE_BOARD, "XXOOO...."},
        {"[X/O/B] x o . | X;O;.", TTT_SHAPE_BOARD, "XO.XO.XO."},
        {"X,,O,,,,,,", TTT_SHAPE_BOARD, "X.O......"},
        {"['X O', \"   \", ' X ']", TTT_SHAPE_BOARD, "X.O....X."},
        {"'X X X O O . . . .", TTT_SHAPE_BOARD, "XXXOO...."}, // the quote is never closed
        {"\"X' 'O\"", TTT_SHAPE_ROW, "......X.O"},
        {"\tO\t", TTT_SHAPE_ROW, ".......O."},
        {"XO.,,", TTT_SHAPE_ROW, "......XO."},
        {"X   .   O", TTT_SHAPE_ROW, "......X.O"},
        {"X   O   X", TTT_SHAPE_SPACED_MARKS, NULL},
        {"X,,,,O,,,,X,", TTT_SHAPE_SPACED_MARKS, NULL},
        {"X,,,O,,,,X", TTT_SHAPE_SPACED_MARKS, NULL},
        {"   ", TTT_SHAPE_THREE_SPACES, NULL},
        {";;", TTT_SHAPE_EMPTY_FIELDS, NULL},
        {" [ ] ,", TTT_SHAPE_BLANK, NULL},
        {"X,,O,", TTT_SHAPE_WRONG_LENGTH, NULL},
        {"XOZZ", TTT_SHAPE_STRAY, NULL},
        {"X\xE2\x80\x93", TTT_SHAPE_STRAY, NULL}, // three bytes are one character
        {"XOZZZ", TTT_SHAPE_WORDS, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ttt_notation notation = {0};
        for (const char *text = cases[i].text; *text; text++)
            ttt_notation_add(&notation, *text);
        ttt_run run;
        if (ttt_notation_shape(&notation, &run) != cases[i].shape)
            fail_msg("%s has another shape", cases[i].text);
        if (cases[i].cells)
            assert_string_equal(cells_of(run.board), cases[i].cells);
    }
}

TEST(parsing_takes_only_a_whole_board)
{
    ttt_board board = {0, 0};
    assert_true(ttt_parse("x,x,x,o,o,b,b,b,b", &board));
    assert_false(ttt_parse("OOO", &board));

    char text[256 + 9 + 1] = {0}; // as many cells as a byte would count as nine
    memset(text, 'O', sizeof text - 1);
    assert_false(ttt_parse(text, &board));
    assert_string_equal(cells_of(board), "XXXOO....");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_has_its_shape_and_cells),
        cmocka_unit_test(parsing_takes_only_a_whole_board),
    };
    return cmocka_run_group_tests_name("notation", tests, NULL, NULL);
}
