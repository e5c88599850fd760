// The one place that writes to the EEPROM.
#include "firmware/panel/record.h"

void record_update(uint16_t address, uint8_t value)
{
    if (eeprom_load(address) != value)
        eeprom_start_write(address, value);
}
