// Keeps the board and the mode through a reset. A copy counts only if its 32-bit checksum fits.
#include "firmware/panel/kept.h"

#include "hal/system.h"

// Raise this when `struct play` changes, so that a newly flashed image doesn't misread the old RAM.
#define LAYOUT 1

// Not zero, so that RAM that is all zeros fails too.
#define FIRST_SUM (LAYOUT << 12 | sizeof(struct play))

struct __attribute__((packed)) copy {
    struct play play;
    uint32_t checksum;
};

_Static_assert(2 * sizeof(struct copy) <= SYSTEM_KEPT_SIZE, "both copies must fit the kept RAM");
#define COPIES ((volatile struct copy *)system_kept)

// Fletcher's two sums. They are much quicker than a CRC, and a verdict may be waiting.
static uint32_t checksum_of(const volatile struct copy *copy)
{
    const volatile uint8_t *byte = (const volatile uint8_t *)copy;
    uint16_t sum = FIRST_SUM;
    uint16_t sum_of_sums = 0;
    for (uint8_t left = sizeof copy->play; left; left--) {
        sum += *byte++;
        sum_of_sums += sum;
    }
    return (uint32_t)sum_of_sums << 16 | sum;
}

void kept_save(const struct play *play, uint8_t index)
{
    volatile struct copy *copy = &COPIES[index];
    copy->play = *play;
    copy->checksum = checksum_of(copy);
}

bool kept_load(struct play *play)
{
    for (volatile struct copy *copy = COPIES; copy < COPIES + 2; copy++) {
        if (checksum_of(copy) == copy->checksum) {
            *play = copy->play;
            return true;
        }
    }
    return false;
}
