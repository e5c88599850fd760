// The boards on which a solution is tested.
#ifndef BOARD_FORMATS_CONTESTS_TEST_SET_H
#define BOARD_FORMATS_CONTESTS_TEST_SET_H

#include "board/formats/contests/problem.h"

#define QUICK_COUNT 187U // a test keeps this true

// Too large for a small stack.
struct test_set {
    const struct problem *problem;
    unsigned count;
    ttt_board boards[TTT_BOARD_COUNT];
};

// All boards in the order of ttt_next_board, or QUICK_COUNT that show every classic mistake.
void test_set_choose(struct test_set *set, const struct problem *problem, bool quick);

// Copies a set, so that boards with fewer marks come first and the rest keep their order.
void test_set_sort(struct test_set *sorted, const struct test_set *set);

// A board with fewer marks is the simpler one.
static inline unsigned count_marks(ttt_board board)
{
    return ttt_count(board.x | board.o);
}

#endif
