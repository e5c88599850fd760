// The rules and the reasons, on every board, against the tests' own walk of the game tree.
#include <stdio.h>

#include "core/census.h"
#include "core/why.h"
#include "tests/support/boards.h"

static void check_state(ttt_board board, ttt_first first, const struct tree_board *truth, char side)
{
    ttt_state state = ttt_judge_with(board, first);
    assert_string_equal(ttt_state_name(state), truth->state);
    assert_int_equal(ttt_is_reachable(state), truth->reachable);
    assert_int_equal(ttt_is_final(state), truth->final);
    assert_int_equal(ttt_is_in_play(state), truth->reachable && !truth->final);
    assert_int_equal(ttt_o_started(board, first), tree_starter(truth->cells, side) == 'O');
    assert_int_equal(ttt_deciding_cells(board, first), truth->deciding);
}

TEST(every_board_has_the_state_that_the_tree_gives_it)
{
    for_every_board(check_state);
}

TEST(the_states_have_the_counts_of_the_protocol)
{
    const unsigned expected[] = {8272, 5365, 156, 316, 96, 626, 316, 16, 2423, 2097};
    unsigned counts[TTT_STATE_COUNT] = {0};
    ttt_board board = {0, 0};
    do
        counts[ttt_judge(board)]++;
    while (ttt_next_board(&board));
    assert_memory_equal(counts, expected, sizeof expected);
    assert_string_equal(cells_of(board), ".........");
}

TEST(the_census_counts_the_known_numbers)
{
    ttt_census census = {0};
    while (ttt_census_step(&census))
        continue;
    char text[100];
    snprintf(text, sizeof text, "%u %u %u %u %u %u %u %u", census.boards, census.reachable,
             census.x_won, census.o_won, census.draw, census.distinct, census.games,
             census.mismatches);
    assert_string_equal(text, "19683 5478 626 316 16 765 255168 0");
}

TEST(each_state_has_its_reason)
{
    static const struct {
        const char *cells;
        ttt_first first;
        const char *reason;
    } cases[] = {
        {"O........", TTT_FIRST_X,
         "O has 1 mark and X has 0. But X starts, so O can never have more marks."},
        {"X........", TTT_FIRST_O,
         "X has 1 mark and O has 0. But O starts, so X can never have more marks."},
        {"XX.X....O", TTT_FIRST_X,
         "X has 3 marks and O has 1. But they take turns, so X can never be more than one ahead."},
        {"X.OX.OX.O", TTT_FIRST_X,
         "X completed the left column and O completed the right column. But the first line ends "
         "the game, so they can't both have one."},
        {"XXXOO...O", TTT_FIRST_X,
         "X completed the top row, which ends the game. But O has as many marks as X (3 each), so "
         "O moved after that."},
        {"XX.OOOXX.", TTT_FIRST_X,
         "O completed the middle row, which ends the game. But X has 4 marks and O has only 3, so "
         "X moved after that."},
        {"XO.OX...X", TTT_FIRST_X,
         "X completed the diagonal from the top left and won. X has 3 marks and O has 2, so X "
         "moved last, as the winner must."},
        {"XXXOO...O", TTT_FIRST_ANY,
         "X completed the top row and won. Both have 3 marks, so X moved last, as the winner "
         "must."},
        {"OXOXXXOXO", TTT_FIRST_X,
         "X completed the middle row and the middle column and won. X has 5 marks and O has 4, so "
         "X moved last, as the winner must. This double win is legal: one move, in cell 5, "
         "completed both lines."},
        {"XOXXOOOXX", TTT_FIRST_X,
         "X has 5 marks and O has 4. The board is full and nobody has a line, so it is a draw."},
        {"XO.......", TTT_FIRST_X,
         "X has 1 mark and O has 1. Nobody has a line, so it is X's turn. This board can occur, "
         "but it is not the end of a game."},
        {"XOX......", TTT_FIRST_X,
         "X has 2 marks and O has 1. Nobody has a line, so it is O's turn. This board can occur, "
         "but it is not the end of a game."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ttt_explain(collect, board_of(cases[i].cells), cases[i].first);
        assert_string_equal(collected(), cases[i].reason);
    }
}

static void check_remarks(ttt_board board, ttt_first first, const struct tree_board *truth,
                          char side)
{
    (void)side;
    ttt_explain(collect, board, first);
    const char *reason = collected();
    assert_null(strpbrk(reason, "$%\n"));
    assert_int_equal(strstr(reason, "But ") != NULL, !truth->reachable);
    assert_int_equal(strstr(reason, "can occur") != NULL, truth->reachable && !truth->final);
    assert_int_equal(strstr(reason, "double win") != NULL,
                     truth->final && __builtin_popcount(truth->deciding) > 3);
}

TEST(every_reason_makes_the_remarks_that_fit_its_board)
{
    for_every_board(check_remarks);
}

TEST(a_drawing_brackets_the_marked_cells)
{
    ttt_draw(collect, board_of("XO.OX...X"), CELL(1) | CELL(5) | CELL(9));
    assert_string_equal(collected(), " [X]  O   . \n  O  [X]  . \n  .   .  [X]\n");
}

TEST(values_are_written_as_the_protocol_has_them)
{
    ttt_write_number(collect, 0);
    ttt_write_board(collect, board_of("X...O...."));
    ttt_write_number(collect, UINT32_MAX);
    ttt_write_cells(collect, 0);
    ttt_write_cells(collect, CELL(1) | CELL(9));
    assert_string_equal(collected(), "0X...O....4294967295none1,9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_has_the_state_that_the_tree_gives_it),
        cmocka_unit_test(the_states_have_the_counts_of_the_protocol),
        cmocka_unit_test(the_census_counts_the_known_numbers),
        cmocka_unit_test(each_state_has_its_reason),
        cmocka_unit_test(every_reason_makes_the_remarks_that_fit_its_board),
        cmocka_unit_test(a_drawing_brackets_the_marked_cells),
        cmocka_unit_test(values_are_written_as_the_protocol_has_them),
    };
    return cmocka_run_group_tests_name("the rules and their reasons", tests, NULL, NULL);
}
