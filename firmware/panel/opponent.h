// The chip as a player.
#ifndef FIRMWARE_PANEL_OPPONENT_H
#define FIRMWARE_PANEL_OPPONENT_H

#include "core/best.h"
#include "firmware/panel/modes.h"

// Set to all zeros when the chip's turn begins.
struct opponent {
    uint16_t ms;
    uint8_t steps;
    ttt_best_search search;
};

// Lets `ms` of the chip's turn pass. Returns its move once that is due, and until then no cell.
ttt_cells opponent_think(struct opponent *opponent, struct play *play, uint16_t ms);

#endif
