// What outlasts the power: the kind of LEDs, the learner and an exhibit.
//
// Each is read from the EEPROM once, at the start. A change counts at once, and is written a byte
// at a time.
#ifndef FIRMWARE_PANEL_STORAGE_H
#define FIRMWARE_PANEL_STORAGE_H

#include "firmware/panel/lamp.h"
#include "firmware/panel/learner_storage.h"

// Reads the EEPROM, and drops any writes that were due.
void storage_start(void);

enum leds storage_leds(void);
void storage_set_leds(enum leds leds);

// Starts the next write that is due, and never waits for one. Returns whether any are unfinished.
bool storage_step(void);

#endif
