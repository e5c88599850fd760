// What a solution's output says, and where it is wrong.
#ifndef BOARD_FORMATS_CONTESTS_ANSWERS_H
#define BOARD_FORMATS_CONTESTS_ANSWERS_H

#include "board/formats/contests/test_set.h"
#include "board/formats/slice.h"

#define MOST_ANSWERS (2 * TTT_BOARD_COUNT) // enough to tell which boards were answered twice

// It points into the output. Too large for a small stack.
struct answers {
    struct slice output;
    unsigned count; // of the lines before the first stray one; it may pass MOST_ANSWERS
    const char *said[MOST_ANSWERS]; // one of the problem's words
    bool has_stray;                 // a line that is no answer
    struct slice stray;
    unsigned extra_count; // of the lines that were set aside, blank ones apart
    struct slice extra;   // the first of them
};

// Blanks around an answer don't matter, and nor do blank lines at the end.
void answers_read(struct answers *answers, const struct problem *problem, struct slice output);

// Output that is copied from an IDE has lines around it, such as the command and "Process finished
// with exit code 0". If the lines between those are a whole test's answers, this keeps just them.
void answers_set_extras_aside(struct answers *answers, const struct problem *problem);

// Is there one answer for each of so many boards, and nothing else?
bool answers_fit(const struct answers *answers, unsigned boards);

// Is there an answer with this index, and is it this word?
bool answers_say(const struct answers *answers, unsigned index, const char *word);

// How many answers are right before one is wrong, counted from the first board or from the last.
unsigned answers_count_right(const struct answers *answers, const struct test_set *set,
                             bool from_last);

struct tally {
    unsigned boards, wrong;
    ttt_board simplest; // the first wrong one with the fewest marks
    const char *said;   // about that one
};

// Takes answers that fit the set, and tallies each state. Returns how many are wrong.
unsigned answers_mark(const struct answers *answers, const struct test_set *set,
                      struct tally tallies[TTT_STATE_COUNT]);

#endif
