// What the serial side remembers from one request to the next, until a reset.
#ifndef FIRMWARE_SERIAL_SESSION_H
#define FIRMWARE_SERIAL_SESSION_H

#include "core/rules.h"
#include "firmware/features.h"
#include "hal/uart.h"

struct session {
    // What the latest request is about, and who started on it. Only a request changes these, so
    // they hold while it is answered, whatever the panel does meanwhile.
    ttt_board board;
    ttt_first started;

    // The board last seen is `board`, unless the panel's has changed since.
    ttt_board panels_board;
    bool panels_is_newer;

    // A setting goes here.
    ttt_first first;
    bool watch;
    bool playing; // `play` was sent, so a lone digit can be a tap
    enum uart_rate rate;
    bool checking;            // `crc on`
    uint32_t crc_in, crc_out; // of the bytes since the last `crc`

    // A command that takes long leaves a function here. The loop calls that in place of reading
    // input, until it has replied and returns false.
    bool (*job)(void);
};

extern struct session session;

void session_start(void);

// A board has come over the wire.
void session_see(ttt_board board);

// The panel shows a new board.
void session_see_on_panel(ttt_board board);

// The request names no board, and so is about the one last seen.
void session_recall_board(void);

ttt_state session_state(void);

static inline bool session_is_checking(void)
{
    return FEATURE_CRC && session.checking;
}

// For a job that can stop early: has Ctrl-C come? It takes nothing from the input, which is all
// read in order once the job has replied.
bool session_is_interrupted(void);

#endif
