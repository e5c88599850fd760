// A port that isn't `raw -echo` sends the device's output back to it. That must never start a loop.
#include <string.h>

#include "tests/firmware/faults/listen.h"
#include "tests/support/replies.h"

static const struct port {
    const char *name;
    bool cooked; // echoes CR and LF each as CRLF, and a backspace as ^H, as Linux does at first
    unsigned late_ms; // a USB bridge hands bytes over in batches
} ports[] = {
    {"raw", false, 0},
    {"raw and late", false, 16},
    {"cooked", true, 0},
    {"cooked and late", true, 16},
};

static const struct port *port;
static sim_chip *chip;

static void echo(char byte)
{
    if (port->cooked && (byte == '\r' || byte == '\n'))
        rig_send(chip, "\r\n");
    else if (port->cooked && byte == '\b')
        rig_send(chip, "^H");
    else
        sim_send(chip, &byte, 1);
}

// Sends the text, and echoes until the device has been quiet for longer than any of its timers.
static const char *converse(const char *text)
{
    static char output[8192];
    size_t size = 0;
    rig_send(chip, text);
    for (sim_byte byte; sim_receive(chip, SIM_MS(2 * LONG_QUIET_MS), &byte);) {
        rig_run(chip, SIM_MS(port->late_ms));
        do {
            output[size] = '\0';
            if (size == sizeof output - 1)
                fail_msg("%s: the output doesn't die down: %s", port->name, output + size - 300);
            output[size++] = (char)byte.value;
            echo((char)byte.value);
        } while (sim_receive(chip, 0, &byte));
    }
    output[size] = '\0';
    return output;
}

static void expect(const char *text, const char *replies)
{
    const char *output = converse(text);
    if (strcmp(replies_in(output), replies) != 0)
        fail_msg("%s: \"%s\" got \"%s\", not \"%s\"", port->name, text, output, replies);
}

static void on_each_port(void (*scene)(void))
{
    for (port = ports; port < ports + COUNT_OF(ports); port++) {
        chip = sim_new(rig_image("referee.elf"), NULL);
        expect("", "");
        scene();
        rig_tap(chip, 5);
        expect("", "");
        expect("XXXOO....\nconsole\n", "valid|ok console=off");
        expect("panel\n", "ok board=....X.... state=o-to-move mode=edit");
        rig_finish(chip);
    }
}

static void replies_notes_and_events(void)
{
    expect("XXXOO...O\n", "invalid");
    expect("why\n", "ok board=XXXOO...O state=o-moved-after-x-won cells=1,2,3");
    expect("X..\n...\n...\nO..\n...\n...\n", "yes|no");
    expect("hello\n", "error command");
    expect("watch on\n", "ok watch=on");
}

// Its echo overflows the buffer while it is still being printed.
static void a_reply_longer_than_the_window(void)
{
    const char *output = converse("help\n");
    assert_contains(output, "\nok\r\n");
    assert_int_equal(verdicts_in(output), 0);
    assert_int_equal(occurrences(output, "error "), occurrences(output, "error damaged"));
}

// The note that says what is awaited comes back into the open line, and spoils it.
static void open_lines_and_grids(void)
{
    assert_int_equal(verdicts_in(converse("XXXOO")), 0);
    assert_int_equal(occurrences(converse("X..\n"), "\n"), 1);
    expect("end\n", "error grid");
}

static void console_by_command(void)
{
    const char *output = converse("console on\n");
    assert_contains(output, "ok console=on");
    assert_int_equal(verdicts_in(output), 0);
}

static void console_by_enter(void)
{
    expect("\r", "");
}

// The echo begins while the console is on, as when a terminal program quits and `cat` takes over.
static void console_already_on(void)
{
    rig_ask(chip, "console on");
    listen_until_quiet(chip);
    assert_contains(converse("XXXOO.Z\x7f...\r"), "\nvalid\r\n");
}

TEST(echo_with_the_console_off)
{
    on_each_port(replies_notes_and_events);
    on_each_port(a_reply_longer_than_the_window);
    on_each_port(open_lines_and_grids);
}

TEST(echo_turns_the_console_off)
{
    on_each_port(console_by_command);
    on_each_port(console_by_enter);
    on_each_port(console_already_on);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(echo_with_the_console_off),
        cmocka_unit_test(echo_turns_the_console_off),
    };
    return cmocka_run_group_tests_name("a port that echoes, in simavr", tests, NULL, NULL);
}
