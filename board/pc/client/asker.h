// Turns input into the queries that the job asks for, and adds them to a transfer.
#ifndef BOARD_PC_CLIENT_ASKER_H
#define BOARD_PC_CLIENT_ASKER_H

#include "board/pc/client/display.h"
#include "board/pc/client/job.h"
#include "board/tools/files/files.h"

// Start from all zeros, but for the first three. It then reads a line at a time.
struct asker {
    const struct job *job;
    struct transfer *transfer;
    struct display *display;

    struct place place; // of the line that is being read
    bool in_argument, in_file;
    struct file_reader file;
    struct reader stream;
    unsigned long long last_row_line;
};

// What is fed next is read as a file. Standard input has no name.
void asker_start_file(struct asker *asker, const char *name);
void asker_feed(struct asker *asker, const char *bytes, size_t size);
void asker_finish(struct asker *asker);

// These take a whole argument, which must last as long as the transfer.
void asker_take_request(struct asker *asker, const char *text);
void asker_take_pasted(struct asker *asker, const char *text);

// A command of the client's own, whose reply isn't printed.
void asker_send_silently(struct asker *asker, const char *command);

#endif
