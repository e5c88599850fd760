// Where each record lies in the EEPROM. Every image has the same map, so one that lacks a feature
// leaves that record alone. A new record goes at the end.
//
// A record starts with a byte or two that name its format, and is written from its end backwards.
// So a power cut never leaves those bytes vouching for another program's.
#ifndef FIRMWARE_PANEL_RECORD_H
#define FIRMWARE_PANEL_RECORD_H

#include "core/learner.h"
#include "hal/eeprom.h"

enum {
    SETTINGS_ADDRESS = 0,
    SETTINGS_SIZE = 2,
    LEARNER_ADDRESS = SETTINGS_ADDRESS + SETTINGS_SIZE,
    LEARNER_SIZE = 2 + TTT_LEARNER_SIZE,
    EXHIBIT_ADDRESS = LEARNER_ADDRESS + LEARNER_SIZE,
    EXHIBIT_SIZE = 11,
};

// Each write wears the EEPROM, so a byte that is right already is left as it is.
void record_update(uint16_t address, uint8_t value);

#endif
