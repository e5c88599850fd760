// What must hold of the device's output and light, whatever was done to it. A breach aborts.
#ifndef TESTS_FUZZ_INVARIANTS_H
#define TESTS_FUZZ_INVARIANTS_H

#include <stdbool.h>
#include <stdint.h>

#define REQUIRE(condition) invariant_require(condition, #condition)
void invariant_require(bool holds, const char *what);

#define LONGEST_LINE 200

// What has been heard since the last start.
struct heard {
    unsigned bytes, replies, verdicts, damage_reports;
    char reply[LONGEST_LINE + 1]; // the latest
};

extern struct heard heard;

// The device starts, which may cut a line short.
void invariants_start(void);

// Takes each byte of output, and checks each line as it ends.
void invariants_hear(uint8_t byte);

void invariants_check_panel(void);

#endif
