// `census` takes too long to run in one go, so the main loop steps through it.
#ifndef FIRMWARE_SERIAL_CENSUS_COMMAND_H
#define FIRMWARE_SERIAL_CENSUS_COMMAND_H

#include <stdbool.h>

void census_stop(void);
bool census_is_running(void);

// Counts one board, and replies after the last.
void census_step(void);

#endif
