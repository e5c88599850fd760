// What the clock's interrupt does for the two matrices, a row each millisecond.
#ifndef HAL_AVR_SCAN_H
#define HAL_AVR_SCAN_H

#include <stdint.h>

void leds_blank(void);

// `row_bit` is 1 << `row`, which the caller has at hand and a shift would have to loop for.
void leds_light_row(uint8_t row, uint8_t row_bit);

// Reads the row that the call before selected, which has had a millisecond to settle.
void buttons_read_row(uint8_t row);
void buttons_end_scan(void);
void buttons_select_row(uint8_t row_bit);

#endif
