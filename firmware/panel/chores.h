// The panel's state, and the work that it has put off. Private to panel.c and chores.c.
#ifndef FIRMWARE_PANEL_CHORES_H
#define FIRMWARE_PANEL_CHORES_H

#include "firmware/panel/debounce.h"
#include "firmware/panel/opponent.h"
#include "firmware/panel/panel.h"
#include "firmware/panel/presses.h"

// In the order in which they are done.
enum chore {
    CHORE_FOLLOW = 1,
    CHORE_ACT = 2,
    CHORE_THINK = 4,
    CHORE_ADVANCE = 8,
    CHORE_DRAW = 16,
    CHORE_LIGHT = 32,
    CHORE_SAVE = 64,
    CHORE_SAVE_SPARE = 128,
};

struct panel {
    uint8_t chores;
    uint16_t now; // in ms, counted in scans, so that one that was queued keeps its own time
    uint16_t step_began;
    enum leds leds;
    ttt_cells held;
    struct show show, news;
    struct frame frame;
    struct play play;
    struct debounce debounce;
    struct presses presses;
    struct opponent opponent;
};

extern struct panel panel;

// Replaces whatever the LEDs are showing.
void panel_start_show(struct show show);

// Shows, reports and keeps what a call into modes.h has done.
void panel_take_effect(struct show show);

#endif
