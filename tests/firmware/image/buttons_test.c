// The real image's buttons, on a matrix with bounce and no diodes. The light tells what they did.
#include <string.h>

#include "tests/support/game_tree.h"
#include "tests/support/rig.h"

#define EMPTY "........."

struct step {
    uint16_t down;
    unsigned ms; // 0 ends a list
};

struct gesture {
    const char *name;
    unsigned bounce_ms;
    struct step steps[6];
    const char *board; // from 30 ms after the last step's release
};

#define CORNERS (CELL(1) | CELL(3) | CELL(7))

static const struct gesture gestures[] = {
    {"the shortest tap", 0, {{CELL(5), 40}}, "....X...."},
    {"the shortest tap, bouncing", 10, {{CELL(5), 40}}, "....X...."},
    {"the longest tap", 0, {{CELL(2), 990}}, ".X......."},
    {"a glitch", 0, {{CELL(5), 4}}, EMPTY},
    {"a glitch in a press", 0, {{CELL(5), 60}, {0, 4}, {CELL(5), 60}}, "....X...."},
    {"two quick taps", 10, {{CELL(9), 40}, {0, 40}, {CELL(9), 40}}, "........O"},
    {"letting go at the warning", 10, {{CELL(5), 1500}}, EMPTY},
    {"two in a row", 10, {{CELL(1), 30}, {CELL(1) | CELL(2), 30}, {CELL(2), 30}}, "XX......."},
    {"two in a column", 10, {{CELL(3) | CELL(9), 60}}, "..X.....X"},
    {"three corners at once", 0, {{CORNERS, 100}}, EMPTY},
    {"a third corner",
     10,
     {{CELL(1) | CELL(3), 60}, {CORNERS, 60}, {CELL(1) | CELL(3), 60}},
     "X.X......"},
};

TEST(gestures_have_their_effect_within_30_ms)
{
    sim_chip *chip = rig_start_panel();
    for (const struct gesture *tried = gestures; tried < gestures + COUNT_OF(gestures); tried++) {
        for (int phase = 0; phase < 12; phase++) { // of the scan
            rig_ask(chip, "panel " EMPTY);
            rig_run(chip, SIM_MS(30) - sim_now(chip) % SIM_MS(3) + SIM_US(250 * phase));
            for (const struct step *next = tried->steps; next->ms; next++) {
                sim_set_buttons(chip, next->down, SIM_MS(tried->bounce_ms));
                rig_run(chip, SIM_MS(next->ms));
            }
            sim_set_buttons(chip, 0, SIM_MS(tried->bounce_ms));
            rig_run(chip, SIM_MS(30));
            struct rig_view view = rig_look(chip);
            if (strcmp(view.board, tried->board) != 0)
                fail_msg("%s shows %s, not %s", tried->name, view.board, tried->board);
        }
    }
    rig_finish(chip);
}

TEST(no_set_of_held_buttons_harms_a_pin_or_makes_a_ghost)
{
    sim_chip *chip = rig_start_panel();
    for (int held = 0; held < 1 << SIM_CELLS; held++) {
        rig_ask(chip, "panel " EMPTY);
        sim_set_buttons(chip, (uint16_t)held, 0);
        rig_run(chip, SIM_MS(60));
        sim_set_buttons(chip, 0, 0);
        rig_run(chip, SIM_MS(30));
        struct rig_view view = rig_look(chip);
        for (int i = 0; i < SIM_CELLS; i++) {
            if (!(held >> i & 1))
                assert_int_equal(view.board[i], '.');
            else if (__builtin_popcount((unsigned)held) <= 2)
                assert_int_equal(view.board[i], 'X');
        }
    }
    rig_finish(chip); // which looks for shorts and for too much current
}

TEST(a_stuck_button_does_not_block_the_others)
{
    sim_chip *chip = rig_start_panel();
    sim_set_buttons(chip, CELL(5), 0);
    rig_run(chip, SIM_MS(5000));
    for (int cell = 1; cell <= SIM_CELLS; cell++) {
        sim_set_buttons(chip, CELL(5) | CELL(cell), RIG_BOUNCE);
        rig_run(chip, SIM_MS(60));
        sim_set_buttons(chip, CELL(5), RIG_BOUNCE);
        rig_run(chip, SIM_MS(60));
    }
    assert_string_equal(rig_look(chip).board, "XXXX.XXXX");
    rig_finish(chip);
}

TEST(a_hold_warns_at_one_second_and_acts_at_two)
{
    sim_chip *chip = rig_start_panel();
    rig_enter(chip, "X.......O");
    sim_set_buttons(chip, CELL(5), RIG_BOUNCE);
    rig_run(chip, SIM_MS(950));
    assert_string_equal(rig_look(chip).board, "X.......O");
    rig_run(chip, SIM_MS(100));
    struct rig_view warning = rig_look(chip);
    assert_string_equal(warning.board, warning.board[4] == 'O' ? "....O...." : "....X....");
    rig_run(chip, SIM_MS(890));
    assert_string_equal(rig_look(chip).board, warning.board);
    rig_run(chip, SIM_MS(100));
    assert_contains(rig_ask(chip, "panel"), EMPTY);
    rig_press(chip, CELL(5), SIM_MS(10));
    assert_string_equal(rig_look(chip).board, EMPTY);
    rig_finish(chip);
}

