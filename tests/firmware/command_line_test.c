// What the PC programs and the page learn about a line from the command table.
#include "firmware/reader/command_line.h"

#include "tests/support/cmocka.h"
#include "tests/support/device.h"

static struct command_line line;

static bool is_command(const char *text)
{
    return command_line_read(&line, text, strlen(text));
}

TEST(only_one_line_that_starts_with_a_name_is_a_command)
{
    static const char *const others[] = {"", "XXXOO....", "5", "end", "# why", "whys", "why\nwhy"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_false(is_command(others[i]));
    assert_true(is_command("\"Why\",X,.,.,.,.,.,.,.,O"));
    assert_int_equal(line.command, COMMAND_why);
    assert_true(line.is_valid && line.given);
    assert_int_equal(line.board.x, CELL(1));
    assert_int_equal(line.board.o, CELL(9));
}

TEST(it_is_valid_just_when_the_device_takes_its_arguments)
{
    static const char *const lines[] = {
        "why",     "why XXX",     "why not",     "tap",         "tap 9",          "tap 10",
        "first o", "first name",  "score",       "score 3",     "train 1 random", "train station",
        "mode",    "mode quiz 7", "mode quiz 0", "mode easy 7", "help all",       "help me",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        device_power_on();
        device_send(lines[i]);
        device_send("\n");
        device_wait(3000);
        assert_true(is_command(lines[i]));
        assert_int_equal(line.is_valid, !strncmp(device_replies(), "ok", 2));
    }
}

static bool changes_device(const char *text)
{
    assert_true(is_command(text));
    return command_changes_device(line.command, line.given);
}

TEST(some_commands_change_the_device_only_with_an_argument)
{
    assert_false(changes_device("why XXXOO...."));
    assert_false(changes_device("first o"));
    assert_false(changes_device("mode"));
    assert_true(changes_device("mode easy"));
    assert_true(changes_device("panel XXX")); // the cable might mend it
    assert_true(changes_device("forget"));
    assert_true(changes_device("play"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_one_line_that_starts_with_a_name_is_a_command),
        cmocka_unit_test(it_is_valid_just_when_the_device_takes_its_arguments),
        cmocka_unit_test(some_commands_change_the_device_only_with_an_argument),
    };
    return cmocka_run_group_tests_name("a line as a command", tests, NULL, NULL);
}
