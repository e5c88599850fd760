// A millisecond clock. Its tick also scans the LEDs and the buttons.
#ifndef HAL_CLOCK_H
#define HAL_CLOCK_H

#include <stdint.h>

void clock_start(void);

// Wraps after 65 s, so only differences mean anything.
uint16_t clock_ms(void);

#endif
