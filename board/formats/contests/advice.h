// Words for output that doesn't fit its boards. Each starts in lower case and has no full stop.
#ifndef BOARD_FORMATS_CONTESTS_ADVICE_H
#define BOARD_FORMATS_CONTESTS_ADVICE_H

#include "board/formats/contests/answers.h"

// What is amiss, as in "line 7 of the program's output is …". It has no control characters.
void advice_write_fault(ttt_put *put, const struct answers *answers, const struct test_set *set);

// Its likely cause.
void advice_write_cause(ttt_put *put, const struct answers *answers, const struct test_set *set);

// Names the first line that was set aside, and says whether it matters.
void advice_write_extras(ttt_put *put, const struct answers *answers, const struct test_set *set);

// Is the whole output in another problem's words, or on one line? The cause then says it all.
bool advice_blames_no_board(const struct answers *answers, const struct problem *problem);

// Writes a line in quotes, cut short and with pictures for its control characters.
void advice_write_quoted(ttt_put *put, struct slice line);

#endif
