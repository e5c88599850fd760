// Commands and the sentences of errors, on the host.
#include <stdio.h>
#include <stdlib.h>

#include "firmware/firmware.h"
#include "firmware/panel/panel.h"
#include "firmware/reader/command_table.h"
#include "hal/uart.h"
#include "tests/support/boards.h"
#include "tests/support/device.h"
#include "tests/support/replies.h"

static const char *last_reply(const char *input)
{
    device_power_on();
    device_send(input);
    const char *replies = device_replies();
    return strrchr(replies, '|') ? strrchr(replies, '|') + 1 : replies;
}

TEST(a_board_that_is_left_out_is_the_one_last_seen)
{
    static const char *const cases[][2] = {
        {"check\n", "board=........."},
        {"XO.\n...\n..X\ncheck\n", "board=XO......X"},
        {"path XO.......\nfix\n", "board=XO......."},
        {"XO.......\ntap 9\ncheck\n", "board=........X"},
        {"tap 9\nXO.......\npanel\nhold 8\ncheck\n", "board=XO......."},
        {"XO.......\ncheck XXX\ncheck\n", "board=XO......."},
        {"XO.......\nmode quiz\ncheck\n", "board=XO......."},
        {"example draw\nbest\n", "result=draw plies=0 moves=none"},
        {"first o\nO........\ncheck\n", "state=x-to-move"},
        {"first o\npanel X........\ncheck\n", "state=o-to-move"}, // on the panel X starts
        {"O........\nfirst o\ncheck\n", "state=x-to-move"},
        {"tap 1\nfirst o\ncheck\n", "state=o-to-move"},
        {"first o\nexample x-won\n", "state=x-won"},
        {"OO.......\nbest\n", "error unreachable"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(last_reply(cases[i][0]), cases[i][1]);
}

TEST(a_count_names_its_own_board_though_the_panel_changes_meanwhile)
{
    device_power_on();
    for (const char *byte = "games .........\n"; *byte; byte++)
        host_receive((uint8_t)*byte);
    while (uart_waiting())
        firmware_step();
    assert_string_equal(device_replies(), "");
    panel_tap(CELL(5));
    device_send("check\n");
    const char *replies = device_replies();
    assert_contains(replies, "ok board=......... games=255168 ");
    assert_contains(replies, "|ok board=....X.... "); // the panel's is now the board last seen
}

// Sends the rest while `train` is at work. Returns the replies after its own.
static const char *interrupt_training(const char *rest)
{
    device_power_on();
    for (const char *byte = "train 10000 perfect\n"; *byte; byte++)
        host_receive((uint8_t)*byte);
    for (int step = 0; step < 50; step++)
        firmware_step();
    while (*rest)
        host_receive((uint8_t)*rest++);
    device_wait(4000);

    const char *replies = device_replies();
    assert_memory_equal(replies, "ok games=", strlen("ok games="));
    assert_in_range(strtoul(replies + strlen("ok games="), NULL, 10), 1, 60);
    return strchrnul(replies, '|');
}

TEST(ctrl_c_stops_training_and_loses_no_input)
{
    assert_string_equal(interrupt_training("XXXOO....\nhalf a li\x03"
                                           "first\n"),
                        "|valid|ok first=x");

    // It also works when the queue is too full to take it.
    char crowd[UART_WINDOW + 2] = "";
    memset(crowd, ' ', UART_WINDOW);
    crowd[UART_WINDOW] = '\x03';
    assert_string_equal(interrupt_training(crowd), "|error damaged");
}

TEST(help_fits_a_screen_and_leads_with_what_a_person_wants)
{
    device_power_on();
    device_send("help\n");
    const char *help = device_output();
    assert_in_range(occurrences(help, "\n"), 1, 22);
    assert_memory_equal(help, "# Write a board", strlen("# Write a board"));
    assert_contains(help, "(yes, no)\r\n# why [B]");
    assert_contains(help, "verdict\r\n# play [MODE]");
    assert_contains(help, "help all");
}

TEST(wrong_arguments_are_refused)
{
    static const char *const lines[] = {
        "tap\n",
        "tap 0\n",
        "tap 05\n",
        "hold 1 2\n",
        "tap 65541\n",
        "census now\n",
        "mode chess\n",
        "mode duel 1\n",
        "mode quiz 0\n",
        "mode quiz 65536\n",
        "mode quiz 1 2\n",
        "mode quiz 9999999\n",
        "mode quiz one\n",
        "help end\n",
        "watch on off\n",
        "example won\n",
        "leds singles\n",
        "leds singl\n",
        "baud 11520\n",
        "census 10\n",
        "census 5 5\n",
        "train\n",
        "train 5\n",
        "train 0 random\n",
        "train 10001 perfect\n",
        "train perfect\n",
        "train 5 easy\n",
        "train 5 random 1\n",
        "forget all\n",
        "crc 1\n",
        "play chess\n",
        "play easy 1\n",
        "mode quiz 65540\n",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_string_equal(last_reply(lines[i]), "error argument");
    assert_contains(last_reply("MODE Quiz 65535\n"), "mode=quiz");
}

TEST(an_error_names_its_cause_and_its_cure)
{
    static const char *const cases[][2] = {
        {"XXXOO...\n", "length 8 cells, expected 9; write . for an empty cell"},
        {"X\n", "length 1 cell, expected 3 or 9; write . for an empty cell"},
        {"why X   O   X\n", "length 3 cells, expected 9; write . for an empty cell"},
        {"XXXOO..Z.\n", "cell \"Z\" at position 8 is no cell; write X, O or . (empty)"},
        {"fix XX\xC3\x97O\n",
         "cell \"\\xC3\\x97\" at position 3 is no cell; write X, O or . (empty)"},
        {"XX\x1b]O\a\n", "cell \"\\x1B\" at position 3 is no cell; write X, O or . (empty)"},
        {"%s%n\a is a long line of text\n",
         "command \"%s%n\\x07 is a long ...\" is no command and no board; send help"},
        {"clear\n", "command \"clear\" is no command; hold 5 clears the board"},
        {" Undo 2\n", "command \"Undo\" is no command; panel B sets the board to B"},
        {"new XXXOO....\n", "cell \"new\" is no command; hold 5 clears the board"},
        {"quit\n", "command \"quit\" is no command; console off ends the console, and the "
                   "terminal has its own key to quit"},
        {"train 5\n", "argument train takes random, perfect or careful, after a number of games "
                      "from 1 to 10000"},
        {"first z\n", "argument first takes x, o or any"},
        {"X..\n...\nend\n", "grid only 2 of 3 rows came; send the whole grid again"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char expected[200];
        snprintf(expected, sizeof expected, "error %s\r\n", cases[i][1]);
        device_power_on();
        device_send(cases[i][0]);
        assert_string_equal(device_output(), expected);
    }
}

TEST(help_has_an_example_of_each_command_and_it_works)
{
#define NAME(name, ...) #name,
    static const char *const names[] = {COMMANDS(NAME)};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char line[100];
        device_power_on();
        device_send("? all\n");
        snprintf(line, sizeof line, "\n# %s ", names[i]);
        assert_contains(device_output(), line);

        snprintf(line, sizeof line, "help %s\n", names[i]);
        device_send(line);
        const char *example = strstr(device_output(), "# Example: ");
        assert_non_null(example);
        assert_int_equal(sscanf(example, "# Example: %90[^\r]", line), 1);
        assert_memory_equal(line, names[i], strlen(names[i]));
        device_send(line);
        device_send("\n");
        assert_memory_equal(device_replies(), "ok", 2);
    }
}

TEST(a_reset_returns_every_setting_but_leds)
{
    device_power_on();
    device_send("first any\nwatch on\nbaud 9600\nleds single\nconsole on\n");
    assert_int_equal(host.baud, 9600);
    device_reset();
    device_send("first\nwatch\nbaud\nleds\nconsole\n");
    assert_string_equal(device_replies(),
                        "ok first=x|ok watch=off|ok baud=115200|ok leds=single|ok console=off");
    assert_int_equal(host.baud, 115200);
}

TEST(leds_is_written_only_when_it_changes)
{
    device_power_on();
    device_send("leds bicolor\n");
    assert_int_equal(host.eeprom_writes, 0);
    device_send("leds single\nleds single\nleds bicolor\n");
    assert_int_equal(host.eeprom_writes, 2);
}

TEST(a_watchdog_restart_is_named_and_trusts_no_rows)
{
    device_power_on();
    host.watchdog_expired = true;
    device_reset();
    assert_contains(device_output(), "cause=watchdog\r\n");
    device_send("\n...\n...\nX..\n\nX..\n...\n...\n");
    assert_string_equal(device_replies(), "error grid|yes");
}

TEST(examples_repeat_for_a_script_but_not_for_a_person)
{
    char boards[3][100];
    for (unsigned i = 0; i < 3; i++) {
        device_power_on();
        device_wait(i == 2 ? 1500 : 100 * i);
        device_send("example too-many-x\n");
        snprintf(boards[i], sizeof boards[i], "%s", device_replies());
    }
    assert_string_equal(boards[0], boards[1]);
    assert_string_not_equal(boards[0], boards[2]);
}

TEST(no_line_of_any_reason_is_wider_than_a_terminal)
{
    device_power_on();
    for (int index = 0; index < TREE_BOARDS; index += 7) {
        device_send("why ");
        device_send(tree_at(index, 'X')->cells);
        device_send("\n");
        for (const char *line = device_output(); *line; line = strchr(line, '\n') + 1)
            assert_in_range(strcspn(line, "\r"), 1, 78);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_that_is_left_out_is_the_one_last_seen),
        cmocka_unit_test(a_count_names_its_own_board_though_the_panel_changes_meanwhile),
        cmocka_unit_test(ctrl_c_stops_training_and_loses_no_input),
        cmocka_unit_test(help_fits_a_screen_and_leads_with_what_a_person_wants),
        cmocka_unit_test(wrong_arguments_are_refused),
        cmocka_unit_test(an_error_names_its_cause_and_its_cure),
        cmocka_unit_test(help_has_an_example_of_each_command_and_it_works),
        cmocka_unit_test(a_reset_returns_every_setting_but_leds),
        cmocka_unit_test(leds_is_written_only_when_it_changes),
        cmocka_unit_test(a_watchdog_restart_is_named_and_trusts_no_rows),
        cmocka_unit_test(examples_repeat_for_a_script_but_not_for_a_person),
        cmocka_unit_test(no_line_of_any_reason_is_wider_than_a_terminal),
    };
    return cmocka_run_group_tests_name("commands, on the host", tests, NULL, NULL);
}
