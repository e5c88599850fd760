// The learner's rules, and what it learns.
#include <stdio.h>

#include "core/learner.h"
#include "tests/support/boards.h"
#include "tests/support/device.h"

#define SEEDS 200

static int turn_of(const struct tree_board *board)
{
    return __builtin_popcount(tree_cells_of(board->cells, 'X'));
}

static bool has_box(const struct tree_board *board)
{
    return strcmp(board->state, "x-to-move") == 0 && turn_of(board) < 4;
}

// Is there no lower cell that is alike?
static bool is_move(const char *cells, int cell)
{
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        bool same = true;
        for (int i = 0; i < 9; i++)
            same = same && cells[tree_moved(i, symmetry)] == cells[i];
        if (same && tree_moved(cell, symmetry) < cell)
            return false;
    }
    return cells[cell] == '.';
}

TEST(it_has_304_boxes_with_1087_moves_and_says_why_a_board_has_none)
{
    unsigned boxes = 0;
    unsigned distinct_moves = 0;
    device_power_on();
    device_send("baud 1000000\nfirst o\n"); // which it ignores
    for (int index = 0; index < TREE_BOARDS; index++) {
        const struct tree_board *board = tree_at(index, 'X');
        bool counts = has_box(board) && tree_first_alike(board->cells) == board;
        char moves[LIST_SIZE] = "";
        char beads[LIST_SIZE] = "";
        char expected[200];
        boxes += counts;
        for (int cell = 0; cell < 9; cell++) {
            if (is_move(board->cells, cell)) {
                distinct_moves += counts;
                add_to_list(moves, "%d", cell + 1);
                add_to_list(beads, "%d", 4 - turn_of(board));
            }
        }
        if (has_box(board))
            snprintf(expected, sizeof expected, "ok board=%s moves=%s beads=%s\r\n", board->cells,
                     moves, beads);
        else if (board->reachable)
            snprintf(expected, sizeof expected, "error no-box %s;",
                     board->final           ? "the game is over"
                     : *board->state == 'o' ? "it is O's turn"
                                            : "one cell is left");
        else
            snprintf(expected, sizeof expected, "error unreachable ");

        device_output();
        device_send("beads ");
        device_send(board->cells);
        device_send("\n");
        assert_contains(device_output(), expected);
    }
    assert_int_equal(boxes, 304);
    assert_int_equal(distinct_moves, 1087);
}

static unsigned beads_for(const ttt_learner *learner, const char *cells, int cell)
{
    uint8_t beads[TTT_CELL_COUNT];
    ttt_count_beads(learner, board_of(cells), beads);
    return beads[cell];
}

// Draws until it gets that move.
static ttt_lesson draw(ttt_learner *learner, const char *cells, int cell)
{
    static ttt_random random;
    ttt_box box;
    assert_true(ttt_find_box(&box, board_of(cells)));
    for (int tries = 0; tries < 10000; tries++) {
        ttt_lesson lesson = {0};
        if (ttt_draw_bead(learner, &box, &lesson, &random) == CELL(cell + 1))
            return lesson;
    }
    fail_msg("%s never gets cell %d", cells, cell + 1);
    return (ttt_lesson){0};
}

// A count that two moves shared would get two beads, and one that alike boards didn't, none.
TEST(each_move_has_a_count_of_its_own_however_the_board_lies)
{
    ttt_learner learner = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int index = 0; index < TREE_BOARDS; index++) {
            const struct tree_board *board = tree_at(index, 'X');
            for (int cell = 0; has_box(board) && cell < 9; cell++) {
                if (!is_move(board->cells, cell))
                    continue;
                ttt_lesson lesson = draw(&learner, board->cells, cell);
                if (pass == 1)
                    assert_int_equal(beads_for(&learner, board->cells, cell), 5 - turn_of(board));
                else if (tree_first_alike(board->cells) == board)
                    ttt_learn(&learner, &lesson, TTT_DRAW);
            }
        }
    }
}

TEST(a_reward_follows_its_move_when_the_board_is_turned_or_mirrored)
{
    const char *cells = "XO.......";
    for (int cell = 2; cell < 9; cell++) {
        ttt_learner learner = {0};
        ttt_lesson lesson = draw(&learner, cells, cell);
        ttt_learn(&learner, &lesson, TTT_X_WON);
        for (int symmetry = 0; symmetry < 8; symmetry++) {
            char moved[10] = "";
            for (int i = 0; i < 9; i++)
                moved[tree_moved(i, symmetry)] = cells[i];
            assert_int_equal(beads_for(&learner, moved, tree_moved(cell, symmetry)), 6);
        }
    }
}

TEST(a_count_gains_three_or_one_or_loses_one_between_0_and_15)
{
    static const struct {
        ttt_state result;
        unsigned times, beads;
    } games[] = {{TTT_X_WON, 1, 7},  {TTT_DRAW, 1, 8},  {TTT_O_WON, 1, 7}, {TTT_X_WON, 2, 13},
                 {TTT_X_WON, 1, 15}, {TTT_DRAW, 1, 15}, {TTT_O_WON, 16, 0}};
    ttt_learner learner = {0};
    ttt_lesson lesson = draw(&learner, ".........", 1);
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        for (unsigned left = games[i].times; left; left--)
            ttt_learn(&learner, &lesson, games[i].result);
        assert_int_equal(beads_for(&learner, ".........", 0), 4);
        assert_int_equal(beads_for(&learner, ".........", 1), games[i].beads);
        assert_int_equal(beads_for(&learner, ".........", 4), 4);
    }
}

