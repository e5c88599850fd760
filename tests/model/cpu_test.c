// The model's interrupts, sleep and watchdog against the data sheet.
#include <string.h>

#include "tests/model/puppet.h"

enum {
    WATCHDOG_VECTOR = 6,
    TIMER0_VECTOR = 16,
    RX_VECTOR = 18,
    UDRE_VECTOR,
    TX_VECTOR,
    VECTORS = 26,
};

#define JMP_CYCLES 2 // the linker relaxes each vector to an RJMP

static sim_cycles vector_cycles[VECTORS];

static void count_vector_cycles(void *unused, uint32_t address, unsigned cycles)
{
    (void)unused;
    if (address / 4 < VECTORS)
        vector_cycles[address / 4] += cycles;
}

static void watch_vectors(void)
{
    memset(vector_cycles, 0, sizeof vector_cycles);
    sim_trace(puppet, count_vector_cycles, NULL);
}

TEST(entering_an_interrupt_takes_four_cycles)
{
    poke(UCSR0B, TXEN0 | TXCIE0);
    poke(UDR0, 0);
    rig_run(puppet, SIM_MS(1));
    watch_vectors();
    puppet_do(ACT_SEI, 0, 0);
    assert_int_equal(vector_cycles[TX_VECTOR], 4 + JMP_CYCLES); // once, since that clears TXC0
    assert_int_equal(sim_data(puppet)[GPIOR1], 1);              // one instruction after SEI
}

TEST(waking_takes_four_more)
{
    poke(SMCR, 1);
    poke(TIMSK0, 1);
    poke(TCCR0B, 3); // overflows in 256 * 64 cycles
    watch_vectors();
    puppet_do(ACT_SLEEP, 0, 0);
    assert_int_equal(vector_cycles[TIMER0_VECTOR], 8 + JMP_CYCLES);
    assert_in_range(sim_usage_of(puppet).asleep, 256 * 64 - 100, 256 * 64);
}

TEST(a_skip_passes_over_one_instruction)
{
    static const struct {
        uint16_t code[2];
        uint32_t words_skipped;
    } skips[] = {
        {{0x1000, 0x960C}, 1}, // cpse r0, r0; adiw r24, 12
        {{0x99F0, 0x970F}, 1}, // sbic GPIOR0, 0; sbiw r24, 15
        {{0x1000, 0x940C}, 2}, // cpse r0, r0; jmp
    };
    for (size_t i = 0; i < COUNT_OF(skips); i++) {
        memcpy(sim_flash(puppet), skips[i].code, sizeof skips[i].code);
        sim_reset(puppet);
        sim_cycles start = sim_now(puppet);
        rig_run(puppet, 1);
        assert_int_equal(sim_program_counter(puppet), 2 + 2 * skips[i].words_skipped);
        assert_int_equal(sim_now(puppet) - start, 1 + skips[i].words_skipped);
    }
}

TEST(sleep_needs_its_enable_bit)
{
    puppet_do(ACT_SLEEP, 0, 0);
    assert_int_equal(sim_usage_of(puppet).asleep, 0);
}

TEST(a_standing_cause_interrupts_after_every_instruction)
{
    poke(UCSR0B, TXEN0 | UDRIE0);
    watch_vectors();
    puppet_do(ACT_SEI, 0, 0);
    assert_int_equal(vector_cycles[UDRE_VECTOR], 3 * (4 + JMP_CYCLES));
}

TEST(the_lowest_vector_goes_first)
{
    poke(UCSR0B, RXEN0 | RXCIE0 | UDRIE0);
    sim_set_baud(puppet, 1000000);
    rig_run_to(puppet, sim_send(puppet, "a", 1));
    watch_vectors();
    puppet_do(ACT_SEI, 0, 0);
    assert_int_equal(vector_cycles[RX_VECTOR], 3 * (4 + JMP_CYCLES));
    assert_int_equal(vector_cycles[UDRE_VECTOR], 0);
}

TEST(the_watchdog_interrupts_and_then_resets)
{
    poke(SMCR, 1);
    puppet_do(ACT_WATCHDOG, 0, WDIE | WDE); // 16 ms
    watch_vectors();
    puppet_do(ACT_SLEEP, 0, 0);
    assert_int_equal(vector_cycles[WATCHDOG_VECTOR], 8 + JMP_CYCLES);
    rig_run_to(puppet, SIM_MS(31));
    assert_int_equal(sim_usage_of(puppet).watchdog_resets, 0);
    rig_run_to(puppet, SIM_MS(33));
    assert_int_equal(sim_usage_of(puppet).watchdog_resets, 1);
    assert_int_equal(peek(MCUSR), PORF | WDRF);
    rig_run_to(puppet, SIM_MS(49)); // it stays on, which is what traps ATmegaBOOT
    assert_int_equal(sim_usage_of(puppet).watchdog_resets, 2);
    sim_power_on(puppet, 1);
    rig_run(puppet, SIM_MS(20));
    assert_int_equal(sim_usage_of(puppet).watchdog_resets, 2);
}

TEST(the_watchdog_resets_when_its_interrupt_goes_unserved)
{
    puppet_do(ACT_WATCHDOG, 0, WDIE | WDE); // 16 ms, and interrupts stay off
    rig_run_to(puppet, SIM_MS(31));
    assert_int_equal(sim_usage_of(puppet).watchdog_resets, 0);
    rig_run_to(puppet, SIM_MS(33));
    assert_int_equal(sim_usage_of(puppet).watchdog_resets, 1);
    assert_int_equal(peek(MCUSR), PORF | WDRF);
}

TEST(a_late_watchdog_interrupt_is_still_served)
{
    puppet_do(ACT_WATCHDOG, 0, WDIE | WDE);
    poke(TCCR0B, 3); // so that other timers run while the interrupt waits
    rig_run_to(puppet, SIM_MS(30));
    watch_vectors();
    puppet_do(ACT_SEI, 0, 0);
    assert_int_equal(vector_cycles[WATCHDOG_VECTOR], 4 + JMP_CYCLES);
}

TEST(a_watchdog_that_only_interrupts_never_resets)
{
    puppet_do(ACT_WATCHDOG, 0, WDIE);
    rig_run(puppet, SIM_MS(100));
    assert_int_equal(sim_usage_of(puppet).watchdog_resets, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PUPPET_TEST(entering_an_interrupt_takes_four_cycles),
        PUPPET_TEST(waking_takes_four_more),
        PUPPET_TEST(a_skip_passes_over_one_instruction),
        PUPPET_TEST(sleep_needs_its_enable_bit),
        PUPPET_TEST(a_standing_cause_interrupts_after_every_instruction),
        PUPPET_TEST(the_lowest_vector_goes_first),
        PUPPET_TEST(the_watchdog_interrupts_and_then_resets),
        PUPPET_TEST(the_watchdog_resets_when_its_interrupt_goes_unserved),
        PUPPET_TEST(a_late_watchdog_interrupt_is_still_served),
        PUPPET_TEST(a_watchdog_that_only_interrupts_never_resets),
    };
    return cmocka_run_group_tests_name("the model's CPU", tests, NULL, NULL);
}
