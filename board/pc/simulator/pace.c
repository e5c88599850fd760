// Compares the chip's cycles with the monotonic clock.
#include "board/pc/simulator/pace.h"

#include <time.h>

#define MOST_OWED SIM_MS(100)

sim_cycles pace_owed(const sim_chip *chip)
{
    static sim_cycles origin; // the clock's reading at the chip's cycle 0
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    sim_cycles now = SIM_MS(clock.tv_sec) * 1000 + SIM_US(clock.tv_nsec / 1000);
    sim_cycles reached = origin + sim_now(chip);
    if (origin == 0 || now > reached + MOST_OWED) {
        sim_cycles owed = origin == 0 ? 0 : MOST_OWED;
        origin = now - sim_now(chip) - owed;
        return owed;
    }
    return now > reached ? now - reached : 0;
}
