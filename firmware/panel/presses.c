// Times each press, and sorts it by its length.
#include "firmware/panel/presses.h"

#include "hal/buttons.h"

// Bounce and the scan blur a press's length by this much, and the person gets the benefit.
#define BLUR_MS 15

#define LONGEST_TAP_MS        (1000 + BLUR_MS)
#define HOLD_MS               (2000 - BLUR_MS)
#define LONGEST_RESET_HOLD_MS (5000 + BLUR_MS)

void presses_start(struct presses *presses)
{
    *presses = (struct presses){.down = TTT_ALL_CELLS, .since_reset = TTT_ALL_CELLS};
}

static void release(struct presses *presses, ttt_cells button, uint16_t ms_down)
{
    if (presses->since_reset & button) {
        // Every button starts as down, and those that weren't come up at once.
        if (ms_down > BLUR_MS && ms_down <= LONGEST_RESET_HOLD_MS)
            presses->reset_holds |= button;
    } else if (ms_down <= LONGEST_TAP_MS) {
        presses->taps |= button;
    }
}

static void keep_down(struct presses *presses, ttt_cells button, uint16_t ms_down)
{
    if (ms_down <= LONGEST_TAP_MS || (presses->since_reset & button))
        return;
    if (ms_down < HOLD_MS)
        presses->warned |= button;
    else if (ms_down < HOLD_MS + BUTTONS_SCAN_MS) // only the scan that gets there acts
        presses->holds |= button;
}

void presses_follow(struct presses *presses, ttt_cells down)
{
    ttt_cells was_down = presses->down;
    presses->down = down;
    presses->warned = 0;
    uint16_t *ms_down = presses->ms_down;
    for (ttt_cells button = 1; button <= was_down; button += button, ms_down++) {
        if (!(was_down & button))
            continue;
        if (down & button) {
            if (*ms_down <= LONGEST_RESET_HOLD_MS)
                *ms_down += BUTTONS_SCAN_MS;
            keep_down(presses, button, *ms_down);
        } else {
            release(presses, button, *ms_down);
            *ms_down = 0;
        }
    }
    presses->since_reset &= down;
}
