// The settings' record, and the order in which all records are written.
#include "firmware/panel/storage.h"

#include "firmware/panel/exhibit.h"
#include "firmware/panel/record.h"

#define FORMAT_1     0xA1
#define LEDS_ADDRESS (SETTINGS_ADDRESS + 1)

// A step looks at so many bytes at most, since a verdict may be waiting.
#define BYTES_PER_STEP 4

static struct storage {
    enum leds leds;
    uint8_t bytes_left;
} storage;

__attribute__((noinline)) void storage_start(void)
{
    storage = (struct storage){.leds = LEDS_UNKNOWN};
    uint8_t leds = eeprom_load(LEDS_ADDRESS);
    if (eeprom_load(SETTINGS_ADDRESS) == FORMAT_1 && (leds == LEDS_BICOLOR || leds == LEDS_SINGLE))
        storage.leds = leds;
    if (FEATURE_LEARNER)
        storage_load_learner();
    if (FEATURE_EXHIBIT)
        exhibit_load();
}

enum leds storage_leds(void)
{
    return storage.leds;
}

void storage_set_leds(enum leds leds)
{
    storage = (struct storage){.leds = leds, .bytes_left = SETTINGS_SIZE};
}

static bool write_settings(void)
{
    if (!storage.bytes_left)
        return false;
    uint8_t address = SETTINGS_ADDRESS + --storage.bytes_left;
    record_update(address, address == LEDS_ADDRESS ? (uint8_t)storage.leds : FORMAT_1);
    return true;
}

// Each writer sees to one byte, or returns false if it has none left. The short records go first.
bool storage_step(void)
{
    for (uint8_t bytes = BYTES_PER_STEP; bytes && !eeprom_is_busy(); bytes--)
        if (!write_settings() && !(FEATURE_EXHIBIT && exhibit_write()) &&
            !(FEATURE_LEARNER && storage_write_learner()))
            return false;
    return true;
}
