// Memory that outlasts the power.
#ifndef HAL_EEPROM_H
#define HAL_EEPROM_H

#include <stdint.h>

uint8_t eeprom_load(uint8_t address);

// Returns when the byte is safe, having slept through the 3.4 ms that a write takes.
void eeprom_store(uint8_t address, uint8_t value);

#endif
