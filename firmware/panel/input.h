// From raw scans to taps and holds. Each button has its own time, so presses can overlap and a
// stuck button blocks no other.
#ifndef FIRMWARE_PANEL_INPUT_H
#define FIRMWARE_PANEL_INPUT_H

#include "core/board.h"

// What one scan found, as sets of buttons.
struct presses {
    ttt_cells began;
    ttt_cells taps, holds;
    ttt_cells warned; // too long down for a tap, and not yet a hold
    ttt_cells down;
    ttt_cells reset_hold; // these and no others were held through the reset, and let go soon after
};

void input_start(void);

// Takes one scan. Returns false, and leaves `presses` alone, if there is nothing to tell.
bool input_scan(ttt_cells scan, struct presses *presses);

// The buttons that are down now will give no tap when they are let go.
void input_cancel_taps(void);

// These buttons will give no hold until they have been let go.
void input_cancel_holds(ttt_cells buttons);

#endif
