// An exhibit: a device that starts in one mode, stays in it, and tidies up after each visitor.
#ifndef FIRMWARE_PANEL_EXHIBIT_H
#define FIRMWARE_PANEL_EXHIBIT_H

#include "firmware/panel/modes.h"

bool exhibit_is_stored(void);

FOLDED bool exhibit_is_on(void)
{
    return FEATURE_EXHIBIT && exhibit_is_stored();
}

// Stores the present mode, which must not be the wiring test, or ends the exhibit.
void exhibit_switch(const struct play *play, bool on);

// Enters the stored mode.
struct animation exhibit_open(struct play *play);

// Stands in for modes_hold.
struct animation exhibit_hold(struct play *play, ttt_cells buttons);

// Somebody is there: a button was pressed, or a request came.
void exhibit_note_use(void);

// Call this on each beat. Once nobody has been there for long, it clears the board and returns
// true.
bool exhibit_tidy_if_deserted(struct play *play);

// For storage.c.
void exhibit_load(void);
bool exhibit_write(void);

#endif
