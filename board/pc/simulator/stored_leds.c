// Knows version 1 of the setting's format in EEPROM, which every release reads; see docs/panel.md.
#include "board/pc/simulator/stored_leds.h"

#include <string.h>

#include "board/model/eeprom.h"

static const uint8_t bicolor[] = {0xA1, 0};
static const uint8_t single[] = {0xA1, 1};

void stored_leds_provide(sim_chip *chip)
{
    if (sim_eeprom(chip)[0] != bicolor[0])
        memcpy(sim_eeprom(chip), bicolor, sizeof bicolor);
}

bool stored_leds_are_plain(sim_chip *chip)
{
    return memcmp(sim_eeprom(chip), single, sizeof single) == 0;
}
