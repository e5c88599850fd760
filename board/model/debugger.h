// A port for gdb. While the debugger halts the chip its time stands still, so no timeout runs.
#ifndef BOARD_MODEL_DEBUGGER_H
#define BOARD_MODEL_DEBUGGER_H

#include "board/model/chip.h"

// Listens on 127.0.0.1, and halts the chip until a debugger lets it go. Port 0 asks for a free one.
// Returns the port, or -1 with errno set.
int sim_debugger_open(sim_chip *chip, uint16_t port);

// Tells the debugger that the program has ended, and lets the chip go.
void sim_debugger_close(sim_chip *chip);

// A run of a halted chip answers the debugger, and ends early once that has fallen silent.
bool sim_is_halted(const sim_chip *chip);

#endif
