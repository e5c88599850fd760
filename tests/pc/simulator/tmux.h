// Works a program in tmux, on a server of the test's own.
#ifndef TESTS_PC_SIMULATOR_TMUX_H
#define TESTS_PC_SIMULATOR_TMUX_H

#include "tests/support/shell.h"

#define TMUX         "tmux -S socket -f /dev/null "
#define RUN(command) SHELL(command, 0, NULL, NULL)
#define KEYS(names)  RUN(TMUX "send-keys " names)

// Waits for a line of the screen to match a pattern of grep's, and shows the screen if none does.
#define AWAIT(pattern)                                                                             \
    RUN("for look in $(seq 1000); do " TMUX "capture-pane -p > screen; "                           \
        "grep -q '" pattern "' screen && exit; sleep 0.02; done; tail -n 14 screen")

#endif
