// Drawings and sentences for people. All of them are notes.
#ifndef FIRMWARE_SERIAL_EXPLAIN_H
#define FIRMWARE_SERIAL_EXPLAIN_H

#include "core/best.h"

// These are about the board last seen. Arrays have a value for each cell.
void explain_verdict(void);
void explain_path(void);
void explain_fix(ttt_board fixed);
void explain_best(const ttt_outlook *outlook);
void explain_moves(const uint8_t *results, const uint8_t *plies);

void explain_beads(ttt_board board, const uint8_t *beads);

// Draws each empty cell as its number, and leaves the note open for a sentence.
void explain_turn(ttt_board board);

#endif
