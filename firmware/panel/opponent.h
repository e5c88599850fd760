// The chip as a player, in `easy` and `perfect`.
#ifndef FIRMWARE_PANEL_OPPONENT_H
#define FIRMWARE_PANEL_OPPONENT_H

#include "firmware/panel/game.h"

// Takes a win, but overlooks half of the threats and never plans ahead.
game_player opponent_easy;

// Never loses.
game_player opponent_perfect;

#endif
