// Finds what a solution's run foundered on, by running it on smaller inputs.
#ifndef BOARD_PC_GRADER_SEARCH_H
#define BOARD_PC_GRADER_SEARCH_H

#include "board/pc/grader/run.h"

enum finding {
    FOUND_BOARD,         // `last` failed on its last board: alone, or only after the others
    FOUND_ANY_BOARD,     // it fails whatever the board
    FOUND_OTHER_PROBLEM, // the same, but `last` was sound with another problem's input and words
    FOUND_SLOWNESS,      // `last` was sound, at a pace that can't get through the whole input
    FOUND_NOTHING,       // it didn't fail in the same way again
};

// `failed` is a run that was not sound. Each further run is made in `last`.
enum finding search_fault(const struct solution *solution, const struct run *failed,
                          struct run *last);

#endif
