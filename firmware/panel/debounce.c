// A button changes once three scans in a row agree. They span 6 ms, so a glitch under 5 ms never
// counts, and 10 ms of bounce is too short to count twice.
#include "firmware/panel/debounce.h"

#include "firmware/out_of_line.h"

// Without diodes, three corners of a rectangle read as four. Rows are scanned at different moments,
// so a bouncing corner can also make the wrong three show: both are refused.
static bool rows_form_ghost(uint8_t one, uint8_t other)
{
    uint8_t columns = one | other;
    return (one & other) && (columns & (columns - 1));
}

static bool is_ghost(ttt_cells scan)
{
    if (!ttt_without_first(scan))
        return false;
    uint8_t top = scan & 07;
    uint8_t middle = scan >> 3 & 07;
    uint8_t bottom = scan >> 6 & 07;
    return rows_form_ghost(top, middle) || rows_form_ghost(top, bottom) ||
           rows_form_ghost(middle, bottom);
}

OUT_OF_LINE bool debounce_scan(struct debounce *debounce, ttt_cells scan)
{
    bool ghost = is_ghost(scan);
    if (ghost)
        scan = debounce->down;

    ttt_cells always = scan & debounce->last_scan & debounce->scan_before;
    ttt_cells ever = scan | debounce->last_scan | debounce->scan_before;
    debounce->down = (debounce->down | always) & ever;
    debounce->scan_before = debounce->last_scan;
    debounce->last_scan = scan;
    return !ghost;
}
