// The EEPROM's format, version 1: a byte that names the format, then `enum leds`.
#include "firmware/panel/settings.h"

#include <stdbool.h>

#include "hal/eeprom.h"

const TTT_FLASH char leds_names[] = "bicolor\0single\0";

enum {
    FORMAT_ADDRESS,
    LEDS_ADDRESS,
};

#define FORMAT_1 0xA1

enum leds settings_load(void)
{
    bool ours = eeprom_load(FORMAT_ADDRESS) == FORMAT_1;
    return ours && eeprom_load(LEDS_ADDRESS) == LEDS_SINGLE ? LEDS_SINGLE : LEDS_BICOLOR;
}

static void update(uint8_t address, uint8_t value)
{
    if (eeprom_load(address) != value)
        eeprom_store(address, value);
}

// The format goes last, so that a power cut never leaves it vouching for another program's byte.
void settings_store(enum leds leds)
{
    update(LEDS_ADDRESS, (uint8_t)leds);
    update(FORMAT_ADDRESS, FORMAT_1);
}
