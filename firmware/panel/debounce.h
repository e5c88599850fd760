// From raw scans to the buttons that are really down.
#ifndef FIRMWARE_PANEL_DEBOUNCE_H
#define FIRMWARE_PANEL_DEBOUNCE_H

#include "core/board.h"

struct debounce {
    ttt_cells down;
    ttt_cells last_scan, scan_before;
};

// Every button starts as down, so that one held through a reset is not taken for a new press.
static inline void debounce_start(struct debounce *debounce)
{
    debounce->down = debounce->last_scan = debounce->scan_before = TTT_ALL_CELLS;
}

// Would a scan with no button down change nothing?
static inline bool debounce_is_at_rest(const struct debounce *debounce)
{
    return !(debounce->down | debounce->last_scan | debounce->scan_before);
}

// Takes one scan and updates `down`. Returns false if the scan was a ghost, and so was ignored.
bool debounce_scan(struct debounce *debounce, ttt_cells scan);

#endif
