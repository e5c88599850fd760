// What the board commands offer beyond their handlers.
#ifndef FIRMWARE_SERIAL_BOARD_COMMANDS_H
#define FIRMWARE_SERIAL_BOARD_COMMANDS_H

#include "core/rules.h"
#include "core/text.h"

// Draws a board and gives its reason, in notes.
void note_why(ttt_board board, ttt_first first);

// Writes a legal game as a list of cells.
void write_path(ttt_put *put, ttt_board board, ttt_first first);

#endif
