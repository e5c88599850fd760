// The real image through resets and power-on: what is kept, and what must never be believed.
#include <stdlib.h>
#include <string.h>

#include "tests/support/rig.h"

#define FRESH_PANEL "ok board=......... state=x-to-move mode=edit"
#define RAM_SIZE    (SIM_RAM_END + 1 - SIM_RAM_START)

static void reset(sim_chip *chip)
{
    sim_reset(chip);
    assert_contains(rig_await_ready(chip), "cause=reset");
}

static void reset_holding(sim_chip *chip, int cell, sim_cycles duration)
{
    sim_set_buttons(chip, CELL(cell), 0);
    reset(chip);
    rig_press(chip, CELL(cell), duration);
}

TEST(the_board_and_the_mode_survive_a_reset_and_the_settings_do_not)
{
    sim_chip *chip = rig_start_panel();
    rig_hold(chip, 2);
    rig_tap(chip, 5);
    rig_tap(chip, 1);
    rig_ask(chip, "first o");
    rig_ask(chip, "watch on");
    rig_set_baud(chip, 9600);
    reset(chip);
    assert_string_equal(rig_look(chip).board, "X.XXXXXXX");
    rig_run(chip, RIG_SHOWING_MODE);
    assert_string_equal(rig_look(chip).board, "O...X....");
    assert_string_equal(rig_ask(chip, "first"), "ok first=x");
    assert_string_equal(rig_ask(chip, "watch"), "ok watch=off");
    rig_tap(chip, 9);
    assert_string_equal(rig_ask(chip, "panel"), "ok board=O...X...X state=o-to-move mode=duel");
    rig_finish(chip);
}

// A reset keeps only RAM. So to try one at every instruction, each new content of RAM is handed to
// a twin of the chip, and the twin is reset.
struct trial {
    sim_chip *chip, *twin;
    const char *old_board, *new_board;
    uint8_t ram[RAM_SIZE];
    unsigned old_seen, new_seen;
};

static bool try_a_reset(void *context)
{
    struct trial *tried = context;
    const uint8_t *ram = sim_data(tried->chip) + SIM_RAM_START;
    if (memcmp(tried->ram, ram, RAM_SIZE) == 0)
        return false;
    memcpy(tried->ram, ram, RAM_SIZE);
    memcpy(sim_data(tried->twin) + SIM_RAM_START, ram, RAM_SIZE);
    sim_reset(tried->twin);
    rig_await_ready(tried->twin);
    const char *board = rig_field(rig_ask(tried->twin, "panel"), "board");
    if (tried->new_seen == 0 && strcmp(board, tried->old_board) == 0) {
        tried->old_seen++;
    } else {
        assert_string_equal(board, tried->new_board);
        tried->new_seen++;
    }
    return false;
}

static struct trial try_resets(sim_chip *chip, sim_cycles duration, const char *from,
                               const char *to)
{
    struct trial tried = {.chip = chip, .twin = rig_start(), .old_board = from, .new_board = to};
    sim_run_until(chip, duration, try_a_reset, &tried);
    rig_finish(tried.twin);
    assert_true(tried.old_seen > 0);
    return tried;
}

TEST(a_reset_at_any_moment_of_a_change_leaves_the_old_board_or_the_new)
{
    sim_chip *chip = rig_start();
    rig_ask(chip, "panel XO.X..O..");
    rig_run_to(chip, rig_send(chip, "panel .XOO.X..X\n") - SIM_US(5));
    assert_true(try_resets(chip, SIM_MS(2), "XO.X..O..", ".XOO.X..X").new_seen > 0);
    sim_set_buttons(chip, CELL(1), 0);
    rig_run(chip, SIM_MS(60));
    sim_set_buttons(chip, 0, 0);
    assert_true(try_resets(chip, SIM_MS(30), ".XOO.X..X", "XXOO.X..X").new_seen > 0);
    rig_finish(chip);
}

// A reset button bounces, so the next reset may come while the firmware is still starting.
TEST(a_reset_at_any_moment_of_a_start_keeps_the_board)
{
    sim_chip *chip = rig_start();
    rig_ask(chip, "panel XO.X..O..");
    sim_reset(chip);
    try_resets(chip, SIM_MS(4), "XO.X..O..", "XO.X..O..");
    rig_finish(chip);
}

TEST(a_reset_at_any_moment_of_a_game_leaves_one_that_goes_on)
{
    sim_chip *chip = rig_start();
    for (unsigned ms = 0; ms < 900; ms += 23) {
        rig_ask(chip, "mode edit");
        rig_ask(chip, "mode perfect");
        rig_tap(chip, 1);
        rig_run(chip, SIM_MS(ms));
        reset(chip);
        rig_run(chip, RIG_SHOWING_MODE + SIM_MS(900));
        const char *panel = rig_ask(chip, "panel");
        assert_string_equal(panel, "ok board=X...O.... state=x-to-move mode=perfect");
    }
    rig_finish(chip);
}

