// The session, and the board last seen.
#include "firmware/serial/session.h"

#include "firmware/reader/filter.h"

struct session session;

void session_start(void)
{
    session = (struct session){.rate = UART_FIRST_RATE};
}

void session_see(ttt_board board)
{
    session.board = board;
    session.started = session.first;
    session.panels_is_newer = false;
}

void session_see_on_panel(ttt_board board)
{
    session.panels_board = board;
    session.panels_is_newer = true;
}

void session_recall_board(void)
{
    session.started = session.first;
    if (session.panels_is_newer) {
        session.board = session.panels_board;
        session.started = TTT_FIRST_X; // as always on the panel
    }
}

ttt_state session_state(void)
{
    return ttt_judge_with(session.board, session.started);
}

bool session_is_interrupted(void)
{
    // A full queue drops what comes, so the mark at its end may stand for a Ctrl-C.
    for (uint8_t i = 0; i < uart_waiting(); i++)
        if (uart_peek(i) == ASCII_CTRL_C || (i == UART_WINDOW - 1 && uart_peek(i) == UART_DAMAGE))
            return true;
    return false;
}
