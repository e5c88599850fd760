// The button matrix. One row at a time is driven low and nothing is ever driven high, so no set of
// held buttons can short two outputs.
#include "hal/buttons.h"

#include "hal/avr/ports.h"
#include "hal/avr/scan.h"

_Static_assert(BUTTON_ROW_PORT == BUTTON_COLUMN_PORT, "the matrix has one port to itself");
_Static_assert(BUTTONS_SCAN_MS == PINS_PER_GROUP, "a scan takes a millisecond a row");

static volatile uint8_t inputs[PINS_PER_GROUP];
static volatile bool scanned;

void buttons_start(void)
{
    OUTPUTS(BUTTON_COLUMN_PORT) = AT_GROUP(GROUP_MASK, BUTTON_COLUMN_BIT); // pull-ups
    buttons_select_row(1);
}

bool buttons_scanned(void)
{
    return scanned;
}

static uint8_t down_in_row(uint8_t row)
{
    return (uint8_t)((uint8_t)~inputs[row] >> BUTTON_COLUMN_BIT) & GROUP_MASK;
}

uint16_t buttons_read(void)
{
    scanned = false;
    // Nearly always nothing is down, and then the idle chip is spared the shifts.
    uint8_t up = inputs[0] & inputs[1] & inputs[2];
    if (!(~up & AT_GROUP(GROUP_MASK, BUTTON_COLUMN_BIT)))
        return 0;

    uint16_t down = 0;
    for (uint8_t row = PINS_PER_GROUP; row--;)
        down = (uint16_t)(down << PINS_PER_GROUP | down_in_row(row));
    return down;
}

void buttons_read_row(uint8_t row)
{
    inputs[row] = INPUTS(BUTTON_COLUMN_PORT);
}

void buttons_end_scan(void)
{
    scanned = true;
}

void buttons_select_row(uint8_t row_bit)
{
    DIRECTIONS(BUTTON_ROW_PORT) = (uint8_t)(row_bit << BUTTON_ROW_BIT);
}
