// Runs a line through a reader of its own, so that the answer is the device's.
#include "firmware/reader/command_line.h"

#include "firmware/reader/arguments.h"
#include "firmware/reader/reader.h"

bool command_line_read(struct command_line *line, const char *text, size_t length)
{
    struct reader reader = {0};
    for (size_t i = 0; i < length; i++)
        if (reader_take(&reader, (uint8_t)text[i]) == KEY_LINE_END)
            return false;
    reader_take(&reader, '\n');

    struct request *request = &reader.request;
    if (request->kind != REQUEST_COMMAND)
        return false;

    struct arguments arguments = {0};
    line->command = request->command;
    line->is_valid = !arguments_read(&arguments, request, command_choices(request->command));
    line->given = arguments.given || !line->is_valid;
    line->board = request->cells.board;
    return true;
}
