// Keeps the board and the mode through a reset, in RAM.
#ifndef FIRMWARE_PANEL_KEPT_H
#define FIRMWARE_PANEL_KEPT_H

#include "firmware/panel/modes.h"

// There are two copies, 0 and 1. Saved in that order, one is whole whenever a reset strikes.
void kept_save(const struct play *play, uint8_t index);

// Returns false if neither copy is whole, as after a loss of power. `play` is then left alone.
bool kept_load(struct play *play);

#endif
