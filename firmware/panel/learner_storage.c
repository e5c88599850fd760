// Saving looks through the whole record for bytes that changed, which takes half a second. Opening
// the serial port resets the chip, so until then a game's reward waits in the kept RAM too.
#include "firmware/panel/learner_storage.h"

#include "firmware/panel/kept.h"
#include "firmware/panel/record.h"

// The counts follow these bytes. They are inverted, so erased bytes are fresh ones.
static const TTT_FLASH uint8_t format_1[] = {0x4D, 0x01};
#define COUNTS_ADDRESS (LEARNER_ADDRESS + (uint16_t)sizeof format_1)

static struct stored {
    uint16_t bytes_left;
    bool forgetting, held, reward_is_unkept;
    ttt_learner learner;
} stored;

// Whatever is not understood reads as a fresh learner.
void storage_load_learner(void)
{
    stored = (struct stored){0};
    if (eeprom_load(LEARNER_ADDRESS) == format_1[0] &&
        eeprom_load(LEARNER_ADDRESS + 1) == format_1[1])
        for (uint16_t i = 0; i < TTT_LEARNER_SIZE; i++)
            stored.learner.counts[i] = (uint8_t)~eeprom_load(COUNTS_ADDRESS + i);
}

ttt_learner *storage_learner(void)
{
    return &stored.learner;
}

__attribute__((noinline)) void storage_save_learner(void)
{
    stored.bytes_left = LEARNER_SIZE;
}

void storage_hold_learner(bool held)
{
    stored.held = held;
    storage_save_learner();
}

static void drop_reward(void)
{
    KEPT->reward_checksum.sum = 0;
}

// The format's first byte is erased before the counts are, so a power cut leaves the old learner or
// a fresh one.
void storage_forget_learner(void)
{
    drop_reward();
    stored.reward_is_unkept = false;
    stored.learner = (ttt_learner){0};
    stored.forgetting = true;
    storage_save_learner();
}

// What is kept is the new bytes and not the beads to add, so recalling it twice does no harm.
void storage_reward_learner(const ttt_lesson *lesson, ttt_state result)
{
    ttt_learn(&stored.learner, lesson, result);
    drop_reward();
    volatile struct kept_reward *reward = KEPT->reward;
    for (const uint16_t *slot = lesson->slots; slot < lesson->slots + TTT_LEARNER_TURNS; slot++) {
        uint16_t index = *slot ? (uint16_t)(*slot - 1) / 2 : 0; // two counts share a byte
        reward->index = index;
        reward++->value = stored.learner.counts[index];
    }
    stored.reward_is_unkept = true;
}

void storage_keep_reward(void)
{
    if (!stored.reward_is_unkept)
        return;
    stored.reward_is_unkept = false;
    KEPT->reward_checksum = kept_checksum(KEPT->reward, sizeof KEPT->reward);
    storage_save_learner();
}

void storage_recall_reward(void)
{
    if (!kept_is_whole(KEPT->reward, sizeof KEPT->reward))
        return;
    for (uint8_t turn = 0; turn < TTT_LEARNER_TURNS; turn++)
        stored.learner.counts[KEPT->reward[turn].index] = KEPT->reward[turn].value;
    storage_save_learner();
}

bool storage_write_learner(void)
{
    if (stored.forgetting) {
        stored.forgetting = false;
        record_update(LEARNER_ADDRESS, EEPROM_ERASED);
        return true;
    }
    if (stored.held)
        return false;
    if (!stored.bytes_left) {
        drop_reward();
        return false;
    }
    uint16_t address = LEARNER_ADDRESS + --stored.bytes_left;
    record_update(address, address < COUNTS_ADDRESS
                               ? format_1[address - LEARNER_ADDRESS]
                               : (uint8_t)~stored.learner.counts[address - COUNTS_ADDRESS]);
    return true;
}
