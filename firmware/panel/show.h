// What the LEDs show: the plain board, or one of a few short animations over it.
#ifndef FIRMWARE_PANEL_SHOW_H
#define FIRMWARE_PANEL_SHOW_H

#include "firmware/panel/lamp.h"

enum show_kind {
    SHOW_NONE,  // as an answer: leave the LEDs to what they are doing
    SHOW_PLAIN, // the board, at rest

    // A change starts these four, in order. In a cue, `cells` are those that decide the verdict.
    SHOW_CHANGE,
    SHOW_CUE,
    SHOW_BETWEEN_CUES,
    SHOW_LAST_CUE,

    // Hints, which are reported by name; see SHOW_HINT_NAMES.
    SHOW_PATH,
    SHOW_BEST,    // `cells` are the best moves
    SHOW_FIX,     // `cells` were changed
    SHOW_REFUSED, // `cells` was tapped

    SHOW_RIGHT,
    SHOW_WRONG,
    SHOW_SWEEP,
    SHOW_TEST,
    SHOW_TEST_PRESS, // `cells` was pressed
};

#define SHOW_HINT_NAMES "path\0best\0fix\0refused\0"

static inline bool show_is_hint(enum show_kind kind)
{
    return kind >= SHOW_PATH && kind <= SHOW_REFUSED;
}

// An animation, and how far it has got.
struct show {
    enum show_kind kind;
    uint8_t step;
    ttt_cells cells;
};

// What an animation is drawn over.
struct scene {
    ttt_board board;
    ttt_cells held;  // if any, these alone are lit
    bool lamps_dark; // they would give away a quiz, or spoil the wiring test
    bool single;     // only the red LEDs exist
    bool blink_lit;  // with `single`: O is in the lit half of its blink
};

struct frame {
    ttt_cells red, green;
    uint8_t lamps; // 1 << lamp
};

// How long the current step lasts. SHOW_PLAIN has no steps.
uint16_t show_step_ms(const struct show *show);

// Goes on to the next step, or to the animation that comes next.
void show_advance(struct show *show, ttt_board board);

struct frame show_frame(const struct show *show, const struct scene *scene);

#endif
