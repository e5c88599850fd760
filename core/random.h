// Chance that repeats exactly, on any machine, from the same seed.
#ifndef TTT_RANDOM_H
#define TTT_RANDOM_H

#include "board.h"

TTT_BEGIN_C

// The generator's whole state. Seed it with any value; 0 acts as 1.
typedef uint16_t ttt_random;

// A number from 0 to `limit` - 1.
uint8_t ttt_random_below(ttt_random *random, uint8_t limit);

// One cell of a set that is not empty.
ttt_cells ttt_random_cell(ttt_random *random, ttt_cells cells);

TTT_END_C

#endif