TEST(noise_in_ram_and_eeprom_gives_a_working_device)
{
    sim_chip *chip = sim_new(rig_image("referee.elf"), NULL);
    unsigned short noise[3] = {0};
    for (uint32_t seed = 0; seed < 600; seed++) {
        for (int i = 0; i < SIM_EEPROM_SIZE; i++)
            sim_eeprom(chip)[i] = (uint8_t)(seed < 256 ? seed : (uint32_t)nrand48(noise));
        sim_power_on(chip, seed);
        if (seed < 256) // real SRAM often wakes up in a pattern
            memset(sim_data(chip) + SIM_RAM_START, (int)seed, RAM_SIZE);
        assert_contains(rig_await_ready(chip), "cause=reset");
        assert_string_equal(rig_ask(chip, "panel"), FRESH_PANEL);
        assert_string_equal(rig_ask(chip, "XXXOO...."), "valid");
        const uint8_t *setting = sim_eeprom(chip);
        if (setting[0] != 0xA1 || setting[1] > 1)
            assert_string_equal(rig_ask(chip, "leds"), "ok leds=bicolor stored=no");
        assert_string_equal(rig_ask(chip, "exhibit"), "ok exhibit=off");
    }
    assert_int_equal(sim_eeprom_writes(chip), 0);
    rig_finish(chip);
}

TEST(button_9_through_a_reset_switches_the_leds_for_good)
{
    sim_chip *chip = rig_start();
    reset_holding(chip, 9, SIM_MS(3000));
    unsigned writes = sim_eeprom_writes(chip);
    sim_power_on(chip, 7);
    rig_await_ready(chip);
    assert_string_equal(rig_ask(chip, "leds"), "ok leds=single");
    assert_string_equal(rig_ask(chip, "leds single"), "ok leds=single");
    reset_holding(chip, 9, SIM_MS(5500)); // too long: it is stuck
    assert_string_equal(rig_ask(chip, "leds"), "ok leds=single");
    assert_string_equal(rig_ask(chip, "panel"), FRESH_PANEL);
    assert_int_equal(sim_eeprom_writes(chip), writes);
    rig_finish(chip);
}

TEST(button_7_through_a_reset_makes_an_exhibit_that_outlasts_the_power)
{
    sim_chip *chip = rig_start();
    rig_ask(chip, "mode duel");
    reset_holding(chip, 7, SIM_MS(500));
    rig_run(chip, SIM_MS(50));
    sim_power_on(chip, 7);
    rig_await_ready(chip);
    rig_run(chip, RIG_SHOWING_MODE);
    rig_hold(chip, 1);
    rig_tap(chip, 5);
    rig_run(chip, SIM_MS(59800));
    assert_string_equal(rig_look(chip).board, "....X....");
    rig_run(chip, SIM_MS(700));
    assert_string_equal(rig_look(chip).board, "X........"); // the invitation
    assert_string_equal(rig_ask(chip, "panel"), "ok board=......... state=x-to-move mode=duel");
    rig_finish(chip);
}

TEST(a_reset_right_after_a_game_leaves_the_learner_its_reward)
{
    sim_chip *chip = rig_start();
    rig_ask(chip, "mode learn");
    for (int tap = 0; strstr(rig_ask(chip, "panel"), "-to-move"); tap++) {
        rig_run(chip, SIM_MS(20));
        if (strstr(rig_ask(chip, "panel"), "o-to-move"))
            rig_ask_about(chip, "tap", (char[]){(char)('1' + tap % 9), '\0'});
    }
    reset(chip);
    rig_run(chip, SIM_MS(1000));
    sim_power_on(chip, 7);
    rig_await_ready(chip);
    assert_string_not_equal(rig_field(rig_ask(chip, "beads ........."), "beads"), "4,4,4");
    rig_finish(chip);
}

TEST(button_1_through_a_reset_starts_the_wiring_test)
{
    sim_chip *chip = rig_start();
    reset_holding(chip, 1, SIM_MS(500));
    sim_light light = rig_light_during(chip, SIM_MS(20000));
    assert_string_equal(rig_view_of(&light).board, "*********");
    assert_string_equal(rig_view_of(&light).lamps, "IPF");
    assert_contains(rig_ask(chip, "panel"), "mode=test");
    sim_set_buttons(chip, CELL(6), RIG_BOUNCE);
    assert_contains(rig_line(chip, SIM_MS(100)), "6");
    struct rig_view view = rig_look(chip);
    assert_string_equal(view.board, view.board[5] == 'O' ? ".....O..." : ".....X...");
    sim_set_buttons(chip, 0, 0);
    reset(chip);
    assert_contains(rig_ask(chip, "panel"), "mode=edit");
    rig_finish(chip);
}

TEST(another_button_down_at_a_reset_does_nothing)
{
    sim_chip *chip = rig_start();
    rig_ask(chip, "panel X........");
    reset_holding(chip, 5, SIM_MS(100));
    reset_holding(chip, 5, SIM_MS(3000));
    assert_string_equal(rig_look(chip).board, "X........");
    rig_tap(chip, 5);
    assert_string_equal(rig_look(chip).board, "X...X....");
    rig_finish(chip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_and_the_mode_survive_a_reset_and_the_settings_do_not),
        cmocka_unit_test(a_reset_at_any_moment_of_a_change_leaves_the_old_board_or_the_new),
        cmocka_unit_test(a_reset_at_any_moment_of_a_start_keeps_the_board),
        cmocka_unit_test(a_reset_at_any_moment_of_a_game_leaves_one_that_goes_on),
        cmocka_unit_test(noise_in_ram_and_eeprom_gives_a_working_device),
        cmocka_unit_test(button_9_through_a_reset_switches_the_leds_for_good),
        cmocka_unit_test(button_7_through_a_reset_makes_an_exhibit_that_outlasts_the_power),
        cmocka_unit_test(a_reset_right_after_a_game_leaves_the_learner_its_reward),
        cmocka_unit_test(button_1_through_a_reset_starts_the_wiring_test),
        cmocka_unit_test(another_button_down_at_a_reset_does_nothing),
    };
    return cmocka_run_group_tests_name("resets, in simavr", tests, NULL, NULL);
}
