// A 16-bit xorshift generator, which visits every state but 0 before it repeats.
#include "random.h"

uint8_t ttt_random_below(ttt_random *random, uint8_t limit)
{
    uint16_t state = *random ? *random : 1;
    state ^= (uint16_t)(state << 7);
    state ^= state >> 9;
    state ^= (uint16_t)(state << 8);
    *random = state;
    // Scaling a byte takes one multiplication, where % would be a long division.
    return (uint8_t)((uint16_t)((uint8_t)(state + (state >> 8)) * (unsigned)limit) >> 8);
}

ttt_cells ttt_random_cell(ttt_random *random, ttt_cells cells)
{
    for (uint8_t skipped = ttt_random_below(random, ttt_count(cells)); skipped; skipped--)
        cells = ttt_without_first(cells);
    return ttt_first_cell(cells);
}
