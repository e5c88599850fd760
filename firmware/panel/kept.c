// Keeps the board and the mode through a reset. A copy counts only if its 32-bit checksum fits.
#include "firmware/panel/kept.h"

#include "hal/system.h"

// Raise this when `struct play` changes, so that a newly flashed image doesn't misread the old RAM.
#define LAYOUT 1

// Not zero, so that RAM that is all zeros fails too.
#define FIRST_SUM (LAYOUT << 12 | sizeof(struct play))

// Fletcher's two sums. They are much quicker than a CRC, and a verdict may be waiting.
struct checksum {
    uint16_t sum, sum_of_sums;
};

struct copy {
    uint8_t bytes[sizeof(struct play)];
    struct checksum checksum;
};

_Static_assert(2 * sizeof(struct copy) <= SYSTEM_KEPT_SIZE, "both copies must fit the kept RAM");
#define COPIES ((volatile struct copy *)system_kept)

static struct checksum copy_and_sum(volatile uint8_t *to, const volatile uint8_t *from)
{
    uint16_t sum = FIRST_SUM;
    uint16_t sum_of_sums = 0;
    for (uint8_t left = sizeof(struct play); left; left--) {
        uint8_t byte = *from++;
        *to++ = byte;
        sum += byte;
        sum_of_sums += sum;
    }
    return (struct checksum){sum, sum_of_sums};
}

void kept_save(const struct play *play, uint8_t index)
{
    COPIES[index].checksum = copy_and_sum(COPIES[index].bytes, (const uint8_t *)play);
}

bool kept_load(struct play *play)
{
    for (volatile struct copy *copy = COPIES; copy < COPIES + 2; copy++) {
        struct checksum found = copy_and_sum((uint8_t *)play, copy->bytes);
        if (found.sum == copy->checksum.sum && found.sum_of_sums == copy->checksum.sum_of_sums)
            return true;
    }
    *play = (struct play){0};
    return false;
}
