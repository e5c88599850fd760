// The library's examples in simavr, and its whole face there and on the PC.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/game_tree.h"
#include "tests/support/rig.h"

#define SKETCH(name) WORK "arduino/sketchbook/" name ".hex"
#define ON_THE_PC    "${BUILD:-build}/" WORK "arduino/sketchbook/face"

static sim_chip *chip;
static char text[2048];

// What the chip prints until it has been quiet for that long, with \n as the line end.
static const char *heard(sim_cycles quiet)
{
    size_t size = 0;
    for (const char *line; size < sizeof text && (line = rig_line(chip, quiet));)
        size += (size_t)snprintf(text + size, sizeof text - size, "%s\n", line);
    return size ? text : "";
}

static const char *start(const char *sketch, sim_cycles quiet)
{
    chip = sim_new(rig_image(sketch), NULL);
    return heard(quiet);
}

static const char *answer(const char *request)
{
    rig_send(chip, request);
    return heard(SIM_MS(150));
}

TEST(explain_explains_each_board_and_fits_in_10_kb)
{
    assert_contains(start(SKETCH("Explain"), SIM_MS(50)), "Send a board");
    assert_in_range(rig_image(SKETCH("Explain"))->end, 1, 10000);
    assert_string_equal(answer("XXXOO...O\r\n"),
                        " [X] [X] [X]\n  O   O   . \n  .   .   O \no-moved-after-x-won\n"
                        "X completed the top row, which ends the game. But O has as many marks "
                        "as X (3 each), so O moved after that.\n");
    assert_contains(answer("x,x,b,o,o,b,b,b,b\n"), "\nBest moves: 3\n");
    assert_contains(answer("XXXOO...\n"), "not a board");
    assert_string_equal(answer("\r\n"), "");
    rig_send(chip, "XXXOO...."); // the monitor's "No line ending"
    assert_contains(heard(SIM_MS(1200)), "\nx-won\n");
    rig_finish(chip);
}

static const char *press(int cell)
{
    sim_set_buttons(chip, (uint16_t)(1 << (cell - 1)), RIG_BOUNCE);
    rig_run(chip, SIM_MS(120));
    sim_set_buttons(chip, 0, RIG_BOUNCE);
    return heard(SIM_MS(100));
}

TEST(buttons_cycles_each_cell_and_lights_it)
{
    start(SKETCH("Buttons"), SIM_MS(100));
    char board[] = ".........";
    for (int cell = 1; cell <= SIM_CELLS; cell++) {
        char expected[64];
        board[cell - 1] = 'X';
        snprintf(expected, sizeof expected, "%s is %s\n", board, tree_find(board, 'X')->state);
        assert_string_equal(press(cell), expected);
        assert_string_equal(rig_look(chip).board, board);
        assert_string_equal(rig_look(chip).lamps, cell > 1 ? "..F" : "..."); // D13
    }
    press(5);
    sim_light light = rig_light_during(chip, SIM_MS(1000));
    assert_in_range(light.x[4].longest_dark, SIM_MS(240), SIM_MS(260));
    assert_in_range(light.x[3].longest_dark, 0, SIM_MS(4));
    assert_string_equal(press(5), "XXXX.XXXX is too-many-x\n");
    rig_finish(chip);
}

TEST(your_rule_counts_the_boards_that_counting_marks_gets_wrong)
{
    int wrong = 0;
    for (int i = 0; i < TREE_BOARDS; i++) {
        const struct tree_board *board = tree_at(i, 'X');
        wrong += !board->reachable && !strstr(board->state, "too-many");
    }
    char expected[64];
    snprintf(expected, sizeof expected, "wrong on %d of 19683 boards.\n", wrong);
    assert_contains(start(SKETCH("YourRule"), SIM_MS(2000)), expected);
    assert_contains(text, "which can't happen:\n");
    assert_contains(text, " [X] [X] [X]\n [O] [O] [O]\n  .   .   . \nX completed the top row");
    rig_finish(chip);
}

TEST(play_refuses_a_bad_move_and_punishes_a_poor_one)
{
    assert_contains(start(SKETCH("Play"), SIM_MS(50)), "Your move");
    assert_string_equal(answer("1\r\n"), "  X   .   . \n  .   O   . \n  .   .   . \n\n");
    assert_contains(answer("5\n"), "an empty cell");
    assert_contains(answer("q\n"), "an empty cell");
    assert_contains(answer("2\n"), "  X   X   O \n");
    assert_contains(answer("4\n"), "O completed the diagonal from the top right and won.");
    assert_contains(answer("5\n"), "  X   ");
    rig_finish(chip);
}

