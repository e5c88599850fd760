// The debugger's port, packet by packet. `make test-debug` tries it with gdb itself.
#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "board/model/debugger.h"
#include "tests/model/puppet.h"

#define PATIENCE 100000 // runs of a millisecond

static int port, gdb;

static void connect_gdb(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    gdb = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(gdb, (struct sockaddr *)&address, sizeof address), 0);
}

static int set_up(void **state)
{
    puppet_set_up(state);
    port = sim_debugger_open(puppet, 0);
    assert_true(port > 0);
    connect_gdb();
    return 0;
}

static int tear_down(void **state)
{
    close(gdb);
    return puppet_tear_down(state);
}

// Runs the chip until it has sent a byte. Returns 0 if it has hung up.
static char next_byte(void)
{
    for (int runs = 0; poll(&(struct pollfd){.fd = gdb, .events = POLLIN}, 1, 0) == 0; runs++) {
        assert_in_range(runs, 0, PATIENCE);
        sim_run(puppet, SIM_MS(1));
    }
    char byte = 0;
    recv(gdb, &byte, 1, 0);
    return byte;
}

static const char *next_reply(void)
{
    static char reply[2048];
    assert_int_equal(next_byte(), '$');
    uint8_t sum = 0;
    size_t length = 0;
    for (; (reply[length] = next_byte()) != '#'; length++) {
        assert_in_range(length, 0, sizeof reply - 2);
        sum += (uint8_t)reply[length];
    }
    reply[length] = '\0';
    char digits[3];
    snprintf(digits, sizeof digits, "%02x", sum);
    assert_int_equal(next_byte(), digits[0]);
    assert_int_equal(next_byte(), digits[1]);
    return reply;
}

static void tell(const char *request)
{
    assert_true(dprintf(gdb, "$%s#00", request) > 0);
    assert_int_equal(next_byte(), '+');
}

static const char *ask(const char *request)
{
    tell(request);
    return next_reply();
}

TEST(time_stands_still_from_the_start_and_after_ctrl_c)
{
    sim_cycles start = sim_now(puppet);
    assert_string_equal(ask("?"), "S05");
    sim_run(puppet, SIM_MS(1000));
    assert_int_equal(sim_now(puppet), start);
    tell("c");
    sim_run(puppet, SIM_MS(5));
    assert_true(sim_now(puppet) >= start + SIM_MS(5));
    assert_int_equal(write(gdb, "\3", 1), 1);
    assert_string_equal(next_reply(), "S02");
    assert_true(sim_is_halted(puppet));
}

TEST(all_three_memories_are_read_and_written)
{
    assert_string_equal(ask("M7000,2:0102"), "OK");
    assert_string_equal(ask("M800800,2:0304"), "OK");
    assert_string_equal(ask("M8103fe,2:0506"), "OK");
    assert_memory_equal(sim_flash(puppet) + 0x7000, "\1\2", 2);
    assert_memory_equal(sim_data(puppet) + 0x800, "\3\4", 2);
    assert_memory_equal(sim_eeprom(puppet) + 0x3FE, "\5\6", 2);
    assert_string_equal(ask("m8103fd,3"), "ff0506");
}

TEST(a_step_a_watchpoint_a_breakpoint_and_a_crash_each_halt_it)
{
    // inc r16; sts 0x800, r16; nop; nop; an invalid instruction
    assert_string_equal(ask("M7000,c:039500930008000000000100"), "OK");
    assert_string_equal(ask("P22=00700000"), "OK");
    assert_string_equal(ask("P10=41"), "OK");
    assert_string_equal(ask("P20=00"), "OK");
    assert_string_equal(ask("P21=f008"), "OK");
    assert_string_equal(ask("M800800,1:00"), "OK");
    assert_string_equal(ask("Z2,800800,1"), "OK");
    assert_string_equal(ask("Z0,7008,2"), "OK");
    assert_string_equal(ask("s"), "S05");
    assert_string_equal(ask("g") + 64, "00f00802700000"); // after r31: SREG, SP and PC
    assert_string_equal(ask("c"), "T05watch:800800;");
    assert_string_equal(ask("m800800,1"), "42");
    assert_string_equal(ask("c"), "S05");
    assert_int_equal(sim_program_counter(puppet), 0x7008);
    assert_string_equal(ask("c"), "S0b");
    assert_string_equal(ask("qRcmd,7265736574"), "OK"); // monitor reset
    assert_null(sim_crash(puppet));
}

TEST(a_request_out_of_bounds_is_refused)
{
    static const char *const requests[] = {
        "m7fff,2",
        "m0,201",
        "m810400,1",
        "mffffffffffffffff,2",
        "m800100,ffffffffffffffff",
        "M800100,2:00",
        "M0,1:zz",
        "P23=00",
        "P22=00",
        "Z0,8000,2",
        "Z2,8008ff,2",
        "z2,800100,1",
    };
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        assert_string_equal(ask(requests[i]), "E01");
}

TEST(only_a_debugger_that_leaves_lets_the_chip_go)
{
    dprintf(gdb, "POST / HTTP/1.1\r\n\r\n$c#63");
    assert_int_equal(next_byte(), 0);
    close(gdb);
    assert_true(sim_is_halted(puppet));

    connect_gdb();
    char request[32];
    snprintf(request, sizeof request, "Z0,%x,2", sim_program_counter(puppet));
    assert_string_equal(ask(request), "OK");
    close(gdb);
    for (int runs = 0; sim_is_halted(puppet); runs++) {
        assert_in_range(runs, 0, PATIENCE);
        sim_run(puppet, SIM_MS(1));
    }
    poke(PORTB, 7); // past the breakpoint, which went with its debugger

    connect_gdb();
    assert_string_equal(ask("m800025,1"), "07");
    assert_true(sim_is_halted(puppet));
    assert_string_equal(ask("D"), "OK");
    assert_false(sim_is_halted(puppet));
}

TEST(a_packet_that_is_too_long_ends_the_connection)
{
    dprintf(gdb, "$%02000d#00", 0);
    assert_int_equal(next_byte(), 0);
}

int main(void)
{
#define DEBUGGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        DEBUGGED(time_stands_still_from_the_start_and_after_ctrl_c),
        DEBUGGED(all_three_memories_are_read_and_written),
        DEBUGGED(a_step_a_watchpoint_a_breakpoint_and_a_crash_each_halt_it),
        DEBUGGED(a_request_out_of_bounds_is_refused),
        DEBUGGED(only_a_debugger_that_leaves_lets_the_chip_go),
        DEBUGGED(a_packet_that_is_too_long_ends_the_connection),
    };
    return cmocka_run_group_tests_name("the debugger's port", tests, NULL, NULL);
}
