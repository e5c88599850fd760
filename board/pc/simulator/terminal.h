// Takes over the user's terminal with ncurses, and gives it back however the process ends.
#ifndef BOARD_PC_SIMULATOR_TERMINAL_H
#define BOARD_PC_SIMULATOR_TERMINAL_H

#include <stdbool.h>

void terminal_open(void);
void terminal_close(void);

// Waits up to that long for a key. False if the terminal has gone away.
bool terminal_wait(int milliseconds);

#endif
