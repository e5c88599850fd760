// Replies, and parts of them, that several commands share.
#ifndef FIRMWARE_SERIAL_REPLY_H
#define FIRMWARE_SERIAL_REPLY_H

#include "core/rules.h"
#include "firmware/reader/command.h"

// Prints `ok board=B `, with the session's board.
void reply_begin_with_board(void);

// Replies `ok NAME=CHOICE`, for a command that has choices.
void reply_with_setting(enum command command, uint8_t choice);

// One legal game that reaches the board, as 1,4,2 or none.
void reply_print_moves(ttt_board board, ttt_first first);

// Ends a line with the fields won, drawn and lost.
void reply_print_results(const uint16_t *results);

#endif
