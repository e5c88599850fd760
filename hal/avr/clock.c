// Timer 0 ticks once a millisecond, and each tick moves the scan on by one row.
#include "hal/clock.h"

#include <avr/interrupt.h>
#include <util/atomic.h>

#include "board/pins.h"
#include "hal/avr/scan.h"

#define PRESCALER     64
#define COUNTS_PER_MS (BOARD_CLOCK_HZ / PRESCALER / 1000)
_Static_assert(COUNTS_PER_MS <= 256, "a millisecond must fit the 8-bit timer");

static volatile uint16_t milliseconds;
static volatile uint8_t scanned_row; // read afresh, it takes up no register that must be saved

void clock_start(void)
{
    TCCR0A = _BV(WGM01);            // count up to OCR0A, then from zero again
    TCCR0B = _BV(CS01) | _BV(CS00); // PRESCALER
    OCR0A = COUNTS_PER_MS - 1;
    TCNT0 = 0;
    TIMSK0 = _BV(OCIE0A);
}

uint16_t clock_ms(void)
{
    uint16_t now = 0;
    ATOMIC_BLOCK (ATOMIC_FORCEON)
        now = milliseconds;
    return now;
}

// A real call would make the handler save every register, so `flatten` has them all inlined.
ISR(TIMER0_COMPA_vect, __attribute__((flatten)))
{
    milliseconds++;

    leds_blank();
    buttons_read_row(scanned_row);
    uint8_t row = scanned_row + 1;
    uint8_t row_bit = (uint8_t)(row << 1); // for rows 1 and 2 that is 1 << row, without a loop
    if (row == PINS_PER_GROUP) {
        row = 0;
        row_bit = 1;
        buttons_end_scan();
    }
    scanned_row = row;
    buttons_select_row(row_bit);
    leds_light_row(row, row_bit);
}
