// Ends referee-sim with a message.
#ifndef BOARD_SIM_PROGRAM_TROUBLE_H
#define BOARD_SIM_PROGRAM_TROUBLE_H

// Prints the message, and exits with STATUS_TROUBLE.
_Noreturn void trouble(const char *format, ...) __attribute__((format(printf, 1, 2)));

// If set, it is called first, so that the message finds the terminal restored.
extern void (*before_trouble)(void);

#endif
