// Says why somebody's solution could not be started, and what to type instead.
#ifndef BOARD_PC_GRADER_NO_START_H
#define BOARD_PC_GRADER_NO_START_H

#include "board/formats/contests/problem.h"

// `error` is the errno from starting the program `name`.
void explain_no_start(const struct problem *problem, const char *name, int error);

#endif
