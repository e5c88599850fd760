// How the serial side and the panel share the one loop.
#include "firmware/firmware.h"
#include "hal/buttons.h"
#include "hal/uart.h"
#include "tests/support/boards.h"
#include "tests/support/device.h"

TEST(the_panel_catches_up_at_once_after_a_slow_command)
{
    device_power_on();
    for (const char *byte = "info\ninfo\n"; *byte; byte++)
        host_receive((uint8_t)*byte);
    host.baud = 1000000;
    host.ms += 7 * BUTTONS_SCAN_MS; // as if a search had taken that long
    while (!*device_replies())
        firmware_step();
    assert_false(buttons_scanned());

    host.ms += 7 * BUTTONS_SCAN_MS;
    firmware_step();
    assert_false(buttons_scanned());
}

static uint32_t longest_fast;

static void watch_the_watchdog(void)
{
    if (host.ms - host.watchdog_fed_ms > longest_fast)
        longest_fast = host.ms - host.watchdog_fed_ms;
}

TEST(a_long_reply_feeds_the_watchdog_and_runs_the_panel)
{
    device_power_on();
    device_send("baud 9600\n");
    device_wait(2000);
    host.on_millisecond = watch_the_watchdog;
    host.buttons = CELL(5);
    device_wait(50);
    host.buttons = 0;

    uint32_t began = host.ms;
    for (const char *byte = "help\n"; *byte; byte++)
        host_receive((uint8_t)*byte);
    while (uart_waiting())
        firmware_step();
    assert_in_range(host.ms - began, 600, 3000); // longer than the watchdog waits
    assert_in_range(longest_fast, 1, 20);
    assert_string_equal(lit_cells(), "....X....");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_panel_catches_up_at_once_after_a_slow_command),
        cmocka_unit_test(a_long_reply_feeds_the_watchdog_and_runs_the_panel),
    };
    return cmocka_run_group_tests_name("the loop, on the host", tests, NULL, NULL);
}