TEST(holding_9_fixes_the_board)
{
    sim_chip *chip = rig_start_panel();
    rig_enter(chip, "XXXOO...O");
    rig_hold(chip, 9);
    rig_run(chip, SIM_MS(12000));
    struct rig_view view = rig_look(chip);
    assert_int_equal(tree_distance(view.board, "XXXOO...O"), 1);
    assert_int_equal(view.lamps[SIM_LAMP_IMPOSSIBLE], '.');
    rig_finish(chip);
}

TEST(two_people_play_a_duel)
{
    sim_chip *chip = rig_start_panel();
    rig_hold(chip, 2);
    for (const char *move = "114253"; *move; move++) { // the second 1 is refused
        rig_run(chip, SIM_MS(1500));
        rig_tap(chip, *move - '0');
    }
    assert_string_equal(rig_look(chip).board, "XXXOO....");
    assert_string_equal(rig_look(chip).lamps, "..F");
    rig_finish(chip);
}

TEST(the_perfect_chip_answers_after_a_pause_and_beats_a_careless_player)
{
    sim_chip *chip = rig_start_panel();
    rig_hold(chip, 6);
    rig_run(chip, RIG_SHOWING_MODE);
    for (struct rig_view view; (view = rig_look(chip)).lamps[SIM_LAMP_IN_PLAY] == 'P';) {
        int first_empty = (int)strcspn(view.board, ".");
        view.board[first_empty] = 'X';
        rig_tap(chip, first_empty + 1);
        rig_run(chip, SIM_MS(250));
        assert_string_equal(rig_look(chip).board, view.board);
        rig_run(chip, SIM_MS(500));
        assert_string_not_equal(rig_look(chip).board, view.board);
    }
    assert_contains(rig_ask(chip, "panel"), "state=o-won mode=perfect");
    rig_finish(chip);
}

TEST(the_quiz_keeps_its_lamps_dark_until_the_answer)
{
    sim_chip *chip = rig_start_panel();
    rig_hold(chip, 3);
    rig_run(chip, RIG_SHOWING_MODE);
    sim_light light = rig_light_during(chip, SIM_MS(5000));
    assert_string_equal(rig_view_of(&light).lamps, "...");
    assert_contains(rig_ask(chip, "panel"), rig_view_of(&light).board);
    rig_tap(chip, 1);
    rig_run(chip, SIM_MS(10000));
    assert_string_not_equal(rig_look(chip).lamps, "...");
    rig_finish(chip);
}

static bool is_asleep(void *chip)
{
    const uint8_t *last = sim_flash(chip) + sim_program_counter(chip) - 2;
    return last[0] == 0x88 && last[1] == 0x95; // SLEEP
}

// Keeps the loop from running for about that long, with interrupts on.
static void stall(sim_chip *chip, unsigned ms)
{
    assert_true(sim_run_until(chip, SIM_MS(5), is_asleep, chip));
    uint16_t back = (uint16_t)(sim_program_counter(chip) / 2);
    uint16_t load_ms = (uint16_t)(0xE0A0 | (ms & 0xF0) << 4 | (ms & 0x0F));
    RIG_HANG(chip, 0x938F, 0x939F, 0x93AF, load_ms, // push r24, r25 and r26; ldi r26, ms
             0xEA80, 0xE09F, 0x9701, 0xF7F1,        // count r25:r24 down from 4,000
             0x95AA, 0xF7D1,                        // and again, r26 times
             0x91AF, 0x919F, 0x918F, 0x940C, back); // pop them, and jump back
}

TEST(a_press_outlasts_a_stall_that_fills_the_scan_queue)
{
    for (unsigned ms = 20; ms <= 50; ms++) {
        sim_chip *chip = rig_start();
        rig_run(chip, SIM_MS(30));
        stall(chip, ms);
        sim_set_buttons(chip, CELL(5), 0);
        rig_run(chip, SIM_MS(15));
        sim_set_buttons(chip, 0, 0);
        rig_run(chip, SIM_MS(70));
        assert_contains(rig_ask(chip, "panel"), "board=....X....");
        rig_finish(chip);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gestures_have_their_effect_within_30_ms),
        cmocka_unit_test(no_set_of_held_buttons_harms_a_pin_or_makes_a_ghost),
        cmocka_unit_test(a_stuck_button_does_not_block_the_others),
        cmocka_unit_test(a_hold_warns_at_one_second_and_acts_at_two),
        cmocka_unit_test(holding_9_fixes_the_board),
        cmocka_unit_test(two_people_play_a_duel),
        cmocka_unit_test(the_perfect_chip_answers_after_a_pause_and_beats_a_careless_player),
        cmocka_unit_test(the_quiz_keeps_its_lamps_dark_until_the_answer),
        cmocka_unit_test(a_press_outlasts_a_stall_that_fills_the_scan_queue),
    };
    return cmocka_run_group_tests_name("buttons, in simavr", tests, NULL, NULL);
}
