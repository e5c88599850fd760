// The panel at one moment. It goes on working while a line is printed, so lines use a copy.
#ifndef FIRMWARE_SERIAL_VIEW_H
#define FIRMWARE_SERIAL_VIEW_H

#include "firmware/panel/modes.h"

struct view {
    ttt_board board;
    uint16_t asked, score; // in a quiz
    enum mode mode;
    bool hidden; // an open quiz question
    bool chips_turn;
};

void view_take(struct view *view);

// As the event `! panel`, or as a reply with the same fields.
void view_print(const struct view *view, bool as_event);

// Replies with the panel as it is now.
void view_reply(void);

#endif
