// Too much input, or the wrong kind, in simavr. Each time the panel keeps working, the output dies
// down, and the next good line gets its answer.
#include <stdio.h>
#include <string.h>

#include "tests/firmware/faults/listen.h"
#include "tests/support/replies.h"

#define SHORTEST_TAP SIM_MS(40)

// With one LED lit, to watch through the flood.
static sim_chip *start(bool console, uint32_t baud)
{
    sim_chip *chip = rig_start();
    rig_set_baud(chip, baud);
    rig_ask(chip, "panel X........");
    rig_ask(chip, console ? "console on" : "console off");
    rig_run(chip, SIM_MS(200));
    return chip;
}

static void send_many(sim_chip *chip, const char *text, unsigned times)
{
    while (times--)
        rig_send(chip, text);
}

// Taps while the input is still coming or waiting, and returns all the output.
static const char *tap_throughout(sim_chip *chip)
{
    sim_take_light(chip);
    for (int cell = 2; cell <= 4; cell++)
        rig_press(chip, CELL(cell), SHORTEST_TAP);
    sim_light light = sim_take_light(chip);
    rig_assert_even(light.x[0], light.duration);
    assert_string_equal(rig_look(chip).board, "XXXX.....");
    return listen_until_quiet(chip);
}

static void finish(sim_chip *chip)
{
    assert_recovered(chip);
    rig_finish(chip);
}

static void flood_of_commands(bool console)
{
    static const char *const commands[] = {"?\n", "why\n", "best .........\n", "fix OOOOOOOOO\n"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        sim_chip *chip = start(console, SIM_DEFAULT_BAUD);
        // Padded, so that a full window holds a few commands and not a hundred.
        char line[32];
        snprintf(line, sizeof line, "%30s", commands[i]);
        send_many(chip, line, 100);
        const char *output = tap_throughout(chip);
        assert_int_equal(verdicts_in(output), 0);
        unsigned refused = occurrences(output, "error damaged");
        assert_int_equal(occurrences(output, "error "), refused);
        // Either every command is answered, or the loss is owned up to.
        assert_int_equal(occurrences(replies_in(output), "ok") < 100, refused > 0);
        assert_int_equal(info_field(chip, "lost") > 0, refused > 0);
        finish(chip);
    }
}

TEST(a_flood_of_long_replies_and_searches)
{
    flood_of_commands(false);
}

TEST(the_same_flood_in_the_console)
{
    flood_of_commands(true);
}

static void line_without_end(bool console, unsigned kilobytes)
{
    sim_chip *chip = start(console, 500000);
    send_many(chip, "XO.XO.XO", 128 * kilobytes);
    const char *output = tap_throughout(chip);
    assert_string_equal(replies_in(output), "");
    assert_in_range(strlen(output), 1, 1000);
    if (!console)
        assert_int_equal(occurrences(output, "\n"), 1); // the note that says what is awaited
    rig_send(chip, "\n");
    assert_string_equal(replies_in(listen_until_quiet(chip)), "error too-long");
    finish(chip);
}

TEST(a_megabyte_with_no_line_end)
{
    line_without_end(false, 1024);
}

TEST(a_line_without_end_in_the_console)
{
    line_without_end(true, 16);
}

static void paste(const char *board, uint32_t baud)
{
    sim_chip *chip = start(true, baud);
    send_many(chip, board, 400);
    assert_int_equal(verdicts_in(tap_throughout(chip)), 400);
    assert_int_equal(info_field(chip, "lost"), 0);
    finish(chip);
}

TEST(a_file_pasted_into_the_console_loses_nothing)
{
    paste("XXXOO...O\r", SIM_DEFAULT_BAUD);
    paste("x,x,x,o,o,,,,o\r", 250000);
    paste("XXXOO...O\r", 500000);
    paste("XXX\rOO.\r..O\r", 500000);
}

// Each line is longer than its error's code, so none may be lost.
static void file_of_wrong_lines(bool console)
{
    sim_chip *chip = start(console, SIM_DEFAULT_BAUD);
    send_many(chip, "x,x,x,o,o,b,b,b,b,true\r\nDear Sir or Madam,\r\nX X X O O . . . . .\r\n", 60);
    const char *output = tap_throughout(chip);
    assert_int_equal(occurrences(output, "error cell"), 60);
    assert_int_equal(occurrences(output, "error command"), 60);
    assert_int_equal(occurrences(output, "error length"), 60);
    assert_int_equal(info_field(chip, "lost"), 0);
    finish(chip);
}

