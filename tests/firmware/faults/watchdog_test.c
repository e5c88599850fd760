// A hung main loop in simavr, made by sending the chip into a loop in its unused flash.
#include <string.h>

#include "tests/firmware/faults/files.h"
#include "tests/firmware/faults/listen.h"
#include "tests/support/replies.h"

#define KEPT_PANEL "ok board=O...X.... state=x-to-move mode=duel"

static void assert_restarts(sim_chip *chip)
{
    sim_cycles hung = sim_now(chip);
    assert_contains(rig_await_ready(chip), "cause=watchdog");
    assert_true(sim_now(chip) - hung <= SIM_MS(2000));
}

static sim_chip *start_a_game(void)
{
    sim_chip *chip = rig_start();
    rig_ask(chip, "mode duel");
    rig_tap(chip, 5);
    rig_tap(chip, 1);
    return chip;
}

// Each rig_finish checks that there was no true watchdog reset, which would trap ATmegaBOOT.
TEST(each_hang_restarts_without_a_reset_and_keeps_the_board)
{
    sim_chip *chip = start_a_game();
    for (int round = 0; round < 2; round++) {
        rig_ask(chip, "first o");
        rig_set_baud(chip, 9600);
        RIG_HANG(chip, RIG_SEI);
        assert_restarts(chip);
        rig_run(chip, RIG_SHOWING_MODE);
        assert_string_equal(rig_look(chip).board, "O...X....");
        assert_string_equal(rig_ask(chip, "panel"), KEPT_PANEL);
        assert_recovered(chip);
    }
    rig_tap(chip, 9);
    assert_string_equal(rig_look(chip).board, "O...X...X");

    sim_reset(chip);
    assert_contains(rig_await_ready(chip), "cause=reset");
    rig_finish(chip);
}

TEST(a_hang_in_the_middle_of_other_work)
{
    sim_chip *chip = start_a_game();
    static const char *const requests[] = {"help\n", "census\n", "leds single\nleds bicolor\n"};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        rig_run_to(chip, rig_send(chip, requests[i]) + SIM_US(500));
        RIG_HANG(chip, RIG_SEI);
        assert_restarts(chip);
        assert_string_equal(rig_ask(chip, "panel"), KEPT_PANEL);
        assert_recovered(chip);
    }
    rig_finish(chip);
}

// The sender goes on, so the first byte after the restart can be any of a grid's.
TEST(a_restart_at_every_position_of_a_file_shifts_no_rows)
{
    sim_chip *chip = rig_start();
    for (const struct file *file = files; file->name; file++) {
        for (const char *rest = file->board; *rest; rest++) {
            RIG_HANG(chip, RIG_SEI);
            assert_restarts(chip);
            rig_send(chip, rest);
            rig_send(chip, file->board);
            rig_send(chip, file->board);
            const char *output = listen_until_quiet(chip);
            if (strstr(output, "yes\r\n") || strstr(output, "invalid")) {
                fail_msg("%s, from byte %td: %s", file->name, rest - file->board,
                         replies_in(output));
            }
        }
    }
    rig_finish(chip);
}

// Here the watchdog's interrupt can't run, so its reset is the last resort.
TEST(a_hang_with_interrupts_off_ends_in_a_true_reset)
{
    sim_chip *chip = start_a_game();
    RIG_HANG(chip, RIG_CLI);
    assert_restarts(chip);
    assert_string_equal(rig_ask(chip, "panel"), KEPT_PANEL);
    assert_recovered(chip);
    assert_int_equal(sim_usage_of(chip).watchdog_resets, 1);
    sim_free(chip);
}

TEST(long_work_at_the_slowest_rate_is_no_hang)
{
    sim_chip *chip = rig_start();
    rig_set_baud(chip, 9600);
    rig_send(chip, "help\nbest .........\ncensus\n");
    const char *reply = "";
    while (!strstr(reply, "ok boards=")) {
        reply = rig_line(chip, SIM_MS(10000));
        assert_non_null(reply);
        assert_true(reply[0] == '#' || !strncmp(reply, "ok", 2));
    }
    assert_recovered(chip);
    rig_finish(chip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hang_restarts_without_a_reset_and_keeps_the_board),
        cmocka_unit_test(a_hang_in_the_middle_of_other_work),
        cmocka_unit_test(a_restart_at_every_position_of_a_file_shifts_no_rows),
        cmocka_unit_test(a_hang_with_interrupts_off_ends_in_a_true_reset),
        cmocka_unit_test(long_work_at_the_slowest_rate_is_no_hang),
    };
    return cmocka_run_group_tests_name("the watchdog, in simavr", tests, NULL, NULL);
}
