// The learner's record in EEPROM: its format, and a power cut in every write.
#include "core/crc.h"
#include "firmware/firmware.h"
#include "firmware/panel/storage.h"
#include "tests/support/boards.h"
#include "tests/support/device.h"

#define COUNTS_ADDRESS 4
#define MOST_WRITES    1000

static void power_on_with(const uint8_t eeprom[EEPROM_SIZE])
{
    device_power_on_with(eeprom, EEPROM_SIZE);
}

// Devices hold these bytes, so every later release must read them the same way.
TEST(format_1_is_read)
{
    static const char *const boxes[] = {
        "ok board=......... moves=1,2,5 beads=14,11,7",
        "ok board=....X...O moves=1,2,3,6 beads=0,15,9,10",
        "ok board=XO..X...O moves=3,4,6,7,8 beads=15,1,1,13,10",
        "ok board=OX..XOXO. moves=3,4,9 beads=14,4,14",
    };
    uint8_t eeprom[EEPROM_SIZE] = {0xA1, 1, 0x4D, 0x01};
    for (unsigned address = COUNTS_ADDRESS; address < EEPROM_SIZE; address++)
        eeprom[address] = (uint8_t)(address * address / 3);
    power_on_with(eeprom);
    for (size_t i = 0; i < COUNT_OF(boxes); i++)
        assert_string_equal(device_ask("beads %.9s", boxes[i] + strlen("ok board=")), boxes[i]);
    uint32_t crc = 0; // of every box
    for (int index = 0; index < TREE_BOARDS; index++) {
        const struct tree_board *board = tree_at(index, 'X');
        const char *reply = board->reachable ? device_ask("beads %s", board->cells) : "";
        for (const char *byte = reply; *reply == 'o' && *byte; byte++)
            crc = ttt_crc32(crc, (uint8_t)*byte);
    }
    assert_int_equal(crc, 0xDE9683F0);
    assert_string_equal(device_ask("leds"), "ok leds=single");
    device_wait(2000);
    assert_int_equal(host.eeprom_writes, 0);

    for (int address = 2; address < COUNTS_ADDRESS; address++) {
        eeprom[address]++;
        power_on_with(eeprom);
        assert_memory_equal(storage_learner(), &(ttt_learner){0}, sizeof(ttt_learner));
        eeprom[address]--;
    }
}

// The whole EEPROM as each write left it, and the learner at the end.
static struct writes {
    unsigned count;
    uint16_t addresses[MOST_WRITES];
    uint8_t eeproms[MOST_WRITES][EEPROM_SIZE];
    ttt_learner before, after;
} writes;

static void note_write(uint16_t address)
{
    assert_in_range(writes.count, 0, MOST_WRITES - 1);
    writes.addresses[writes.count] = address;
    memcpy(writes.eeproms[writes.count++], host.eeprom, EEPROM_SIZE);
}

static void record(const char *command)
{
    writes.count = 0;
    writes.before = *storage_learner();
    host.on_eeprom_write = note_write;
    assert_contains(device_ask("%s", command), "ok");
    host.on_eeprom_write = NULL;
    writes.after = *storage_learner();
    assert_true(writes.count > 0);
}

// Starts from what a cut in that write may leave. Returns the learner.
static const ttt_learner *cut(unsigned write, uint8_t garbled)
{
    uint8_t eeprom[EEPROM_SIZE];
    memcpy(eeprom, writes.eeproms[write], EEPROM_SIZE);
    eeprom[writes.addresses[write]] = garbled;
    power_on_with(eeprom);
    assert_int_equal(storage_leds(), LEDS_SINGLE);
    return storage_learner();
}

static void cut_every_write_of(const char *command)
{
    record(command);
    for (unsigned write = 0; write < writes.count; write++) {
        bool in_header = writes.addresses[write] < COUNTS_ADDRESS;
        for (unsigned garbled = 0; garbled <= UINT8_MAX; garbled += in_header ? 1 : 85) {
            const uint8_t *counts = cut(write, (uint8_t)garbled)->counts;
            for (unsigned i = 0; i < TTT_LEARNER_SIZE; i++)
                if (counts[i] != writes.before.counts[i] && counts[i] != writes.after.counts[i])
                    assert_int_equal(COUNTS_ADDRESS + i, writes.addresses[write]);
        }
    }
    power_on_with(writes.eeproms[writes.count - 1]);
    assert_memory_equal(storage_learner(), &writes.after, sizeof writes.after);
}

TEST(a_power_cut_leaves_each_count_old_or_new)
{
    // Another program's bytes must never be taken for counts.
    uint8_t eeprom[EEPROM_SIZE] = {0xA1, 1, 0x4D};
    power_on_with(eeprom);
    cut_every_write_of("train 100 random");
    cut_every_write_of("train 100 perfect");
    device_ask("forget");
    cut_every_write_of("train 1 perfect");
    assert_memory_equal(host.eeprom + COUNTS_ADDRESS + TTT_LEARNER_SIZE, eeprom + 3,
                        EEPROM_SIZE - COUNTS_ADDRESS - TTT_LEARNER_SIZE);
}

TEST(a_cut_forget_leaves_the_old_learner_or_a_fresh_one)
{
    device_power_on();
    device_ask("leds single\ntrain 100 random");
    record("forget");
    for (unsigned write = 0; write < writes.count; write++) {
        for (unsigned garbled = 0; garbled <= UINT8_MAX; garbled += write ? 77 : 1) {
            bool untouched = write == 0 && garbled == 0x4D;
            assert_memory_equal(cut(write, (uint8_t)garbled),
                                untouched ? &writes.before : &(ttt_learner){0},
                                sizeof(ttt_learner));
        }
    }

    // Nothing is left for the next game to erase.
    power_on_with(writes.eeproms[writes.count - 1]);
    record("train 1 perfect");
    assert_in_range(writes.count, 1, TTT_LEARNER_TURNS);
}

TEST(training_writes_each_byte_that_changed_once)
{
    device_power_on();
    device_ask("train 50 random");
    record("train 2000 random");
    unsigned changed = 0;
    for (unsigned i = 0; i < TTT_LEARNER_SIZE; i++)
        changed += writes.before.counts[i] != writes.after.counts[i];
    assert_int_equal(writes.count, changed);
    assert_int_equal(host.eeprom_waits, 0);
}

// A game on the panel, or a hold of forget, may have left a save under way.
TEST(nothing_is_written_while_it_trains_even_if_a_save_was_due)
{
    device_power_on();
    storage_save_learner();
    host.on_eeprom_write = note_write;
    writes.count = 0;
    for (const char *byte = "train 2000 random\n"; *byte; byte++)
        host_receive((uint8_t)*byte);
    while (!strstr(device_output(), "After 1980 games")) {
        firmware_step();
        assert_int_equal(writes.count, 0);
    }
    device_wait(1000);
    assert_true(writes.count > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_is_read),
        cmocka_unit_test(a_power_cut_leaves_each_count_old_or_new),
        cmocka_unit_test(a_cut_forget_leaves_the_old_learner_or_a_fresh_one),
        cmocka_unit_test(training_writes_each_byte_that_changed_once),
        cmocka_unit_test(nothing_is_written_while_it_trains_even_if_a_save_was_due),
    };
    return cmocka_run_group_tests_name("the learner in EEPROM, on the host", tests, NULL, NULL);
}
