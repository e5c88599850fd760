// Grades a solution, or says why it can't be graded.
#ifndef BOARD_PC_GRADER_GRADE_H
#define BOARD_PC_GRADER_GRADE_H

#include "board/pc/grader/run.h"
#include "board/pc/program.h"

enum status grade_solution(const struct solution *solution, const struct test_set *set);

// Grades the output in a file, where - is standard input. If `either_set`, the number of answers
// may change `set` from the quick one to the full one, or back.
enum status grade_file(const char *path, struct test_set *set, bool either_set);

#endif
