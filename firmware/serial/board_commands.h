// What the board commands offer beyond their handlers.
#ifndef FIRMWARE_SERIAL_BOARD_COMMANDS_H
#define FIRMWARE_SERIAL_BOARD_COMMANDS_H

#include "core/rules.h"

// Draws the board last seen and gives its reason, in notes.
void note_why(void);

// Fills a form's blank with a legal game, as a list of cells.
void fill_path(ttt_board board, ttt_first first);

#endif
