// Gets each query's reply, in order, over a cable that may damage either.
#ifndef BOARD_PC_CLIENT_TRANSFER_H
#define BOARD_PC_CLIENT_TRANSFER_H

#include "board/pc/client/connection.h"
#include "board/pc/client/query.h"

// With this many boards to a `crc`, the wait for its reply costs little: see `make bench`.
#define TRANSFER_QUEUE 800
#define TRANSFER_HELD  (1 << 17) // half of it has room for the progress of the longest `train`

struct listener {
    void *context;
    bool wants_remarks; // all of them; otherwise only the notes of a query `with_notes`

    // A confirmed line. For a `#` or `!` line, `query` is NULL.
    void (*deliver)(void *context, const struct query *query, const char *line);

    // Optional: all that is confirmed so far has been delivered.
    void (*catch_up)(void *context);

    // Optional: a `#` or `!` line that comes while a long command runs. It is not yet confirmed.
    void (*preview)(void *context, const char *line);
};

// Too large for the stack.
struct transfer {
    struct connection connection; // its `failure` is set once the transfer has stopped
    struct listener listener;
    unsigned long long repairs; // how many stretches were sent again
    const struct query *unsure; // the query that it stopped at, if it could not be sent again
    const struct query *first_unanswered; // once it has stopped, if there is one

    struct query queue[TRANSFER_QUEUE];
    size_t delivered, answered, sent, queued; // each is an index into the queue, in rising order
    size_t in_flight;                         // the bytes of the unanswered queries
    size_t longest_stretch;                   // in queries
    unsigned failures;                        // in a row

    char held[TRANSFER_HELD]; // the lines that await confirmation, as strings
    size_t held_size;

    // The device's state after the last confirmed query.
    char settings[3][16]; // as commands
    enum {
        SEEN_UNKNOWN, // the panel's board, or an example
        SEEN_KNOWN,
        SEEN_SPOILT, // unknown, and damage may have replaced it
    } seen;
    ttt_board seen_board;
};

// The device may be just starting, or long running. Returns false on failure, which it is if a
// device on a cable can't confirm its replies.
bool transfer_open(struct transfer *transfer, const struct link *link, struct listener listener);

// The query may wait until the next flush.
void transfer_add(struct transfer *transfer, const struct query *query);

// Delivers the reply to every query so far.
void transfer_flush(struct transfer *transfer);

// Flushes, and then delivers what the device says by itself in that time.
void transfer_listen(struct transfer *transfer, uint32_t duration_ms);

#endif
