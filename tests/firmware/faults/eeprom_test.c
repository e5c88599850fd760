// The EEPROM in simavr: its format, and a power cut at any point of a write.
#include <stdio.h>
#include <string.h>

#include "tests/firmware/faults/listen.h"

#define RECORD_SIZE 2

// Devices hold these bytes at address 0, so every later release must read them the same way.
static const struct record {
    const char *request, *reply;
    uint8_t bytes[RECORD_SIZE];
} bicolor = {"leds bicolor\n", "ok leds=bicolor", {0xA1, 0}},
  single = {"leds single\n", "ok leds=single", {0xA1, 1}};

static const uint8_t erased[RECORD_SIZE] = {0xFF, 0xFF};
#define NOT_STORED "ok leds=bicolor stored=no"

static void power_on_with(sim_chip *chip, const uint8_t bytes[RECORD_SIZE])
{
    memcpy(sim_eeprom(chip), bytes, RECORD_SIZE);
    sim_power_on(chip, 1);
    rig_await_ready(chip);
}

static void store(sim_chip *chip, const struct record *record)
{
    rig_send(chip, record->request);
    assert_string_equal(rig_reply(chip), record->reply);
    assert_false(sim_eeprom_is_writing(chip)); // so the power can go once the reply has come
}

TEST(format_1_is_read)
{
    sim_chip *chip = rig_start();
    power_on_with(chip, single.bytes);
    assert_string_equal(rig_ask(chip, "leds"), single.reply);
    power_on_with(chip, bicolor.bytes);
    assert_string_equal(rig_ask(chip, "leds"), bicolor.reply);
    assert_int_equal(sim_eeprom_writes(chip), 0);
    rig_finish(chip);
}

TEST(format_1_is_written_and_nothing_else)
{
    sim_chip *chip = rig_start();
    power_on_with(chip, erased);
    assert_string_equal(rig_ask(chip, "leds"), NOT_STORED);
    store(chip, &bicolor);
    assert_memory_equal(sim_eeprom(chip), bicolor.bytes, RECORD_SIZE);
    store(chip, &single);
    assert_memory_equal(sim_eeprom(chip), single.bytes, RECORD_SIZE);
    unsigned writes = sim_eeprom_writes(chip);
    store(chip, &bicolor);
    store(chip, &bicolor);
    assert_memory_equal(sim_eeprom(chip), bicolor.bytes, RECORD_SIZE);
    assert_int_equal(sim_eeprom_writes(chip), writes + 1);
    for (int address = RECORD_SIZE; address < SIM_EEPROM_SIZE; address++)
        assert_int_equal(sim_eeprom(chip)[address], 0xFF);
    rig_finish(chip);
}

TEST(another_header_vouches_for_nothing)
{
    sim_chip *chip = rig_start();
    for (int address = 0; address < RECORD_SIZE - 1; address++) {
        struct record foreign = single;
        foreign.bytes[address]++;
        power_on_with(chip, foreign.bytes);
        assert_string_equal(rig_ask(chip, "leds"), NOT_STORED);
    }
    rig_finish(chip);
}

static unsigned writes_wanted;

static bool write_has_begun(void *chip)
{
    return sim_eeprom_writes(chip) == writes_wanted;
}

// Returns false if storing `record` takes fewer writes than that.
static bool cut_power_in_write(sim_chip *chip, const struct record *record, unsigned write,
                               uint8_t value_left)
{
    writes_wanted = sim_eeprom_writes(chip) + write;
    rig_send(chip, record->request);
    if (!sim_run_until(chip, SIM_MS(50), write_has_begun, chip))
        return false;
    sim_eeprom_cut(chip, value_left);
    sim_power_on(chip, value_left);
    assert_contains(rig_await_ready(chip), "cause=reset");
    return true;
}

// A cut before or after a write leaves the old value or the new, so the 256 include those too.
static void cut_everywhere(const uint8_t before[RECORD_SIZE], const struct record *wanted)
{
    sim_chip *chip = rig_start();
    unsigned cuts = 0;
    for (;; cuts++) {
        power_on_with(chip, before);
        if (!cut_power_in_write(chip, wanted, 1 + cuts / 256, (uint8_t)cuts))
            break;
        bool is_single = !memcmp(sim_eeprom(chip), single.bytes, RECORD_SIZE);
        bool is_bicolor = !memcmp(sim_eeprom(chip), bicolor.bytes, RECORD_SIZE);
        const char *otherwise = is_bicolor ? bicolor.reply : NOT_STORED;
        assert_string_equal(rig_ask(chip, "leds"), is_single ? single.reply : otherwise);
        store(chip, &single);
        assert_memory_equal(sim_eeprom(chip), single.bytes, RECORD_SIZE);
    }
    assert_in_range(cuts, 256, RECORD_SIZE * 256);
    assert_string_equal(rig_reply(chip), wanted->reply);
    assert_recovered(chip);
    rig_finish(chip);
}

TEST(a_power_cut_in_the_first_store)
{
    cut_everywhere(erased, &single);
}

TEST(a_power_cut_in_a_later_store)
{
    cut_everywhere(single.bytes, &bicolor);
}

TEST(the_learner_outlasts_the_power_and_the_panel_lives_while_it_trains)
{
    sim_chip *chip = rig_start_panel();
    rig_send(chip, "train 200 perfect\n");
    for (int cell = 1; cell <= 2; cell++) {
        // The first tap comes as it plays, and the second as it writes.
        assert_int_equal(sim_eeprom_writes(chip) > 0, cell == 2);
        rig_tap(chip, cell);
        assert_int_equal(rig_look(chip).board[cell - 1], 'X');
        writes_wanted = 1;
        if (cell == 1)
            assert_true(sim_run_until(chip, SIM_MS(10000), write_has_begun, chip));
    }
    assert_contains(rig_reply(chip), "ok games=200 won=0 ");
    assert_false(sim_eeprom_is_writing(chip));

    char box[100];
    snprintf(box, sizeof box, "%s", rig_ask(chip, "beads ........."));
    assert_null(strstr(box, "4,4,4"));
    sim_power_on(chip, 2);
    rig_await_ready(chip);
    assert_string_equal(rig_ask(chip, "beads ........."), box);

    assert_string_equal(rig_ask(chip, "forget"), "ok");
    sim_power_on(chip, 3);
    rig_await_ready(chip);
    assert_contains(rig_ask(chip, "beads ........."), "beads=4,4,4");
    rig_finish(chip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_is_read),
        cmocka_unit_test(format_1_is_written_and_nothing_else),
        cmocka_unit_test(another_header_vouches_for_nothing),
        cmocka_unit_test(a_power_cut_in_the_first_store),
        cmocka_unit_test(a_power_cut_in_a_later_store),
        cmocka_unit_test(the_learner_outlasts_the_power_and_the_panel_lives_while_it_trains),
    };
    return cmocka_run_group_tests_name("the EEPROM, in simavr", tests, NULL, NULL);
}
