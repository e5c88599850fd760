// The model's interrupts, sleep, resets, EEPROM and crash reports against the data sheet.
#include <string.h>

#include "tests/sim/model/puppet.h"

// clang-format off
enum { PORF = 0x01, EXTRF = 0x02, WDRF = 0x08, WDE = 0x08, WDIE = 0x40, EEPE = 0x02 };
enum { WATCHDOG_VECTOR = 6, TIMER0_VECTOR = 16, RX_VECTOR = 18, UDRE_VECTOR, TX_VECTOR, VECTORS = 26 };
// clang-format on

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

TEST(a_reset_keeps_ram_and_power_on_fills_it_with_noise)
{
    uint8_t *ram = sim_data(puppet) + SIM_RAM_START;
    uint8_t before[1024];
    memcpy(before, ram, sizeof before);
    poke(MCUSR, 0);
    poke(DDRB, 0xFF);
    sim_reset(puppet);
    assert_int_equal(peek(MCUSR), EXTRF);
    assert_int_equal(peek(DDRB), 0);
    assert_memory_equal(ram, before, sizeof before);
    sim_power_on(puppet, 2);
    assert_int_equal(peek(MCUSR), PORF);
    assert_memory_not_equal(ram, before, sizeof before);
    sim_power_on(puppet, 1);
    assert_memory_equal(ram, before, sizeof before);
}

TEST(a_bootloader_starts_first)
{
    static sim_image bootloader;
    const char hex[] = ":027E0000FFCFB2\n:00000001FF\n"; // an endless loop at 0x7E00
    assert_null(sim_image_parse(&bootloader, hex, strlen(hex)));
    sim_chip *chip = sim_new(rig_image("tests/puppet.elf"), &bootloader);
    rig_run(chip, 100);
    assert_int_equal(sim_program_counter(chip), 0x7E00);
    assert_true(sim_data(chip)[MCUSR] & EXTRF);
    sim_free(chip);
}

TEST(an_eeprom_write_takes_its_time_and_outlasts_a_reset)
{
    puppet_do(ACT_WRITE_EEPROM, 7, 0x42);
    sim_cycles start = sim_now(puppet);
    sim_reset(puppet);
    rig_run_to(puppet, start + SIM_US(3390));
    assert_true(peek(EECR) & EEPE);
    assert_int_equal(sim_eeprom(puppet)[7], 0xFF);
    rig_run_to(puppet, start + SIM_US(3400));
    assert_false(peek(EECR) & EEPE);
    assert_int_equal(puppet_do(ACT_READ_EEPROM, 7, 0), 0x42);
    poke(EECR, EEPE); // not armed
    assert_int_equal(sim_eeprom_writes(puppet), 1);
}

TEST(a_power_cut_leaves_the_chosen_value)
{
    puppet_do(ACT_WRITE_EEPROM, 7, 0x42);
    assert_true(sim_eeprom_is_writing(puppet));
    sim_eeprom_cut(puppet, 0x99);
    sim_power_on(puppet, 5);
    rig_run(puppet, SIM_MS(5));
    assert_int_equal(puppet_do(ACT_READ_EEPROM, 7, 0), 0x99);
}

TEST(the_lowest_stack_pointer_ignores_a_half_written_one)
{
    puppet_do(ACT_USE_STACK, 0, 0);
    assert_in_range(SIM_RAM_END - sim_usage_of(puppet).lowest_stack_pointer, FRAME_BYTES,
                    FRAME_BYTES + 12);
}

TEST(crashes_are_reported)
{
    static const struct {
        enum puppet_act act;
        const char *report;
    } crashes[] = {
        {ACT_RECURSE, "stack"},
        {ACT_WILD_WRITE, "outside RAM"},
        {ACT_BAD_OPCODE, "invalid instruction"},
        {ACT_SLEEP, "deeper than idle"},
    };
    for (size_t i = 0; i < COUNT_OF(crashes); i++) {
        poke(SMCR, 5); // power-down
        puppet_begin(crashes[i].act, 0, 0);
        assert_false(sim_run(puppet, SIM_MS(1)));
        assert_contains(sim_crash(puppet), crashes[i].report);
        sim_reset(puppet);
        assert_null(sim_crash(puppet));
    }
    sim_jump(puppet, SIM_FLASH_SIZE);
    assert_false(sim_run(puppet, 10));
    assert_contains(sim_crash(puppet), "left the flash");
}

TEST(images_are_read_or_refused_with_a_reason)
{
    static sim_image image;
    image = *rig_image("tests/puppet.hex");
    assert_memory_equal(&image, rig_image("tests/puppet.elf"), sizeof image);
    static const char *const bad[][2] = {
        {"", "neither"},
        {"XXXOO....\n", "neither"},
        {":02000000FFCF31\n:00000001FF\n", "damaged"},
        {":02000000FFCF30\n", "cut short"},
        {":02000000FF", "cut short"},
        {":00000001FF\n", "no program"},
        {":027FFF00FFCFB2\n:00000001FF\n", "doesn't fit"},
        {":020000040001F9\n:02000000FFCF30\n:00000001FF\n", "doesn't fit"},
        {"\177ELF", "cut short"},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_contains(sim_image_parse(&image, bad[i][0], strlen(bad[i][0])), bad[i][1]);
    assert_contains(sim_image_load(&image, "/bin/sh"), "not for an AVR");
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
        PUPPET_TEST(a_reset_keeps_ram_and_power_on_fills_it_with_noise),
        PUPPET_TEST(a_bootloader_starts_first),
        PUPPET_TEST(an_eeprom_write_takes_its_time_and_outlasts_a_reset),
        PUPPET_TEST(a_power_cut_leaves_the_chosen_value),
        PUPPET_TEST(the_lowest_stack_pointer_ignores_a_half_written_one),
        PUPPET_TEST(crashes_are_reported),
        cmocka_unit_test(images_are_read_or_refused_with_a_reason),
    };
    return cmocka_run_group_tests_name("the model's chip", tests, NULL, NULL);
}
