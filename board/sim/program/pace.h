// Keeps simulated time in step with the clock on the wall.
#ifndef BOARD_SIM_PROGRAM_PACE_H
#define BOARD_SIM_PROGRAM_PACE_H

#include "board/sim/chip.h"

// How far the chip should now run to catch up. After a stall it doesn't try to make up all of it.
sim_cycles pace_owed(const sim_chip *chip);

#endif
