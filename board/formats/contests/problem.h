// The problems that online judges set: their names, their input and their words.
//
// Nothing in this folder needs a C library, since the page runs it as WebAssembly.
#ifndef BOARD_FORMATS_CONTESTS_PROBLEM_H
#define BOARD_FORMATS_CONTESTS_PROBLEM_H

#include <stddef.h>

#include "core/rules.h"
#include "core/text.h"

#define PROBLEM_COUNT      6
#define PROBLEM_MOST_NAMES 3

enum input_layout {
    LAYOUT_LINES,    // nine cells a line, and then `end`
    LAYOUT_GRIDS,    // a count, and then grids with a blank line between them
    LAYOUT_ROWS,     // a count, and then grids with no blank lines
    LAYOUT_ONE_GRID, // one grid a run
    LAYOUT_ARRAYS,   // a JSON array of three strings a line, each the argument of a function
};

struct problem {
    const char *name; // the first of `names`
    struct {
        const char *judge, *name; // NULL after the last
    } names[PROBLEM_MOST_NAMES + 1];
    const char *question;
    enum input_layout layout;
    char o, empty; // how its input spells these cells; X is always X
    ttt_first first;
    const char *words[TTT_STATE_COUNT]; // by the state that ttt_judge_with gives for `first`
};

extern const struct problem problems[PROBLEM_COUNT];

// Takes any of a problem's names, in either case. NULL if there is no such problem.
const struct problem *problem_find(const char *name);

ttt_state problem_judge(const struct problem *problem, ttt_board board);

// The right answer.
const char *problem_answer(const struct problem *problem, ttt_board board);

// Writes "Baekjoon 7682, POJ 3075, SPOJ TOE2".
void problem_write_title(ttt_put *put, const struct problem *problem);

// Writes "7682, 3075, …, 3C or TCTCTOE": every name that problem_find takes.
void problem_write_all_names(ttt_put *put);

// Writes "\"valid\" or \"invalid\"".
void problem_write_words(ttt_put *put, const struct problem *problem);

#endif
