// The EEPROM's format, version 1: 'T', 'T', the version, and `enum leds`, from address 0.
#include "firmware/panel/settings.h"

#include "hal/eeprom.h"

const TTT_FLASH char leds_names[] = "bicolor\0single\0";

static const TTT_FLASH uint8_t header[] = {'T', 'T', 1};

#define LEDS_ADDRESS ((uint8_t)sizeof header)

enum leds settings_load(void)
{
    for (uint8_t address = 0; address < LEDS_ADDRESS; address++)
        if (eeprom_load(address) != header[address])
            return LEDS_BICOLOR;
    return eeprom_load(LEDS_ADDRESS) == LEDS_SINGLE ? LEDS_SINGLE : LEDS_BICOLOR;
}

static void update(uint8_t address, uint8_t value)
{
    if (eeprom_load(address) != value)
        eeprom_store(address, value);
}

// The header goes last, so that a power cut never leaves it vouching for another program's byte.
void settings_store(enum leds leds)
{
    update(LEDS_ADDRESS, (uint8_t)leds);
    for (uint8_t address = 0; address < LEDS_ADDRESS; address++)
        update(address, header[address]);
}
