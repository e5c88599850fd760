// The EEPROM, through avr-libc, but asleep where avr-libc would spin.
#include "hal/eeprom.h"

#include <avr/eeprom.h>

#include "hal/system.h"

static uint8_t *location(uint8_t address)
{
    return (uint8_t *)(uintptr_t)address; // NOLINT(performance-no-int-to-ptr): avr-libc's way
}

uint8_t eeprom_load(uint8_t address)
{
    return eeprom_read_byte(location(address));
}

void eeprom_store(uint8_t address, uint8_t value)
{
    eeprom_write_byte(location(address), value);
    while (!eeprom_is_ready())
        system_sleep();
}
