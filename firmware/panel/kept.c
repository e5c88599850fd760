// After a loss of power the RAM holds anything, so each record is followed by a checksum.
#include "firmware/panel/kept.h"

// Raise this when `struct kept` changes, so that a newly flashed image doesn't misread the old RAM.
#define LAYOUT 3

// Fletcher's two sums. They are much quicker than a CRC, and a verdict may be waiting.
__attribute__((noinline)) struct checksum kept_checksum(const volatile void *record, uint8_t size)
{
    const volatile uint8_t *byte = record;
    // Not zero, so that RAM that is all zeros fails too.
    struct checksum checksum = {LAYOUT << 12 | sizeof(struct play), 0};
    for (; size; size--) {
        checksum.sum += *byte++;
        checksum.sum_of_sums += checksum.sum;
    }
    return checksum;
}

bool kept_is_whole(const volatile void *record, uint8_t size)
{
    const volatile struct checksum *kept =
        (const volatile struct checksum *)((const volatile uint8_t *)record + size);
    struct checksum checksum = kept_checksum(record, size);
    return checksum.sum == kept->sum && checksum.sum_of_sums == kept->sum_of_sums;
}

void kept_save(const struct play *play)
{
    struct checksum checksum = kept_checksum(play, sizeof *play);
    for (volatile struct kept_play *copy = KEPT->copies; copy < KEPT->copies + 2; copy++) {
        copy->play = *play;
        copy->checksum = checksum;
    }
}

bool kept_recall(struct play *play)
{
    for (volatile struct kept_play *copy = KEPT->copies; copy < KEPT->copies + 2; copy++) {
        if (kept_is_whole(copy, sizeof *play)) {
            *play = copy->play;
            return true;
        }
    }
    return false;
}
