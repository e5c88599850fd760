// The simulated chip as a link for the PC programs' client. It runs as fast as it can.
#ifndef BOARD_PC_SIMULATOR_CHIP_LINK_H
#define BOARD_PC_SIMULATOR_CHIP_LINK_H

#include "board/model/chip.h"
#include "board/pc/client/link.h"

// The link's context is the chip.
struct link chip_link(sim_chip *chip);

#endif
