// Keeps simulated time in step with the clock on the wall.
#ifndef BOARD_PC_SIMULATOR_PACE_H
#define BOARD_PC_SIMULATOR_PACE_H

#include "board/model/chip.h"

// How far the chip should now run to catch up. After a stall it doesn't try to make up all of it.
sim_cycles pace_owed(const sim_chip *chip);

#endif
