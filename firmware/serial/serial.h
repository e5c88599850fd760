// The serial side of the device: bytes in, replies out.
#ifndef FIRMWARE_SERIAL_SERIAL_H
#define FIRMWARE_SERIAL_SERIAL_H

#include <stdbool.h>

// Prints the banner. Call it after panel_start.
void serial_start(bool by_watchdog);

// Does one short piece of waiting work. Returns false if there was none.
bool serial_step(void);

#endif
