// What a line would do as a command, for the PC programs and the page. The chip has no use for it.
#ifndef FIRMWARE_READER_COMMAND_LINE_H
#define FIRMWARE_READER_COMMAND_LINE_H

#include <stddef.h>

#include "firmware/reader/command.h"

struct command_line {
    enum command command;
    bool is_valid;   // its arguments have the right form; any one word passes for a mode or a rate
    bool given;      // it has an argument, or is not valid
    ttt_board board; // if it is valid, takes a board, and that is given
};

// Takes one line without its end. Returns whether the device would take it for a command.
bool command_line_read(struct command_line *line, const char *text, size_t length);

#endif
