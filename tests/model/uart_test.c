// The model's UART and cable against the data sheet.
#include <string.h>

#include "tests/model/puppet.h"

#define BIT   ((sim_cycles)136) // the chip's 115200 baud, which is 2.1% fast
#define FRAME (10 * BIT)

static const char pangram[] = "The quick brown fox jumps over a lazy dog";

static void open_port(void)
{
    poke(UCSR0A, U2X0);
    poke(UBRR0L, 16);
    poke(UCSR0B, RXEN0 | TXEN0);
}

static void expect_unread(uint8_t value, uint8_t errors)
{
    assert_int_equal(peek(UCSR0A) & (RXC0 | FE0 | DOR0), RXC0 | errors);
    assert_int_equal(peek(UDR0), value);
}

static const char *echo_of_pangram(uint8_t rest_us)
{
    static char echo[10 * sizeof pangram];
    size_t size = 0;
    puppet_begin(ACT_ECHO, 0, rest_us);
    sim_send(puppet, pangram, strlen(pangram));
    for (sim_byte byte; size < sizeof echo - 1 && sim_receive(puppet, SIM_MS(10), &byte);)
        echo[size++] = (char)byte.value;
    echo[size] = '\0';
    return echo;
}

TEST(a_prompt_receiver_loses_nothing)
{
    open_port();
    assert_string_equal(echo_of_pangram(70), pangram);
    assert_int_equal(sim_overruns(puppet), 0);
}

TEST(a_slow_receiver_loses_bytes)
{
    open_port();
    size_t echoed = strlen(echo_of_pangram(170)); // two frames for each byte
    assert_in_range(echoed, strlen(pangram) / 2, strlen(pangram) / 2 + 3);
    assert_int_equal(sim_overruns(puppet), strlen(pangram) - echoed);
}

TEST(three_unread_bytes_are_kept)
{
    open_port();
    rig_run_to(puppet, sim_send(puppet, "abc", 3) + FRAME);
    expect_unread('a', 0);
    expect_unread('b', 0);
    expect_unread('c', 0);
    assert_false(peek(UCSR0A) & RXC0);
}

TEST(the_fourth_start_bit_overruns)
{
    open_port();
    sim_cycles end = sim_send(puppet, "abcd", 4);
    rig_run_to(puppet, end - FRAME + BIT);
    expect_unread('a', 0);
    rig_run_to(puppet, end);
    expect_unread('b', 0);
    expect_unread('d', DOR0);
}

TEST(injected_faults_travel_with_their_bytes)
{
    open_port();
    sim_send(puppet, "a", 1);
    sim_send_faulty(puppet, 'b', SIM_FRAMING_ERROR);
    rig_run_to(puppet, sim_send(puppet, "c", 1));
    expect_unread('a', 0);
    expect_unread('b', FE0);
    expect_unread('c', 0);
    sim_send_faulty(puppet, 'd', SIM_OVERRUN);
    rig_run_to(puppet, sim_send(puppet, "ef", 2));
    expect_unread('e', DOR0);
    expect_unread('f', 0);
}

TEST(a_byte_is_there_from_the_middle_of_its_stop_bit)
{
    open_port();
    sim_cycles start = sim_now(puppet);
    assert_int_equal(sim_send(puppet, "a", 1) - start, 1389); // ten bits at exactly 115200
    rig_run_to(puppet, start + FRAME - BIT / 2 - 4);
    assert_false(sim_data(puppet)[UCSR0A] & RXC0);
    rig_run_to(puppet, start + FRAME - BIT / 4);
    assert_true(sim_data(puppet)[UCSR0A] & RXC0);
}

TEST(frames_take_ten_bits_and_start_on_the_baud_clock)
{
    poke(UBRR0L, 16);
    poke(UCSR0A, U2X0); // after the divisor, unlike in open_port
    poke(UCSR0B, TXEN0);
    poke(UDR0, 'a');
    assert_int_equal(peek(UCSR0A), UDRE0 | U2X0);
    poke(UDR0, 'b');
    assert_int_equal(peek(UCSR0A), U2X0);
    poke(UDR0, '!'); // no room
    rig_run(puppet, 3 * FRAME + 50);
    assert_int_equal(peek(UCSR0A), TXC0 | UDRE0 | U2X0);
    poke(UCSR0A, TXC0 | U2X0);
    assert_int_equal(peek(UCSR0A), UDRE0 | U2X0);
    poke(UDR0, 'c');
    sim_byte bytes[3];
    for (int i = 0; i < 3; i++) {
        assert_true(sim_receive(puppet, 2 * FRAME, &bytes[i]));
        assert_int_equal(bytes[i].value, 'a' + i);
    }
    assert_int_equal(bytes[1].start - bytes[0].start, FRAME);
    assert_int_equal((bytes[2].start - bytes[0].start) % BIT, 0);
}

TEST(a_wrong_rate_garbles_both_ways)
{
    open_port();
    sim_set_baud(puppet, 57600); // the chip sees every bit twice: 0 0 1 1 1 1 1 1 0 0
    rig_run_to(puppet, sim_send(puppet, "\x07", 1));
    expect_unread(0x7E, FE0);
    sim_set_baud(puppet, 230400);
    poke(UDR0, 0x07);
    sim_byte byte;
    assert_true(sim_receive(puppet, 2 * FRAME, &byte));
    assert_int_equal(byte.value, 0x7E);
    assert_true(byte.framing_error);
}

TEST(changing_the_rate_spoils_the_frame_in_flight)
{
    open_port();
    poke(UDR0, 0);
    rig_run(puppet, FRAME / 2);
    poke(UBRR0L, 3);
    sim_byte byte;
    assert_true(sim_receive(puppet, FRAME, &byte));
    assert_int_equal(byte.value & 0xC3, 0xC0);
}

TEST(the_pc_sends_on_through_a_reset)
{
    open_port();
    sim_cycles end = sim_send(puppet, "\xFF\xFF\xFF\xFFz", 5);
    rig_run_to(puppet, end - 4 * FRAME);
    sim_reset(puppet);
    rig_run_to(puppet, end - FRAME * 3 / 2);
    open_port();
    rig_run_to(puppet, end);
    expect_unread('z', 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PUPPET_TEST(a_prompt_receiver_loses_nothing),
        PUPPET_TEST(a_slow_receiver_loses_bytes),
        PUPPET_TEST(three_unread_bytes_are_kept),
        PUPPET_TEST(the_fourth_start_bit_overruns),
        PUPPET_TEST(injected_faults_travel_with_their_bytes),
        PUPPET_TEST(a_byte_is_there_from_the_middle_of_its_stop_bit),
        PUPPET_TEST(frames_take_ten_bits_and_start_on_the_baud_clock),
        PUPPET_TEST(a_wrong_rate_garbles_both_ways),
        PUPPET_TEST(changing_the_rate_spoils_the_frame_in_flight),
        PUPPET_TEST(the_pc_sends_on_through_a_reset),
    };
    return cmocka_run_group_tests_name("the model's UART", tests, NULL, NULL);
}
