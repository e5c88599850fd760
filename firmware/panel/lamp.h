// The panel's lights: the three answers that it gives about a board, and the kinds of LEDs.
#ifndef FIRMWARE_PANEL_LAMP_H
#define FIRMWARE_PANEL_LAMP_H

#include "core/rules.h"

// From left to right, which is also the order of the quiz's buttons.
enum lamp {
    LAMP_IMPOSSIBLE,
    LAMP_IN_PLAY,
    LAMP_FINAL,
    LAMP_COUNT,
};

#define LAMP_NAMES "impossible\0in play\0final\0"

enum lamp lamp_for(ttt_board board);

// The first two values are stored, so they never change.
enum leds {
    LEDS_BICOLOR = 0,
    LEDS_SINGLE = 1,
    LEDS_UNKNOWN, // no kind has been stored
};

#endif
