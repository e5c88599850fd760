// Input as each judge writes it.
#ifndef BOARD_FORMATS_CONTESTS_INPUT_H
#define BOARD_FORMATS_CONTESTS_INPUT_H

#include "board/formats/contests/problem.h"

// Writes one board, with its line ends.
void input_write_board(ttt_put *put, const struct problem *problem, ttt_board board);

// Writes a whole input file. Where the judge gives one grid a run, blank lines part the runs.
void input_write(ttt_put *put, const struct problem *problem, const ttt_board *boards,
                 unsigned count);

// Does this problem's input start like this text? The last line may be cut short.
bool input_fits(const struct problem *problem, const char *text, size_t size);

// The first problem that the text fits, or NULL. Full boards can fit two.
const struct problem *problem_of_input(const char *text, size_t size);

// The same, but NULL if the text already gets its own judge's words. `chosen` may be NULL.
const struct problem *problem_to_suggest(const struct problem *chosen, const char *text,
                                         size_t size);

#endif
