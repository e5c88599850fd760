// Turns input into the queries that the job asks for, and adds them to a transfer.
#ifndef BOARD_PC_CLIENT_ASKER_H
#define BOARD_PC_CLIENT_ASKER_H

#include "board/pc/client/display.h"
#include "board/pc/client/job.h"

// Start from all zeros, but for the first three.
struct asker {
    const struct job *job;
    struct transfer *transfer;
    struct display *display;

    struct place place; // of what is being read
    bool in_argument;

    bool has_unsent_board; // the last one was judged without the device
    ttt_board unsent_board;

    struct reader stream; // the chip's own reader, for input that is read by lines
    unsigned long long last_row_line;
    bool playing; // a person has typed `play`, so a lone digit is a move
};

// The text of each of these must last until the transfer is flushed.
void asker_take_record(struct asker *asker, const struct file_record *record);
void asker_take_request(struct asker *asker, const char *text);

void asker_feed_lines(struct asker *asker, const char *bytes, size_t size);
void asker_finish_lines(struct asker *asker);

// A command of the client's own, whose reply isn't printed.
void asker_send_silently(struct asker *asker, const char *command);

// May a board be judged by a plain call of core? If so, all earlier replies are out by now.
bool asker_judges_alone(struct asker *asker);

// Names --problem, if the input starts as another judge's does.
void asker_suggest_problem(struct asker *asker, struct slice opening);

#endif
