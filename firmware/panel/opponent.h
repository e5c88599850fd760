// The chip as a player.
#ifndef FIRMWARE_PANEL_OPPONENT_H
#define FIRMWARE_PANEL_OPPONENT_H

#include "core/best.h"
#include "firmware/panel/modes.h"

struct opponent {
    uint16_t ms;
    uint8_t steps;
    ttt_best_search search;
};

static inline void opponent_start_turn(struct opponent *opponent)
{
    opponent->ms = 0;
    opponent->steps = 0;
}

// Lets `ms` of the chip's turn pass. Returns its move once that is due, and until then no cell.
ttt_cells opponent_think(struct opponent *opponent, struct play *play, uint16_t ms);

#endif