TEST(an_empty_box_gets_one_bead_for_each_move)
{
    const char *cells = "XOXOXO...";
    ttt_learner learner = {0};
    for (int cell = 6; cell <= 7; cell++) {
        ttt_lesson lesson = draw(&learner, cells, cell);
        ttt_learn(&learner, &lesson, TTT_O_WON);
        assert_int_equal(beads_for(&learner, cells, 6), cell == 7);
        assert_int_equal(beads_for(&learner, cells, 7), 1);
    }
    ttt_lesson lesson = draw(&learner, cells, 7);
    ttt_learn(&learner, &lesson, TTT_X_WON);
    assert_int_equal(beads_for(&learner, cells, 6), 1);
    assert_int_equal(beads_for(&learner, cells, 7), 4);
}

TEST(each_bead_is_as_likely_as_any_other)
{
    ttt_learner learner = {0};
    ttt_lesson lesson = draw(&learner, ".........", 4);
    ttt_learn(&learner, &lesson, TTT_X_WON);
    lesson = draw(&learner, ".........", 0);
    ttt_learn(&learner, &lesson, TTT_O_WON);

    unsigned drawn[TTT_CELL_COUNT] = {0};
    ttt_random random = 1;
    ttt_box box;
    ttt_find_box(&box, board_of("........."));
    for (int i = 0; i < (3 + 4 + 7) * 1000; i++)
        drawn[ttt_cell_number(ttt_draw_bead(&learner, &box, &lesson, &random)) - 1]++;
    assert_in_range(drawn[0], 2800, 3200);
    assert_in_range(drawn[1], 3800, 4200);
    assert_in_range(drawn[4], 6800, 7200);
}

static unsigned percent_of(ttt_state result, bool against_perfect, unsigned from, unsigned to)
{
    unsigned count = 0;
    for (unsigned seed = 1; seed <= SEEDS; seed++) {
        ttt_learner learner = {0};
        ttt_random random = (ttt_random)(seed * 317);
        for (unsigned game = 1; game <= to; game++)
            count += ttt_train(&learner, against_perfect, &random) == result && game >= from;
    }
    return 100 * count / (SEEDS * (to - from + 1));
}

TEST(it_learns_to_draw_with_the_perfect_and_to_beat_the_random)
{
    assert_in_range(percent_of(TTT_O_WON, true, 1, 20), 65, 80);
    assert_in_range(percent_of(TTT_O_WON, true, 181, 220), 0, 4);
    assert_int_equal(percent_of(TTT_X_WON, true, 1, 20), 0);
    assert_in_range(percent_of(TTT_X_WON, false, 1, 20), 52, 65);
    assert_in_range(percent_of(TTT_X_WON, false, 481, 500), 70, 100);
}

// How often a careful player beats learners that have had 1,000 games against `teacher`.
static unsigned percent_lost_after(ttt_opponent teacher)
{
    unsigned lost = 0;
    for (unsigned seed = 1; seed <= SEEDS / 4; seed++) {
        ttt_learner learner = {0};
        ttt_random random = (ttt_random)(seed * 317);
        for (unsigned game = 0; game < 1000; game++)
            ttt_train_against(&learner, teacher, &random);
        for (unsigned game = 0; game < 100; game++) {
            ttt_learner copy = learner;
            lost += ttt_train_against(&copy, TTT_CAREFUL_OPPONENT, &random) == TTT_O_WON;
        }
    }
    return lost / (SEEDS / 4);
}

TEST(only_a_careful_teacher_prepares_it_for_a_careful_player)
{
    assert_in_range(percent_lost_after(TTT_CAREFUL_OPPONENT), 0, 4);
    assert_in_range(percent_lost_after(TTT_PERFECT_OPPONENT), 15, 35);
    assert_in_range(percent_lost_after(TTT_RANDOM_OPPONENT), 45, 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_304_boxes_with_1087_moves_and_says_why_a_board_has_none),
        cmocka_unit_test(each_move_has_a_count_of_its_own_however_the_board_lies),
        cmocka_unit_test(a_reward_follows_its_move_when_the_board_is_turned_or_mirrored),
        cmocka_unit_test(a_count_gains_three_or_one_or_loses_one_between_0_and_15),
        cmocka_unit_test(an_empty_box_gets_one_bead_for_each_move),
        cmocka_unit_test(each_bead_is_as_likely_as_any_other),
        cmocka_unit_test(it_learns_to_draw_with_the_perfect_and_to_beat_the_random),
        cmocka_unit_test(only_a_careful_teacher_prepares_it_for_a_careful_player),
    };
    return cmocka_run_group_tests_name("the learner, on the host", tests, NULL, NULL);
}
