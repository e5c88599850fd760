// The client and the firmware on the host, joined by a cable that goes wrong as a USB bridge does:
// with no error flag. Time is simulated, so a run takes milliseconds and always ends alike.
#ifndef TESTS_PC_CABLE_CABLE_H
#define TESTS_PC_CABLE_CABLE_H

#include "board/pc/client/client.h"

enum direction {
    TO_BOARD,
    FROM_BOARD,
    DIRECTIONS,
};

enum harm {
    HARM_DROP,
    HARM_DOUBLE,
    HARM_FLIP_A_BIT,
    HARM_MISLEAD, // another cell, digit or line end, which still makes sense
    HARMS,
};

struct fault {
    enum direction direction;
    enum harm harm;
    size_t offset, length; // in bytes, from the start
};

// All zeros is a sound cable.
struct cable {
    struct fault fault;
    unsigned noise; // after `fault.offset`, one byte in so many comes to some harm
    uint32_t seed;
    uint32_t stall_ms;   // the board does nothing for so long at first
    bool no_banner;      // as when opening the port doesn't reset the board
    bool without_crc;    // the board doesn't know that command
    size_t interrupt_at; // the user presses Ctrl-C once so many bytes have come from the board
};

struct run {
    enum status status;
    char output[1 << 16], errors[1 << 12];
    char sent[1 << 18]; // by the client, before any harm
    size_t bytes[DIRECTIONS];
};

// Gives the client each line of `script` as an argument. The result is good until the next call.
const struct run *cable_run(struct cable chosen, const char *script);

#endif
