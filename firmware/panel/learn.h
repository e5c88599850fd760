// The learner as a player on the panel.
#ifndef FIRMWARE_PANEL_LEARN_H
#define FIRMWARE_PANEL_LEARN_H

#include "firmware/panel/game.h"

// Draws a bead, and notes it in the match's lesson.
game_player learn_think;

#endif
