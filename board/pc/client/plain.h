// The quick way through lines of exactly nine X, O and dots, which is what large inputs are.
#ifndef BOARD_PC_CLIENT_PLAIN_H
#define BOARD_PC_CLIENT_PLAIN_H

#include "board/formats/contests/problem.h"
#include "board/formats/slice.h"

bool plain_read(const char cells[TTT_CELL_COUNT], ttt_board *board);

// These cut all such lines off the start of the text, and return how many there were. The second
// prints the word for each, which is the problem's unless that is NULL, and keeps the last board.
size_t plain_skip(struct slice *text);
size_t plain_answer(struct slice *text, const struct problem *problem, ttt_first first,
                    ttt_board *last);

#endif
