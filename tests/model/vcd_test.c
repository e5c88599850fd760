// The trace shows each pin under its own name, and a contact's bounce.
#include <stdlib.h>

#include "board/model/vcd.h"
#include "tests/model/puppet.h"

static char *text;
static size_t size;
static FILE *file;

static int set_up(void **state)
{
    puppet_set_up(state);
    file = open_memstream(&text, &size);
    sim_vcd_start(puppet, file);
    return 0;
}

static int tear_down(void **state)
{
    puppet_tear_down(state);
    fclose(file);
    free(text);
    return 0;
}

struct signal {
    int changes;
    bool high;
    long changed_us; // last
};

static struct signal signal_named(const char *name)
{
    assert_true(sim_vcd_flush(puppet));
    char declared[32];
    snprintf(declared, sizeof declared, " %s $end", name);
    assert_contains(text, declared);
    char code = strstr(text, declared)[-1];
    struct signal signal = {.changes = -1};
    long tick = -1;
    for (const char *line = strstr(text, "#0\n"); *line; line = strchr(line, '\n') + 1) {
        if (*line == '#') {
            assert_true(strtol(line + 1, NULL, 10) > tick);
            tick = strtol(line + 1, NULL, 10);
        } else if (line[1] == code) {
            signal = (struct signal){signal.changes + 1, *line == '1', tick / 10};
        }
    }
    return signal;
}

TEST(each_pin_has_its_own_name)
{
    // From bit 0 of port B, of port C, and from bit 2 of port D.
    static const char *const names[3][6] = {
        {"LED_ROW_1", "LED_ROW_2", "LED_ROW_3", "LAMP_IMPOSSIBLE", "LAMP_IN_PLAY", "LAMP_FINAL"},
        {"BUTTON_ROW_1", "BUTTON_ROW_2", "BUTTON_ROW_3", "BUTTON_COLUMN_1", "BUTTON_COLUMN_2",
         "BUTTON_COLUMN_3"},
        {"X_COLUMN_1", "X_COLUMN_2", "X_COLUMN_3", "O_COLUMN_1", "O_COLUMN_2", "O_COLUMN_3"},
    };
    static const uint8_t directions[] = {DDRB, DDRC, DDRD};
    for (int port = 0; port < 3; port++) {
        poke(directions[port], 0xFF);
        for (int high = 0; high < 6; high++) {
            poke(directions[port] + 1, (uint8_t)((port == 2 ? 4 : 1) << high));
            for (int pin = 0; pin < 6; pin++)
                assert_int_equal(signal_named(names[port][pin]).high, pin == high);
        }
    }
}

TEST(a_contact_chatters_for_its_bounce_and_then_stays)
{
    poke(PORTC, 0x38);
    poke(DDRC, 0x02);
    long pressed_us = (long)(sim_now(puppet) / SIM_US(1));
    sim_set_buttons(puppet, CELL(6), SIM_MS(5));
    rig_run(puppet, SIM_MS(20));
    struct signal column = signal_named("BUTTON_COLUMN_3");
    assert_in_range(column.changes, 30, 70);
    assert_in_range(column.changed_us - pressed_us, 4500, 5050);
    assert_false(column.high);
    assert_int_equal(signal_named("BUTTON_COLUMN_2").changes, 0);
}

TEST(a_frame_that_is_broken_off_leaves_the_line_high)
{
    sim_send(puppet, "\0", 1);
    rig_run(puppet, SIM_US(40));
    assert_false(signal_named("RX").high);
    sim_stop_sending(puppet);
    assert_true(signal_named("RX").high);
    rig_run(puppet, SIM_MS(1));
    assert_int_equal(signal_named("RX").changes, 2);
}

int main(void)
{
#define TRACED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TRACED(each_pin_has_its_own_name),
        TRACED(a_contact_chatters_for_its_bounce_and_then_stays),
        TRACED(a_frame_that_is_broken_off_leaves_the_line_high),
    };
    return cmocka_run_group_tests_name("the trace", tests, NULL, NULL);
}
