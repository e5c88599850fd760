// What the LEDs show: the plain board, or one of a few short animations over it.
#ifndef FIRMWARE_PANEL_SHOW_H
#define FIRMWARE_PANEL_SHOW_H

#include "core/rules.h"

enum show_kind {
    SHOW_NONE,  // as an answer: leave the LEDs to what they are doing
    SHOW_PLAIN, // the board, at rest

    // A change starts these four, in order. In a cue, `cells` are those that decide the verdict.
    SHOW_CHANGE,
    SHOW_CUE,
    SHOW_BETWEEN_CUES,
    SHOW_LAST_CUE,

    // Reports name these four, in this order.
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

// An animation, and how far it has got.
struct show {
    enum show_kind kind;
    uint8_t step;
    ttt_cells cells;
};

// What an animation is drawn over.
struct scene {
    ttt_board board;
    ttt_cells held;    // if any, these alone are lit
    bool hide_verdict; // the lamps stay dark
    bool single;       // only the red LEDs exist
    bool blink_lit;    // with `single`: O is in the lit half of its blink
};

// The lamps from left to right, which is also the order of the quiz's buttons.
enum verdict {
    VERDICT_IMPOSSIBLE,
    VERDICT_IN_PLAY,
    VERDICT_FINAL,
    VERDICT_COUNT,
};

struct frame {
    ttt_cells red, green;
    uint8_t lamps; // 1 << verdict
};

enum verdict verdict_of(ttt_board board);

// How long the current step lasts. SHOW_PLAIN has no steps.
uint16_t show_step_ms(const struct show *show);

// Goes on to the next step, or to the animation that comes next.
void show_advance(struct show *show, ttt_board board);

struct frame show_frame(const struct show *show, const struct scene *scene);

#endif
