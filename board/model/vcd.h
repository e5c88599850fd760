// A logic analyser on the panel's pins and the serial port. It writes a value change dump (VCD).
#ifndef BOARD_MODEL_VCD_H
#define BOARD_MODEL_VCD_H

#include <stdio.h>

#include "board/model/chip.h"

#define SIM_VCD_START "$version referee-sim $end\n" // the first line

// The file stays the caller's, and must be open for as long as the chip runs.
void sim_vcd_start(sim_chip *chip, FILE *file);

// Brings the file up to the present. False, with errno set, if it could not be written.
bool sim_vcd_flush(sim_chip *chip);

#endif
