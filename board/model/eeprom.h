// The chip's EEPROM, whose writes take time and can be cut short.
#ifndef BOARD_MODEL_EEPROM_H
#define BOARD_MODEL_EEPROM_H

#include "board/model/chip.h"

#define SIM_EEPROM_SIZE 1024

// The contents, to read or to set. A byte changes when its write ends.
uint8_t *sim_eeprom(sim_chip *chip);

bool sim_eeprom_is_writing(const sim_chip *chip);

// How many writes have begun since sim_new.
unsigned sim_eeprom_writes(const sim_chip *chip);

// Ends a write that is under way, leaving `value` in its byte. To choose what a power cut leaves,
// call this just before sim_power_on, which otherwise leaves noise.
void sim_eeprom_cut(sim_chip *chip, uint8_t value);

#endif
