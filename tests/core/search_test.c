// path, fix, best and example, on every board, against the tests' own walk of the game tree.
#include "core/best.h"
#include "core/example.h"
#include "core/fix.h"
#include "core/path.h"
#include "tests/support/boards.h"

static void check_path(ttt_board board, ttt_first first, const struct tree_board *truth, char side)
{
    assert_int_equal(ttt_orders(board, first), truth->orders);
    uint8_t moves[TTT_CELL_COUNT];
    uint8_t count = ttt_path(board, first, moves);
    if (!truth->reachable) {
        assert_int_equal(count, 0);
        return;
    }

    char starter = tree_starter(truth->cells, side);
    char cells[] = ".........";
    for (int i = 0; i < count; i++) {
        assert_false(tree_find(cells, starter)->final);
        assert_in_range(moves[i], 1, 9);
        assert_int_equal(cells[moves[i] - 1], '.');
        cells[moves[i] - 1] = "XO"[(i + (starter == 'O')) % 2];
    }
    assert_string_equal(cells, truth->cells);
}

TEST(every_path_replays_legally_and_has_the_true_count)
{
    for_every_board(check_path);
}

// How many edits each board is from a reachable one, found by spreading out from those.
static void measure_distances(int distances[TREE_BOARDS], char side)
{
    for (int index = 0; index < TREE_BOARDS; index++)
        distances[index] = tree_at(index, side)->reachable ? 0 : 9;
    // The index is the board in base 3, and the cells can be dealt with one after another.
    for (int place = 1; place < TREE_BOARDS; place *= 3) {
        for (int index = 0; index < TREE_BOARDS; index++) {
            for (int mark = 0; mark < 3; mark++) {
                int neighbour = index + (mark - index / place % 3) * place;
                if (distances[neighbour] + 1 < distances[index])
                    distances[index] = distances[neighbour] + 1;
            }
        }
    }
}

TEST(every_fix_is_reachable_and_nearest)
{
    static int distances[TREE_BOARDS];
    for (ttt_first first = 0; "XOA"[first]; first++) {
        char side = "XOA"[first];
        measure_distances(distances, side);
        for (int index = 0; index < TREE_BOARDS; index++) {
            const char *cells = tree_at(index, side)->cells;
            const char *fixed = cells_of(ttt_fix(board_of(cells), first));
            assert_true(tree_find(fixed, side)->reachable);
            int edits = 0;
            for (int i = 0; i < 9; i++)
                edits += cells[i] != fixed[i];
            assert_int_equal(edits, distances[index]);
        }
    }
}

static void check_best(ttt_board board, ttt_first first, const struct tree_board *truth, char side)
{
    (void)side;
    ttt_outlook outlook = ttt_best(board, first);
    const char *result = truth->state;
    if (truth->reachable)
        result = (const char *[]){"draw", "x-won",
                                  "o-won"}[(truth->winner == 'X') + 2 * (truth->winner == 'O')];
    assert_string_equal(ttt_state_name(outlook.result), result);
    assert_int_equal(outlook.plies, truth->plies);
    assert_int_equal(outlook.moves, truth->best_moves);
}

TEST(best_is_minimax_on_every_board)
{
    for_every_board(check_best);
}

// With so small a generator a search could circle for ever, so every seed is tried.
TEST(every_seed_gives_an_example_of_every_state)
{
    for (unsigned seed = 0; seed <= UINT16_MAX; seed++) {
        for (ttt_state wanted = 0; wanted < TTT_STATE_COUNT; wanted++) {
            ttt_first first = (seed + wanted) % 3;
            ttt_random random = (ttt_random)seed;
            const char *cells = cells_of(ttt_example(&random, wanted, first));
            assert_string_equal(tree_find(cells, "XOA"[first])->state, ttt_state_name(wanted));
        }
    }
}

TEST(examples_cover_all_sixteen_draws)
{
    bool seen[TTT_ALL_CELLS + 1] = {false};
    int different = 0;
    ttt_random random = 1;
    for (int i = 0; i < 200; i++) {
        ttt_cells x = ttt_example(&random, TTT_DRAW, TTT_FIRST_X).x;
        different += !seen[x];
        seen[x] = true;
    }
    assert_int_equal(different, 16);
}

// The chip makes about a hundred draws a millisecond, and `example` has ten.
TEST(no_example_takes_over_750_draws)
{
    static unsigned place[UINT16_MAX + 1]; // of each state in the generator's cycle
    ttt_random random = 1;
    for (unsigned i = 0; i < UINT16_MAX; i++, ttt_random_below(&random, 1))
        place[random] = i;
    for (unsigned i = 0; i < 3 * TTT_STATE_COUNT; i++) {
        for (unsigned seed = 1; seed <= UINT16_MAX; seed += 7) {
            random = (ttt_random)seed;
            ttt_example(&random, (ttt_state)(i / 3), (ttt_first)(i % 3));
            assert_in_range((place[random] + UINT16_MAX - place[seed]) % UINT16_MAX, 1, 750);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_path_replays_legally_and_has_the_true_count),
        cmocka_unit_test(every_fix_is_reachable_and_nearest),
        cmocka_unit_test(best_is_minimax_on_every_board),
        cmocka_unit_test(every_seed_gives_an_example_of_every_state),
        cmocka_unit_test(examples_cover_all_sixteen_draws),
        cmocka_unit_test(no_example_takes_over_750_draws),
    };
    return cmocka_run_group_tests_name("the searches", tests, NULL, NULL);
}
