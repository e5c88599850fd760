// Ignores ghosts and bounce, then times each press and sorts it by its length.
#include "firmware/panel/input.h"

#include "hal/buttons.h"

// Bounce and the scan blur a press's length by this much, and the person gets the benefit.
#define BLUR_MS 15

#define LONGEST_TAP_MS        (1000 + BLUR_MS)
#define HOLD_MS               (2000 - BLUR_MS)
#define LONGEST_RESET_HOLD_MS (5000 + BLUR_MS)

// All nine down is a ghost, and so never a hold.
#define NOT_SCANNED TTT_ALL_CELLS

static struct input {
    ttt_cells last_scan, scan_before;
    ttt_cells down;
    ttt_cells since_reset;     // not released since the reset
    ttt_cells reset_hold;      // those down at the reset, or none once anything else was seen
    ttt_cells no_tap, no_hold; // until they are released
    uint16_t ms_down[TTT_CELL_COUNT];
} input;

// Every button starts as down, so that one held through a reset is not taken for a new press.
void input_start(void)
{
    input = (struct input){0};
    input.last_scan = input.scan_before = input.down = input.since_reset = TTT_ALL_CELLS;
    input.reset_hold = NOT_SCANNED;
}

// Without diodes, three corners of a rectangle read as four. Rows are scanned at different moments,
// so a bouncing corner can also make the wrong three show: both are refused.
static bool rows_form_ghost(uint8_t one, uint8_t other)
{
    uint8_t columns = one | other;
    return (one & other) && (columns & (columns - 1));
}

static bool is_ghost(ttt_cells scan)
{
    uint8_t top = scan & 07;
    uint8_t lower = (uint8_t)(scan >> 3);
    uint8_t middle = lower & 07;
    uint8_t bottom = lower >> 3;
    return rows_form_ghost(top, middle) || rows_form_ghost(top, bottom) ||
           rows_form_ghost(middle, bottom);
}

// A button changes once three scans in a row agree. They span 6 ms, so a glitch under 5 ms never
// counts, and 10 ms of bounce is too short to count twice.
static void debounce(ttt_cells scan)
{
    ttt_cells always = scan & input.last_scan & input.scan_before;
    ttt_cells ever = scan | input.last_scan | input.scan_before;
    input.down = (input.down | always) & ever;
    input.scan_before = input.last_scan;
    input.last_scan = scan;
}

// A hand that lifts off many buttons passes through smaller sets, and none of those was meant.
static void watch_reset_hold(ttt_cells scan, bool ghost)
{
    if (input.reset_hold == NOT_SCANNED)
        input.reset_hold = scan;
    if (ghost || (scan & ~input.reset_hold))
        input.reset_hold = 0;
}

static void release(struct presses *presses, ttt_cells button, uint16_t ms_down)
{
    if (input.since_reset & button) {
        // Those that only started as down come up at once.
        bool is_last = !(input.since_reset & input.down);
        if (is_last && ms_down > BLUR_MS && ms_down <= LONGEST_RESET_HOLD_MS)
            presses->reset_hold = input.reset_hold;
    } else if (ms_down <= LONGEST_TAP_MS && !(input.no_tap & button)) {
        presses->taps |= button;
    }
}

static void keep_down(struct presses *presses, ttt_cells button, uint16_t ms_down)
{
    if (ms_down > LONGEST_TAP_MS && !((input.since_reset | input.no_hold) & button))
        *(ms_down < HOLD_MS ? &presses->warned : &presses->holds) |= button;
}

void input_cancel_taps(void)
{
    input.no_tap = input.down;
}

void input_cancel_holds(ttt_cells buttons)
{
    input.no_hold |= buttons;
}

bool input_scan(ttt_cells scan, struct presses *presses)
{
    ttt_cells was_down = input.down;
    if (!(scan | was_down | input.last_scan | input.scan_before))
        return false;
    bool ghost = is_ghost(scan);
    watch_reset_hold(scan, ghost);
    // While a ghost hides the buttons their time stands still, so a palm on the panel is no hold.
    if (ghost) {
        debounce(was_down);
        return false;
    }
    debounce(scan);

    *presses = (struct presses){.began = input.down & ~was_down, .down = input.down};
    uint16_t *ms_down = input.ms_down;
    for (ttt_cells button = 1; button <= was_down; button += button, ms_down++) {
        if (!(was_down & button))
            continue;
        if (input.down & button) {
            if (*ms_down <= LONGEST_RESET_HOLD_MS) // or a stuck button's time would wrap
                *ms_down += BUTTONS_SCAN_MS;
            keep_down(presses, button, *ms_down);
        } else {
            release(presses, button, *ms_down);
            *ms_down = 0;
        }
    }
    input.no_hold = (input.no_hold | presses->holds) & input.down;
    input.no_tap &= input.down;
    input.since_reset &= input.down;
    return true;
}
