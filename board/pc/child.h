// Runs another program to its end, within limits, and keeps what it printed.
#ifndef BOARD_PC_CHILD_H
#define BOARD_PC_CHILD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CHILD_OUTPUT_LIMIT (4 << 20)

// Too large for the stack.
struct child {
    const char *stop_at; // if set, a program whose standard error says this has timed out

    enum child_end {
        CHILD_NOT_STARTED, // `code` is the errno
        CHILD_EXITED,      // `code` is the exit status
        CHILD_CRASHED,     // `code` is the signal
        CHILD_TIMED_OUT,
        CHILD_FLOODED, // it filled `output`
    } end;
    int code;

    size_t output_size, errors_size;
    char output[CHILD_OUTPUT_LIMIT];
    char errors[2048]; // only the last of its standard error
};

// Looks the command up on the PATH, and uses no shell. `input` is an open file, or -1 for none.
// Whatever the program has started is ended with it, and also if the caller is killed.
void child_run(struct child *child, const char *const command[], int input, uint64_t timeout_ms);

// Is this among the last of its standard error?
bool child_said(const struct child *child, const char *text);

// Passes on the last lines of its standard error, indented and free of control codes.
void child_show_errors(const struct child *child, const char *name);

#endif
