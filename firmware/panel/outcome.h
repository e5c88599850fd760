// How a game went for one side.
#ifndef FIRMWARE_PANEL_OUTCOME_H
#define FIRMWARE_PANEL_OUTCOME_H

#include "core/rules.h"

enum outcome {
    OUTCOME_WON,
    OUTCOME_DRAWN,
    OUTCOME_LOST,
    OUTCOME_COUNT,
};

static inline enum outcome outcome_for_x(ttt_state final)
{
    return final == TTT_X_WON ? OUTCOME_WON : final == TTT_DRAW ? OUTCOME_DRAWN : OUTCOME_LOST;
}

// How it went for the other side.
static inline enum outcome outcome_reversed(enum outcome outcome)
{
    _Static_assert(OUTCOME_WON == 0 && OUTCOME_LOST == 2 * OUTCOME_DRAWN, "a draw lies midway");
    return (enum outcome)(OUTCOME_LOST - outcome);
}

#endif
