// What outlasts a reset, in RAM that the start-up code leaves alone.
#ifndef FIRMWARE_PANEL_KEPT_H
#define FIRMWARE_PANEL_KEPT_H

#include "firmware/panel/play.h"
#include "hal/system.h"

// A `sum` is never 0, so writing that spoils a record.
struct __attribute__((packed)) checksum {
    uint16_t sum, sum_of_sums;
};

struct __attribute__((packed, may_alias)) kept {
    // Written in turn, so one is whole whenever a reset strikes.
    struct __attribute__((packed)) kept_play {
        struct play play;
        struct checksum checksum;
    } copies[2];

    // What the latest game changed in the learner, until the EEPROM has it too.
    struct __attribute__((packed)) kept_reward {
        uint16_t index;
        uint8_t value;
    } reward[TTT_LEARNER_TURNS];
    struct checksum reward_checksum;
};

_Static_assert(sizeof(struct kept) <= SYSTEM_KEPT_SIZE, "raise SYSTEM_KEPT_SIZE in hal/system.h");
#define KEPT ((volatile struct kept *)system_kept)

struct checksum kept_checksum(const volatile void *record, uint8_t size);

// Does the checksum that follows a record vouch for it?
bool kept_is_whole(const volatile void *record, uint8_t size);

void kept_save(const struct play *play);

// Returns false, and leaves `play` alone, if nothing was kept, as after a loss of power.
bool kept_recall(struct play *play);

#endif
