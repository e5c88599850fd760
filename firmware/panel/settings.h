// The one setting that is stored in EEPROM: the kind of LEDs.
#ifndef FIRMWARE_PANEL_SETTINGS_H
#define FIRMWARE_PANEL_SETTINGS_H

#include "core/flash.h"

// These values are stored, so they never change.
enum leds {
    LEDS_BICOLOR = 0,
    LEDS_SINGLE = 1,
};

extern const TTT_FLASH char leds_names[];

// Whatever is not understood reads as LEDS_BICOLOR.
enum leds settings_load(void);

// Writes only the bytes that differ.
void settings_store(enum leds leds);

#endif
