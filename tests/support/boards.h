// Between the tests' strings and core's boards, and text that core writes.
#ifndef TESTS_SUPPORT_BOARDS_H
#define TESTS_SUPPORT_BOARDS_H

#include "core/rules.h"
#include "tests/support/cmocka.h"
#include "tests/support/game_tree.h"

ttt_board board_of(const char *cells);

// Good until the next call.
const char *cells_of(ttt_board board);

// Calls `check` for every board, with each `first` in turn. `side` is that `first` for the tree.
void for_every_board(void (*check)(ttt_board board, ttt_first first, const struct tree_board *truth,
                                   char side));

// Adds to a list such as 1,5,9, which starts as "".
#define LIST_SIZE 80
__attribute__((format(printf, 2, 3))) void add_to_list(char list[LIST_SIZE], const char *format,
                                                       ...);

// A ttt_put, and what it has been given since the last call.
void collect(char character);
const char *collected(void);

// What the LEDs of the host's device show: X for red, O for green, and * for both.
const char *lit_cells(void);

#endif
