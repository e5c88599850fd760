// Runs the programs as a user does: from a shell, in a scratch folder of the test's own.
#ifndef TESTS_SUPPORT_SHELL_H
#define TESTS_SUPPORT_SHELL_H

#include "tests/support/cmocka.h"

struct shell_case {
    const char *command;
    int status;
    const char *output, *errors; // patterns in which * stands for any text; NULL is no text
};

// Makes the scratch folder and enters it. Commands get $SOURCE, $BUILD and $WORK, all absolute, and
// $MAKE_BUILD, as make spells it. They find the programs on the PATH, built with the sanitizers
// where there is such a build. Ports are searched for in the folder dev, never in /dev.
int shell_set_up(void **state);
int shell_tear_down(void **state);

void shell_check(const struct shell_case *cases, size_t count);

// One case, or a table of them.
#define SHELL(...) shell_check(&(const struct shell_case){__VA_ARGS__}, 1)
#define SHELL_CASES(...)                                                                           \
    do {                                                                                           \
        static const struct shell_case cases[] = {__VA_ARGS__};                                    \
        shell_check(cases, COUNT_OF(cases));                                                       \
    } while (0)

// Starts referee-sim --pty with these options, in place of any earlier one. Its port is then
// dev/ttyACM0, and its process is $BOARD.
void shell_plug_in(const char *options);

#define SHELL_RUN(name, tests)                                                                     \
    cmocka_run_group_tests_name(name, tests, shell_set_up, shell_tear_down)

#endif
