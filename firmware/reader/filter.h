// The reader's first stage: tells characters from line ends, editing keys and terminal noise.
#ifndef FIRMWARE_READER_FILTER_H
#define FIRMWARE_READER_FILTER_H

#include <stdbool.h>
#include <stdint.h>

#define ASCII_CTRL_C 0x03
#define ASCII_ESC    0x1B

enum key {
    KEY_NONE,
    KEY_CHARACTER,
    KEY_ESC_AND_CHARACTER, // the ESC before this byte began no sequence, so both are characters
    KEY_LINE_END,
    KEY_ERASE,
    KEY_DISCARD, // Ctrl-U
    KEY_CANCEL,  // Ctrl-C
    KEY_RECALL,  // the up arrow
};

// Start from all zeros.
struct filter {
    enum escape {
        ESCAPE_NONE,
        ESCAPE_BEGUN,      // after ESC
        ESCAPE_INTRODUCED, // after ESC [ or ESC O
        ESCAPE_CONTINUED,
    } escape;

    // Which line ends are dropped if they come next.
    enum ended {
        ENDED_NOT,
        ENDED_BY_CR,    // LF
        ENDED_BY_QUIET, // CR, LF or both
    } ended;
};

enum key filter_byte(struct filter *filter, uint8_t byte);

#endif
