// Turns the port letters and bit numbers of board/pins.h into registers and masks.
#ifndef HAL_AVR_PORTS_H
#define HAL_AVR_PORTS_H

#include <avr/io.h>

#include "board/pins.h"

// Each port is three registers in a row, and ports B, C and D follow one another.
#define PORT_REGISTER(letter, offset) ((&PINB)[3 * ((letter) - 'B') + (offset)])
#define INPUTS(letter)                PORT_REGISTER(letter, 0)
#define DIRECTIONS(letter)            PORT_REGISTER(letter, 1)
#define OUTPUTS(letter)               PORT_REGISTER(letter, 2)

#define GROUP_MASK ((1U << PINS_PER_GROUP) - 1)

// The low three bits of `bits`, moved to the group of pins that starts at `first_bit`.
#define AT_GROUP(bits, first_bit) ((uint8_t)((uint8_t)((bits)&GROUP_MASK) << (first_bit)))

#endif
