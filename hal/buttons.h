// The nine buttons, raw: with their bounce, and with the ghosts of a matrix that has no diodes.
#ifndef HAL_BUTTONS_H
#define HAL_BUTTONS_H

#include <stdbool.h>
#include <stdint.h>

#define BUTTONS_SCAN_MS 3

void buttons_start(void);

// Has a scan finished since the last read?
bool buttons_scanned(void);

// The buttons that the latest scan found down, with button 1 in bit 0.
uint16_t buttons_read(void);

#endif
