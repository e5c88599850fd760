// `moves`, `games` and `census N` on every board, against the game tree.
#include <stdio.h>

#include "tests/support/boards.h"
#include "tests/support/device.h"

static void expect_moves(const char *cells, char starter)
{
    char moves[LIST_SIZE] = "";
    char results[LIST_SIZE] = "";
    char plies[LIST_SIZE] = "";
    bool final = tree_find(cells, starter)->final;
    for (int cell = 0; cell < 9 && !final; cell++) {
        if (cells[cell] != '.')
            continue;
        const struct tree_board *next = tree_after(cells, starter, cell);
        add_to_list(moves, "%d", cell + 1);
        add_to_list(results, next->winner == '.'   ? "draw"
                             : next->winner == 'X' ? "x-won"
                                                   : "o-won");
        add_to_list(plies, "%u", next->plies + 1);
    }
    char expected[300];
    snprintf(expected, sizeof expected, "ok board=%s moves=%s results=%s plies=%s", cells,
             final ? "none" : moves, final ? "none" : results, final ? "none" : plies);
    assert_string_equal(device_ask("moves %s", cells), expected);
}

static void expect_games(const char *cells, char starter)
{
    unsigned x = tree_games(cells, starter, 'X');
    unsigned o = tree_games(cells, starter, 'O');
    unsigned draw = tree_games(cells, starter, '.');
    char expected[100];
    snprintf(expected, sizeof expected, "ok board=%s games=%u x-won=%u o-won=%u draw=%u", cells,
             x + o + draw, x, o, draw);
    assert_string_equal(device_ask("games"), expected);
}

TEST(moves_and_games_on_every_board_for_every_first)
{
    static const char *const firsts[] = {"X", "O", "ANY"};
    for (size_t i = 0; i < COUNT_OF(firsts); i++) {
        device_power_on();
        device_send("baud 1000000\n");
        device_ask("first %s", firsts[i]);
        for (int index = 0; index < TREE_BOARDS; index++) {
            const struct tree_board *board = tree_at(index, *firsts[i]);
            char starter = tree_starter(board->cells, *firsts[i]);
            if (board->reachable) {
                expect_moves(board->cells, starter);
                expect_games(board->cells, starter);
            } else {
                assert_string_equal(device_ask("moves %s\ngames", board->cells),
                                    "error unreachable|error unreachable");
            }
        }
    }
}

TEST(the_census_of_each_number_of_marks_has_x_first)
{
    struct {
        unsigned boards, reachable, x_won, o_won, draw, distinct, games;
    } counts[10] = {0}, *count;
    for (int index = 0; index < TREE_BOARDS; index++) {
        const struct tree_board *board = tree_at(index, 'X');
        count = &counts[9 - __builtin_popcount(tree_cells_of(board->cells, '.'))];
        count->boards++;
        count->reachable += board->reachable;
        count->distinct += board->reachable && tree_first_alike(board->cells) == board;
        count->x_won += board->final && board->winner == 'X';
        count->o_won += board->final && board->winner == 'O';
        count->draw += board->final && board->winner == '.';
        count->games += board->final ? board->orders : 0;
    }

    device_power_on();
    device_send("first o\n");
    for (count = counts; count < counts + COUNT_OF(counts); count++) {
        char expected[200];
        snprintf(
            expected, sizeof expected,
            "ok boards=%u reachable=%u final=%u x-won=%u o-won=%u draw=%u distinct=%u games=%u "
            "mismatches=0",
            count->boards, count->reachable, count->x_won + count->o_won + count->draw,
            count->x_won, count->o_won, count->draw, count->distinct, count->games);
        assert_string_equal(device_ask("census %td", count - counts), expected);
    }
}

TEST(the_whole_census_tells_its_progress)
{
    device_power_on();
    device_send("census\n");
    assert_contains(device_output(),
                    "# Counted 16384 of 19683 boards\r\n"
                    "ok boards=19683 reachable=5478 final=958 x-won=626 o-won=316 draw=16 "
                    "distinct=765 games=255168 mismatches=0\r\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_and_games_on_every_board_for_every_first),
        cmocka_unit_test(the_census_of_each_number_of_marks_has_x_first),
        cmocka_unit_test(the_whole_census_tells_its_progress),
    };
    return cmocka_run_group_tests_name("the tree, on the host", tests, NULL, NULL);
}
