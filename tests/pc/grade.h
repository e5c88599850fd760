// Commands that the grader's tests share.
#ifndef TESTS_PC_GRADE_H
#define TESTS_PC_GRADE_H

#include "tests/support/shell.h"

#define GRADE_SCRIPT(script) "referee-grade 7682 -- sh -c '" script "'"
#define RIGHT                "solution 7682 none"

// The commands get the problem's name as $p.
#define EACH_PROBLEM(commands) "for p in 7682 2361 794 160585 3C TCTCTOE; do " commands "; done"

#endif
