// The three ways that referee-sim offers the device.
#ifndef BOARD_PC_SIMULATOR_RUN_H
#define BOARD_PC_SIMULATOR_RUN_H

#include "board/model/chip.h"
#include "board/pc/program.h"

struct job; // its header and ncurses both name a KEY_CANCEL

void run_virtual_board(sim_chip *chip);                       // until the user quits
_Noreturn void run_pty(sim_chip *chip, bool reset_on_open);   // until a signal
enum status run_batch(sim_chip *chip, const struct job *job); // until the input ends

#endif