// Plays a game as a perfect O, from the learner's first move in `text`. Returns whether O won.
static bool beats_the_learner(void)
{
    for (;;) {
        const char *drawing = text + strlen(text) - strlen("  X   .   . \n") * 3 - 1;
        char cells[10] = "";
        for (int i = 0; i < 9; i++)
            cells[i] = drawing[i / 3 * 13 + i % 3 * 4 + 2];
        char move[] = {(char)('0' + 1 + __builtin_ctz(tree_find(cells, 'X')->best_moves)), '\n', 0};
        if (strstr(answer(move), "New game"))
            return strstr(text, "O completed");
    }
}

TEST(learn_loses_less_as_it_is_played)
{
    assert_contains(start(SKETCH("Learn"), SIM_MS(50)), "New game");
    int losses[2] = {0};
    for (int game = 0; game < 200; game++)
        losses[game / 100] += beats_the_learner();
    assert_in_range(losses[0], 10, 100);
    assert_in_range(losses[1], 0, losses[0] / 2);
    assert_contains(answer("q\n"), "an empty cell");
    rig_finish(chip);
}

static const char face[] = "draw mine\nwritten\n"
                           // parsing
                           "1 XXXOO....\n1 X.OOO.XXX\n"
                           "0 X.OOO.XXX\n0 X.OOO.XXX\n0 X.OOO.XXX\n0 X.OOO.XXX\n0 0 X.OOO.XXX\n1\n"
                           // editing
                           "0 0 0 0 0\n0 0 ....O.... O 1 x-to-move\n0 XXX.O...O 3 2 4\n1 0 1\n"
                           "1 none 0\n.XX.O...O\n......... o-to-move\n"
                           // cells
                           "4 1 1 0 0 1,3,7,9\n  .   .   . \n  .   X   . \n  .   .   . \n42 16\n"
                           // a game
                           "1 0 X O .\n0 1 . X 6,7,8,9\n"
                           "X completed the top row and won. X has 3 marks and O has 2, so X moved "
                           "last, as the winner must.\n42 XXXOO....\n0\n"
                           // the learner
                           "0\n0 ....O.... 12\nX 0 0\n0 12\n1 0 1\n1 12\n1\n";

TEST(the_face_works_on_the_chip)
{
    assert_string_equal(start(SKETCH("Face"), SIM_MS(10000)), face);
    rig_finish(chip);
}

TEST(the_face_works_on_the_pc)
{
    FILE *output = popen(ON_THE_PC " | tr -d '\r'", "r");
    text[fread(text, 1, sizeof text - 1, output)] = '\0';
    pclose(output);
    assert_string_equal(text, face);
}

static const char *outcome_of(const struct tree_board *board)
{
    if (!board->reachable)
        return board->state;
    if (board->winner == '.')
        return "draw";
    return board->winner == 'X' ? "x-won" : "o-won";
}

static char mark_if(const struct tree_board *board, const char *for_x, const char *for_o)
{
    if (!strcmp(board->state, for_x))
        return 'X';
    return strcmp(board->state, for_o) != 0 ? '.' : 'O';
}

TEST(the_face_agrees_with_the_game_tree_on_every_board)
{
    FILE *output = popen(ON_THE_PC " all", "r");
    int count = 0;
    for (; fgets(text, sizeof text, output); count++) {
        char cells[10];
        char expected[128];
        snprintf(cells, sizeof cells, "%.9s", text);
        const struct tree_board *board = tree_find(cells, count < TREE_BOARDS ? 'X' : 'O');
        snprintf(expected, sizeof expected, "%s %s %d %d %d %u %u %s %c %c\r\n", cells,
                 board->state, board->reachable, board->final, board->reachable && !board->final,
                 board->deciding, board->reachable ? board->best_moves : 0, outcome_of(board),
                 mark_if(board, "x-to-move", "o-to-move"), mark_if(board, "x-won", "o-won"));
        assert_string_equal(text, expected);
    }
    assert_int_equal(pclose(output), 0);
    assert_int_equal(count, 2 * TREE_BOARDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(explain_explains_each_board_and_fits_in_10_kb),
        cmocka_unit_test(buttons_cycles_each_cell_and_lights_it),
        cmocka_unit_test(your_rule_counts_the_boards_that_counting_marks_gets_wrong),
        cmocka_unit_test(play_refuses_a_bad_move_and_punishes_a_poor_one),
        cmocka_unit_test(learn_loses_less_as_it_is_played),
        cmocka_unit_test(the_face_works_on_the_chip),
        cmocka_unit_test(the_face_works_on_the_pc),
        cmocka_unit_test(the_face_agrees_with_the_game_tree_on_every_board),
    };
    return cmocka_run_group_tests_name("the Arduino library", tests, NULL, NULL);
}
