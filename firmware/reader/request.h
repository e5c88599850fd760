// The reader's third stage: what a whole line asks for.
#ifndef FIRMWARE_READER_REQUEST_H
#define FIRMWARE_READER_REQUEST_H

#include "firmware/reader/command.h"
#include "firmware/reader/error_table.h"
#include "firmware/reader/line.h"
#include "firmware/reader/words.h"

enum request_kind {
    // These get no reply.
    REQUEST_IGNORED, // a comment, or the device's own output echoed back
    REQUEST_BLANK,
    REQUEST_THREE_SPACES, // blank, unless a grid is open
    REQUEST_ROW,
    REQUEST_COUNT,
    REQUEST_ZERO_COUNT,
    REQUEST_END,
    // These get one.
    REQUEST_BOARD,
    REQUEST_GRID,
    REQUEST_COMMAND,
    REQUEST_ERROR,
};

enum dashes {
    DASHES_NONE,
    DASHES_SOME,
    DASHES_DIVIDER, // --- and nothing else, which people also draw between grids
};

struct request {
    enum request_kind kind;
    uint8_t length;         // of the line, as far as it was stored
    uint8_t rows_cut_short; // if any, an `error grid` for them comes before the reply
    ttt_run cells;          // of a board, grid or row, or as many as a wrong one had
    enum dashes dashes;     // in a row
    enum command command;
    enum error error;
    struct span line; // all of a line that gets words
    struct span text; // a command's arguments, a count's digits, or what an error is about
    uint8_t position; // of the character that is no cell, counting from 1
};

// Fills in all but `rows_cut_short`. The request points into the line.
void request_read(struct request *request, struct line *line);

// Reads a command's arguments as a board, into `cells`. Without any, `cells.count` is 0.
enum error request_read_board(struct request *request);

static inline bool request_gets_verdict(const struct request *request)
{
    return request->kind == REQUEST_BOARD || request->kind == REQUEST_GRID;
}

// Does it get `ok` or `error`? That reply is longer than the request, and may take a while.
static inline bool request_gets_words(const struct request *request)
{
    return request->kind == REQUEST_COMMAND || request->kind == REQUEST_ERROR;
}

static inline bool request_is_count(const struct request *request)
{
    return request->kind == REQUEST_COUNT || request->kind == REQUEST_ZERO_COUNT;
}

// How many reply lines it gets: 0, 1 or 2.
static inline uint8_t request_reply_count(const struct request *request)
{
    return (uint8_t)((request->rows_cut_short > 0) + request_gets_verdict(request) +
                     request_gets_words(request));
}

static inline void request_refuse(struct request *request, enum error error)
{
    request->kind = REQUEST_ERROR;
    request->error = error;
}

#endif
