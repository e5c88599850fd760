// The kind of LEDs that the chip has stored. The virtual board is fitted with that kind.
#ifndef BOARD_PC_SIMULATOR_STORED_LEDS_H
#define BOARD_PC_SIMULATOR_STORED_LEDS_H

#include "board/model/chip.h"

// Gives a new chip the red and green kind, as its owner would. Call it before the chip runs.
void stored_leds_provide(sim_chip *chip);

bool stored_leds_are_plain(sim_chip *chip);

#endif
