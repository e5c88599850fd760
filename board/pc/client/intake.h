// Gathers a file or a pipe for the file reader, which needs all of it. A program may be waiting at
// the other end of a pipe, so leading lines that can mean only one thing are answered at once.
#ifndef BOARD_PC_CLIENT_INTAKE_H
#define BOARD_PC_CLIENT_INTAKE_H

#include "board/pc/client/asker.h"

// Start from all zeros, but for the first.
struct intake {
    struct asker *asker;

    char *bytes;
    size_t size, room;
    bool is_leading;
    size_t passed, answered; // the bytes of the leading lines: all, and up to the last with a reply
    size_t searched;         // for the end of the next one
    uint32_t lines;          // how many have been passed
    uint32_t lines_dropped;  // of those, so that an endless stream needs no more memory
    size_t boards_dropped;
};

// These two return false if they have refused the input.
bool intake_start(struct intake *intake, int descriptor);
bool intake_feed(struct intake *intake, struct slice bytes);

// Answers the leading lines so far. Call it when the input pauses.
void intake_catch_up(struct intake *intake);

void intake_finish(struct intake *intake);

// A whole input, which is UTF-8.
void intake_take_text(struct intake *intake, struct slice text);

void intake_free(struct intake *intake);

#endif
