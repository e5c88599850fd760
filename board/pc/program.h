// What all the PC programs share: their exit statuses, --help and --version.
#ifndef BOARD_PC_PROGRAM_H
#define BOARD_PC_PROGRAM_H

#include <getopt.h>
#include <stdint.h>

enum status {
    STATUS_GOOD,
    STATUS_WRONG,   // the job was done, and found something wrong in what it was given
    STATUS_TROUBLE, // the job could not be done
};

// The last entries of a table for getopt_long, and their lines of help.
// clang-format off
#define PROGRAM_OPTIONS {"help", no_argument, 0, 'h'}, {"version", no_argument, 0, 'V'}, {0}
// clang-format on
#define PROGRAM_OPTIONS_HELP                                                                       \
    "  -h, --help         show this help\n"                                                        \
    "  --version          show the version\n"

// Call this first. If a standard stream is closed, the next file or port would take its place.
void program_start(void);

// Handles what getopt_long returned, if that is none of the program's own options.
_Noreturn void program_other_option(int option, const char *help);

// Says what is wrong with the command line, and exits.
_Noreturn void program_misused(const char *format, ...) __attribute__((format(printf, 1, 2)));

// A clock that only goes forward.
uint64_t program_now_ms(void);

// Returns `status`, or STATUS_TROUBLE if standard output could not be written.
enum status program_finish(enum status status);

#endif
