// Ends referee-sim with a message.
#ifndef BOARD_PC_SIMULATOR_FATAL_H
#define BOARD_PC_SIMULATOR_FATAL_H

// Prints the message, and exits with STATUS_TROUBLE.
_Noreturn void fatal(const char *format, ...) __attribute__((format(printf, 1, 2)));

// If set, it is called first, so that the message finds the terminal restored.
extern void (*before_fatal)(void);

#endif
