// From buttons that are down to taps and holds. Each button has its own time, so presses can
// overlap and a stuck button blocks no other.
#ifndef FIRMWARE_PANEL_PRESSES_H
#define FIRMWARE_PANEL_PRESSES_H

#include "core/board.h"

struct presses {
    // What has happened. Whoever acts on a button takes it out of the set.
    ttt_cells taps, holds;
    ttt_cells reset_holds; // held through the reset, and let go soon after

    ttt_cells warned; // too long down for a tap, and not yet a hold

    ttt_cells down;
    ttt_cells since_reset; // not released since the reset
    uint16_t ms_down[TTT_CELL_COUNT];
};

void presses_start(struct presses *presses);

static inline bool presses_are_waiting(const struct presses *presses)
{
    return presses->taps | presses->holds | presses->reset_holds;
}

// Takes the buttons that are down, once for each scan.
void presses_follow(struct presses *presses, ttt_cells down);

#endif
