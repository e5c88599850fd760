// What the LEDs show: the plain board, or one of a few short animations over it.
#ifndef FIRMWARE_PANEL_ANIMATION_H
#define FIRMWARE_PANEL_ANIMATION_H

#include "firmware/panel/lamp.h"
#include "firmware/panel/outcome.h"

// The panel's slow clock. Unless the LEDs are bicolor, O is red for every other beat.
#define BEAT_MS 256

enum animation_kind {
    ANIMATION_NONE,  // as an answer: leave the LEDs to what they are doing
    ANIMATION_PLAIN, // the board, at rest

    // A change starts these four, in order.
    ANIMATION_CHANGE,
    ANIMATION_CUE,
    ANIMATION_BETWEEN_CUES,
    ANIMATION_LAST_CUE,

    ANIMATION_DUEL_ENDED, // looks like ANIMATION_CHANGE

    // Hints, which the event `! show` names.
    ANIMATION_PATH,
    ANIMATION_BEST,    // `cells` are the best moves
    ANIMATION_FIX,     // `cells` were changed
    ANIMATION_REFUSED, // `cells` was tapped

    // Each of these is a symbol. With `has_tally`, ANIMATION_TALLY follows it.
    ANIMATION_RIGHT,
    ANIMATION_WRONG,
    ANIMATION_WON,
    ANIMATION_DREW,
    ANIMATION_LOST,
    ANIMATION_TALLY, // `cells` are a round's score, or the learner's reward

    ANIMATION_MODE,   // `cells` are the buttons that start it
    ANIMATION_INVITE, // an exhibit waits for its next visitor
    ANIMATION_SWEEP,
    ANIMATION_TEST,
    ANIMATION_TEST_PRESS, // `cells` was pressed
};

static inline bool animation_is_hint(enum animation_kind kind)
{
    return kind == ANIMATION_PATH || kind == ANIMATION_BEST || kind == ANIMATION_FIX ||
           kind == ANIMATION_REFUSED;
}

static inline bool animation_is_answer(enum animation_kind kind)
{
    return kind == ANIMATION_RIGHT || kind == ANIMATION_WRONG;
}

// Has a game against the chip just ended?
static inline bool animation_ends_match(enum animation_kind kind)
{
    return kind == ANIMATION_WON || kind == ANIMATION_DREW || kind == ANIMATION_LOST;
}

// Between those three and the person's outcome.
_Static_assert(ANIMATION_DREW - ANIMATION_WON == OUTCOME_DRAWN &&
                   ANIMATION_LOST - ANIMATION_WON == OUTCOME_LOST,
               "the endings of a match lie in the order of the outcomes");

static inline enum outcome animation_outcome(enum animation_kind kind)
{
    return (enum outcome)(kind - ANIMATION_WON);
}

static inline enum animation_kind animation_for(enum outcome outcome)
{
    return (enum animation_kind)(ANIMATION_WON + outcome);
}

// Does it tell how a game or a question ended?
static inline bool animation_is_result(enum animation_kind kind)
{
    return kind == ANIMATION_DUEL_ENDED || animation_is_answer(kind) || animation_ends_match(kind);
}

// Does it give the cue, or wait to?
static inline bool animation_leads_to_cue(enum animation_kind kind)
{
    return kind == ANIMATION_CHANGE || kind == ANIMATION_CUE || kind == ANIMATION_BETWEEN_CUES ||
           kind == ANIMATION_LAST_CUE;
}

struct animation {
    enum animation_kind kind;
    bool has_tally;
    ttt_cells cells;
};

static inline struct animation animation_of(enum animation_kind kind, ttt_cells cells)
{
    return (struct animation){.kind = kind, .cells = cells};
}

// What an animation is drawn over.
struct scene {
    ttt_board board;
    ttt_cells held;     // if any, these alone are lit
    bool hides_verdict; // it would give away a quiz, or spoil the wiring test
    enum leds leds;
    bool blink_lit; // unless they are bicolor: O is in the red half of its blink
};

struct frame {
    ttt_cells red, green;
    uint8_t lamps; // 1 << lamp
};

// Replaces whatever is playing.
void animation_start(struct animation animation);

enum animation_kind animation_playing(void);

// Lets time pass. Returns whether that brought the next step, or the animation that comes next.
bool animation_advance(ttt_board board, uint8_t ms);

void animation_draw(struct frame *frame, const struct scene *scene);

#endif
