// The virtual board's serial terminal: what is typed goes to the chip, and what it prints is kept.
#ifndef BOARD_PC_SIMULATOR_MONITOR_H
#define BOARD_PC_SIMULATOR_MONITOR_H

#include "board/model/chip.h"
#include "board/pc/simulator/transcript.h"

#define MONITOR_PROMPT "> "
#define CONTROL(key)   ((key)&0x1F)

struct monitor {
    sim_chip *chip;
    struct transcript text;
    bool starting; // the reply to our `info` is due
    char mode[16]; // as the chip last named it

    // Without the chip's console, which an image may lack, a line is edited here and sent whole.
    bool chip_echoes;
    char line[TRANSCRIPT_WIDTH - sizeof MONITOR_PROMPT + 1];

    char last_sent;
    sim_cycles sent_at; // when that byte arrives
    sim_cycles prompted_at;
};

void monitor_type(struct monitor *monitor, const char *bytes, size_t size);

// Runs the chip for up to that long, or until it prints a byte.
void monitor_listen(struct monitor *monitor, sim_cycles limit);

// Call this when the chip is reset.
void monitor_restart(struct monitor *monitor);

// Has a line been begun?
bool monitor_is_typing(const struct monitor *monitor);

// Is the chip at work on a long command, with nothing typed since?
bool monitor_is_waiting(const struct monitor *monitor);

#endif
