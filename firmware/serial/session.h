// What the serial side remembers from one request to the next.
#ifndef FIRMWARE_SERIAL_SESSION_H
#define FIRMWARE_SERIAL_SESSION_H

#include "core/rules.h"
#include "hal/uart.h"

struct session {
    ttt_board board; // the board last seen
    bool board_is_panels;
    ttt_first first;
    bool watch;
    enum uart_rate rate;
};

extern struct session session;

static inline void session_see(ttt_board board)
{
    session.board = board;
    session.board_is_panels = false;
}

// Who started on the board last seen. On the panel X always does.
static inline ttt_first session_first(void)
{
    return session.board_is_panels ? TTT_FIRST_X : session.first;
}

static inline ttt_state session_state(void)
{
    return ttt_judge_with(session.board, session_first());
}

#endif
