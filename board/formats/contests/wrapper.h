// The few lines that let a solution take a whole test file, where its judge calls a function or
// gives it one grid a run.
#ifndef BOARD_FORMATS_CONTESTS_WRAPPER_H
#define BOARD_FORMATS_CONTESTS_WRAPPER_H

#include "board/formats/contests/problem.h"

struct wrapper {
    const char *problem, *language;
    const char *file; // the name that its opening comment tells people to give it
    const char *text;
};

// A problem's wrappers, by their index from 0. NULL after the last.
const struct wrapper *wrapper_at(const struct problem *problem, size_t index);

#endif
