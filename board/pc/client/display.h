// What the user of the client sees: replies on standard output, and errors, notes and progress on
// standard error.
#ifndef BOARD_PC_CLIENT_DISPLAY_H
#define BOARD_PC_CLIENT_DISPLAY_H

#include "board/pc/client/printer.h"
#include "board/pc/client/transfer.h"
#include "board/pc/program.h"

// Start from all zeros, but for the first four.
struct display {
    bool flushes;        // replies come slowly, so each is shown at once
    bool shows_progress; // a person is waiting for a real board
    bool typed;          // the input comes from the terminal that shows the replies
    struct printer printer;

    // The records whose queries are on their way, in a ring.
    struct file_record awaited[TRANSFER_QUEUE];
    size_t records_sent, records_shown;

    ttt_first first;       // as the device last said
    double lines_expected; // in the file that is being read, or 0 if that is unknown
    enum status status;
    struct place last_answered;
    unsigned long long replies_there; // a line can hold many boards
    bool progress_shown;
    uint64_t progress_due_ms;
};

struct listener display_listener(struct display *display, bool verbose);

// Call this before such a query is added to the transfer.
void display_await(struct display *display, struct query *query, const struct file_record *record);

// One line on standard error, after the program's name and the place.
void display_note(struct display *display, struct place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Says how the transfer ended, if there is anything to say. Returns the exit status.
enum status display_finish(struct display *display, const struct transfer *transfer);

#endif
