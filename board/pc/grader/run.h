// One run of somebody's solution on some boards.
#ifndef BOARD_PC_GRADER_RUN_H
#define BOARD_PC_GRADER_RUN_H

#include "board/formats/contests/answers.h"
#include "board/pc/child.h"

struct solution {
    const char *const *command;
    double timeout; // in seconds, as all times here
};

// Too large for the stack.
struct run {
    struct test_set set;
    struct child child;
    struct answers answers;
    double limit, took;
};

// Returns whether the run was sound: it ended well, with one answer a board, right or wrong.
bool run_boards(struct run *run, const char *const *command, double limit,
                const struct problem *problem, const ttt_board *boards, unsigned count);

bool run_ended_well(const struct run *run);

// Writes how a run that didn't end well ended, as in "crashed (Aborted)".
void run_write_end(ttt_put *put, const struct run *run);

#endif