TEST(a_file_in_which_every_line_is_wrong)
{
    file_of_wrong_lines(false);
    file_of_wrong_lines(true);
}

TEST(wrong_lines_that_are_shorter_than_their_errors)
{
    sim_chip *chip = start(false, SIM_DEFAULT_BAUD);
    send_many(chip, "XXXO\nXO\n", 400);
    const char *output = tap_throughout(chip);
    assert_contains(output, "error damaged");
    assert_int_equal(verdicts_in(output), 0);
    finish(chip);
}

// `check` shows that the noise was never taken for a board.
TEST(the_wrong_baud_rate)
{
    static const uint32_t rates[] = {9600, 19200, 38400, 57600, 74880, 230400, 250000, 1000000};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        sim_chip *chip = start(i % 2, SIM_DEFAULT_BAUD);
        sim_set_baud(chip, rates[i]);
        send_many(chip, "XXXOO....\r\nO..\r\n...\r\n...\r\nhelp\r\n", 6);
        sim_set_baud(chip, SIM_DEFAULT_BAUD);
        assert_int_equal(verdicts_in(listen_until_quiet(chip)), 0);

        rig_send(chip, "\n");
        assert_int_equal(verdicts_in(listen_until_quiet(chip)), 0);
        assert_contains(replies_to(chip, "check\n"), "board=X........");
        assert_true(info_field(chip, "lost") > 0);
        assert_string_equal(replies_in(tap_throughout(chip)), "");
        finish(chip);
    }
}

// What ModemManager tries on a new port: AT commands, then a Qualcomm frame with no line end.
TEST(a_modem_probe)
{
    for (int console = 0; console < 2; console++) {
        sim_chip *chip = start(console, SIM_DEFAULT_BAUD);
        send_many(chip, "AT\r", 3);
        rig_send(chip, "AT+GCAP\r");
        sim_send(chip, "\x7e\x00\x78\xf0\x7e", 5);
        assert_string_equal(replies_in(tap_throughout(chip)),
                            "error command|error command|error command|error command");
        rig_send(chip, "\n");
        assert_string_equal(replies_in(listen_until_quiet(chip)), "error command");
        finish(chip);
    }
}

// The tap starts at each moment in turn, from the end of the requests until the work is done.
static void tap_during(const char *requests, uint32_t baud, unsigned busy_ms)
{
    sim_chip *chip = start(false, baud);
    for (unsigned ms = 0; ms < busy_ms; ms += 7) {
        rig_ask(chip, "panel X........");
        rig_run_to(chip, rig_send(chip, requests) + SIM_MS(ms));
        rig_press(chip, CELL(2), SHORTEST_TAP);
        if (!strstr(replies_to(chip, "panel\n"), "board=XX......."))
            fail_msg("a tap %u ms after these is lost:\n%s", ms, requests);
    }
    finish(chip);
}

TEST(a_tap_during_searches)
{
    tap_during("best .........\nbest .........\nbest .........\n", SIM_DEFAULT_BAUD, 50);
    tap_during("fix OOOOOOOOO\nfix\nfix\nfix\nfix\n", SIM_DEFAULT_BAUD, 30);
}

// A new rate has to wait until the replies before it have left.
TEST(a_tap_while_the_rate_changes)
{
    tap_during("info\nbaud 9600\n", 9600, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_of_long_replies_and_searches),
        cmocka_unit_test(the_same_flood_in_the_console),
        cmocka_unit_test(a_megabyte_with_no_line_end),
        cmocka_unit_test(a_line_without_end_in_the_console),
        cmocka_unit_test(a_file_pasted_into_the_console_loses_nothing),
        cmocka_unit_test(a_file_in_which_every_line_is_wrong),
        cmocka_unit_test(wrong_lines_that_are_shorter_than_their_errors),
        cmocka_unit_test(the_wrong_baud_rate),
        cmocka_unit_test(a_modem_probe),
        cmocka_unit_test(a_tap_during_searches),
        cmocka_unit_test(a_tap_while_the_rate_changes),
    };
    return cmocka_run_group_tests_name("floods and noise, in simavr", tests, NULL, NULL);
}
