// Each command on the real image, where an int has 16 bits, against the protocol and the game tree.
#include <stdio.h>
#include <string.h>

#include "firmware/version.h"
#include "tests/support/game_tree.h"
#include "tests/support/rig.h"

#define FAST_BAUD 1000000 // only to keep the test short

static unsigned cells_in(const char *list)
{
    unsigned cells = 0;
    for (; *list; list++)
        cells |= *list >= '1' && *list <= '9' ? CELL(*list - '0') : 0;
    return cells;
}

static void check_verdict(const char *reply, const struct tree_board *board)
{
    assert_string_equal(rig_field(reply, "board"), board->cells);
    assert_string_equal(rig_field(reply, "state"), board->state);
    assert_string_equal(rig_field(reply, "reachable"), board->reachable ? "yes" : "no");
    assert_string_equal(rig_field(reply, "final"), board->final ? "yes" : "no");
}

static void check_path(const char *reply, const struct tree_board *board, char first)
{
    assert_int_equal(rig_number(reply, "orders"), board->orders);
    char cells[] = ".........";
    char starter = tree_starter(board->cells, first);
    char mark = starter;
    for (const char *move = rig_field(reply, "moves"); *move; move++) {
        if (*move >= '1' && *move <= '9') {
            assert_false(tree_find(cells, starter)->final);
            assert_int_equal(cells[*move - '1'], '.');
            cells[*move - '1'] = mark;
            mark = mark == 'X' ? 'O' : 'X';
        }
    }
    assert_string_equal(cells, board->reachable ? board->cells : ".........");
}

static void check_fix(const char *reply, const struct tree_board *board, char first)
{
    unsigned long edits = rig_number(reply, "edits");
    assert_true(tree_find(rig_field(reply, "fixed"), first)->reachable);
    assert_int_equal(tree_distance(rig_field(reply, "fixed"), board->cells), edits);
    for (int i = 0; i < TREE_BOARDS; i++) {
        const struct tree_board *other = tree_at(i, first);
        assert_false(other->reachable && tree_distance(other->cells, board->cells) < edits);
    }
}

static void check_best(const char *reply, const struct tree_board *board)
{
    if (!board->reachable) {
        assert_contains(reply, "error unreachable");
        return;
    }
    const char *won = board->winner == 'X' ? "x-won" : "o-won";
    assert_string_equal(rig_field(reply, "result"), board->winner == '.' ? "draw" : won);
    assert_int_equal(rig_number(reply, "plies"), board->plies);
    assert_int_equal(cells_in(rig_field(reply, "moves")), board->best_moves);
}

static void check_games(const char *reply, const char *cells, char starter)
{
    assert_int_equal(rig_number(reply, "x-won"), tree_games(cells, starter, 'X'));
    assert_int_equal(rig_number(reply, "o-won"), tree_games(cells, starter, 'O'));
    assert_int_equal(rig_number(reply, "draw"), tree_games(cells, starter, '.'));
}

static void check_board(sim_chip *chip, const struct tree_board *board, char first)
{
    check_verdict(rig_ask_about(chip, "check", board->cells), board);
    assert_int_equal(cells_in(rig_field(rig_ask(chip, "why"), "cells")), board->deciding);
    check_path(rig_ask(chip, "path"), board, first);
    check_fix(rig_ask(chip, "fix"), board, first);
    check_best(rig_ask(chip, "best"), board);
    if (board->reachable)
        check_games(rig_ask(chip, "games"), board->cells, tree_starter(board->cells, first));
}

TEST(a_sample_of_boards_for_each_first)
{
    static const char *const hard[] = {".........", "XXXXXXXXX", "OOOOOOOOO", "XOXOXOXOX",
                                       "XOXXOOOXX", "XXXOOO...", "....X....", "OXOXOXOXO"};
    static const char *const firsts[][2] = {{"X", "x"}, {"O", "o"}, {"A", "any"}};
    sim_chip *chip = rig_start();
    rig_set_baud(chip, FAST_BAUD);
    for (int i = 0; i < 3; i++) {
        char first = firsts[i][0][0];
        assert_string_equal(rig_field(rig_ask_about(chip, "first", firsts[i][1]), "first"),
                            firsts[i][1]);
        for (size_t j = 0; j < COUNT_OF(hard); j++)
            check_board(chip, tree_find(hard[j], first), first);
        for (int index = 5 + i; index < TREE_BOARDS; index += 97)
            check_board(chip, tree_at(index, first), first);
    }
    rig_finish(chip);
}

TEST(an_example_of_each_state)
{
    sim_chip *chip = rig_start();
    char seen[512] = "";
    for (int i = 0; i < TREE_BOARDS; i++) {
        const char *name = tree_at(i, 'X')->state;
        char word[32];
        snprintf(word, sizeof word, " %s ", name);
        if (!strstr(seen, word)) {
            strncat(seen, word, sizeof seen - strlen(seen) - 1);
            const char *reply = rig_ask_about(chip, "example", name);
            assert_string_equal(rig_field(reply, "state"), name);
            check_verdict(reply, tree_find(rig_field(reply, "board"), 'X'));
            check_board(chip, tree_find(rig_field(reply, "board"), 'X'), 'X');
        }
    }
    assert_contains(seen, " draw ");
    rig_finish(chip);
}

TEST(the_whole_census)
{
    sim_chip *chip = rig_start();
    assert_string_equal(rig_ask(chip, "census"),
                        "ok boards=19683 reachable=5478 final=958 x-won=626 o-won=316 draw=16 "
                        "distinct=765 games=255168 mismatches=0");
    assert_in_range(sim_now(chip), 0, SIM_MS(10000));
    rig_finish(chip);
}

TEST(the_commands_of_the_device)
{
    static const char *const exchanges[][2] = {
        {"info", "ok name=referee version=" REFEREE_VERSION " protocol=1 window=255 lost=0 "},
        {"help", "ok"},
        {"? fix", "ok"},
        {"panel XO.......", "ok board=XO....... state=x-to-move mode=edit"},
        {"tap 5", "ok board=XO..X.... state=o-to-move mode=edit"},
        {"hold 5", "ok board=......... state=x-to-move mode=edit"},
        {"mode quiz 65535", " state=hidden mode=quiz asked="},
        {"mode quiz 65536", "error argument "},
        {"watch on", "ok watch=on"},
        {"console", "ok console=off"},
        {"leds single", "ok leds=single"},
        {"baud 65536", "error argument "},
        {"XXXOO", "error length "},
    };
    sim_chip *chip = rig_start();
    for (size_t i = 0; i < COUNT_OF(exchanges); i++)
        assert_contains(rig_ask(chip, exchanges[i][0]), exchanges[i][1]);
    rig_finish(chip);
}

TEST(every_baud_rate_works_from_the_one_before)
{
    static const uint32_t rates[] = {9600, 1000000, 19200, 500000, 38400, 250000, 57600, 115200};
    sim_chip *chip = rig_start();
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        rig_set_baud(chip, rates[i]);
        assert_string_equal(rig_ask(chip, "XXXOO...."), "valid");
    }
    assert_contains(rig_ask(chip, "info"), " lost=0 ");
    rig_finish(chip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sample_of_boards_for_each_first),
        cmocka_unit_test(an_example_of_each_state),
        cmocka_unit_test(the_whole_census),
        cmocka_unit_test(the_commands_of_the_device),
        cmocka_unit_test(every_baud_rate_works_from_the_one_before),
    };
    return cmocka_run_group_tests_name("commands, in simavr", tests, NULL, NULL);
}
