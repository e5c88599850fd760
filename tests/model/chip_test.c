// The model's resets, EEPROM and crash reports against the data sheet.
#include <string.h>

#include "tests/model/puppet.h"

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
    sim_chip *chip = sim_new(rig_image(WORK "tests/puppet.elf"), &bootloader);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        PUPPET_TEST(a_reset_keeps_ram_and_power_on_fills_it_with_noise),
        PUPPET_TEST(a_bootloader_starts_first),
        PUPPET_TEST(an_eeprom_write_takes_its_time_and_outlasts_a_reset),
        PUPPET_TEST(a_power_cut_leaves_the_chosen_value),
        PUPPET_TEST(the_lowest_stack_pointer_ignores_a_half_written_one),
        PUPPET_TEST(crashes_are_reported),
    };
    return cmocka_run_group_tests_name("the model's chip", tests, NULL, NULL);
}
