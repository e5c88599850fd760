// Symmetry on every board, against turning and mirroring by rows and columns.
#include "core/symmetry.h"
#include "tests/support/boards.h"

static ttt_cells turned(ttt_cells cells, int way)
{
    ttt_cells result = 0;
    for (int cell = 0; cell < 9; cell++) {
        int row = way & 1 ? 2 - cell / 3 : cell / 3;
        int column = way & 2 ? 2 - cell % 3 : cell % 3;
        if (cells >> cell & 1)
            result |= CELL(1 + (way & 4 ? column * 3 + row : row * 3 + column));
    }
    return result;
}

static ttt_board turned_board(ttt_board board, int way)
{
    return (ttt_board){turned(board.x, way), turned(board.o, way)};
}

TEST(boards_that_look_alike_have_one_canonical_board_among_them)
{
    unsigned canonical_boards = 0;
    ttt_board board = {0, 0};
    do {
        ttt_board canonical = board;
        uint8_t view = ttt_canonicalize(&canonical);
        canonical_boards += view == 0;
        assert_int_equal(ttt_to_view(board.x, view), canonical.x);
        assert_int_equal(ttt_from_view(canonical.o, view), board.o);
        for (int way = 0; way < TTT_VIEW_COUNT; way++) {
            ttt_board other = turned_board(board, way);
            ttt_canonicalize(&other);
            assert_false(ttt_differences(other, canonical));
        }
    } while (ttt_next_board(&board));
    assert_int_equal(canonical_boards, 2862); // by Burnside's lemma
}

TEST(moves_are_alike_where_the_board_is_symmetric)
{
    ttt_board board = {0, 0};
    do {
        ttt_cells distinct = 0;
        TTT_EACH_CELL (cell) {
            ttt_cells alike = 0;
            for (int way = 0; way < TTT_VIEW_COUNT; way++)
                if (!ttt_differences(turned_board(board, way), board))
                    alike |= turned(cell, way);
            assert_int_equal(ttt_alike_cells(board, cell), alike);
            distinct |= ttt_first_cell(alike) & ttt_empty_cells(board);
        }
        assert_int_equal(ttt_distinct_moves(board), distinct);
    } while (ttt_next_board(&board));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_that_look_alike_have_one_canonical_board_among_them),
        cmocka_unit_test(moves_are_alike_where_the_board_is_symmetric),
    };
    return cmocka_run_group_tests_name("symmetry", tests, NULL, NULL);
}
