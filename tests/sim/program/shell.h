// Runs referee-sim as a user would, from a shell in an empty folder. $SIM is its path.
#ifndef TESTS_SIM_PROGRAM_SHELL_H
#define TESTS_SIM_PROGRAM_SHELL_H

#include "tests/sim/rig.h"

// For cmocka, around a group or a test: make the folder and enter it, and remove it.
int shell_set_up(void **state);
int shell_tear_down(void **state);

// What the command printed on both outputs, then a line such as "exit 0". Good until the next call.
__attribute__((format(printf, 1, 2))) const char *shell(const char *format, ...);

#endif
