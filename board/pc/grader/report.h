// Shows the author of a solution the boards that it gets wrong, on standard output.
#ifndef BOARD_PC_GRADER_REPORT_H
#define BOARD_PC_GRADER_REPORT_H

#include "board/pc/grader/run.h"

// Takes answers that fit the set. Returns how many are wrong.
unsigned report_answers(const struct answers *answers, const struct test_set *set);

// Takes a run that was not sound because of its last board.
void report_failed_run(const struct run *run);

void put_output(char character);

#endif
