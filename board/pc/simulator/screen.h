// Draws the virtual board, and says what lies under the mouse.
#ifndef BOARD_PC_SIMULATOR_SCREEN_H
#define BOARD_PC_SIMULATOR_SCREEN_H

#include "board/model/panel.h"
#include "board/pc/simulator/legend.h"
#include "board/pc/simulator/monitor.h"

#define SCREEN_FOLLOWING SIZE_MAX

struct screen_view {
    sim_light light;
    bool plain_leds;
    bool halted; // by the debugger
    int gdb_port;
    uint16_t pressed;
    sim_cycles pressed_for; // so far
    const struct legend *legend;
    bool choosing_hold; // the next key is one of the legend's
    struct monitor monitor;
    size_t scrolled_to; // the console's top row, or SCREEN_FOLLOWING
    size_t reply_row;   // where the answer to the last typed line begins, or SCREEN_FOLLOWING
};

void screen_draw(const struct screen_view *view);

// Down if positive.
void screen_scroll(struct screen_view *view, int rows);
int screen_console_rows(void);

// The button at that place, from 1 to 9, or 0 for none.
int screen_button_at(int y, int x);

// The line of the legend at that place, or NULL.
const struct hold *screen_hold_at(const struct screen_view *view, int y, int x);

#endif
