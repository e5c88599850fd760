// The nine LEDs and the three lamps.
#ifndef HAL_LEDS_H
#define HAL_LEDS_H

#include <stdint.h>

void leds_start(void);

// Shows this until the next call. Cell 1 and the leftmost lamp are bit 0. No cell may have both
// colours, or its row would carry too much current.
void leds_show(uint16_t red, uint16_t green, uint8_t lamps);

#endif
