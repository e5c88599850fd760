// Prints records as a table, as CSV or as JSON.
#ifndef BOARD_PC_CLIENT_PRINTER_H
#define BOARD_PC_CLIENT_PRINTER_H

#include <stdio.h>

#include "board/formats/report.h"

enum format {
    FORMAT_UNCHOSEN,
    FORMAT_WORDS, // the replies themselves, which need no printer
    FORMAT_TABLE,
    FORMAT_CSV,
    FORMAT_JSON,
};

// Start from all zeros, but for the first.
struct printer {
    enum format format;

    const struct file *file; // NULL for records that have only a line, a label and a board
    bool has_header;
    int row_width, label_width, board_width;
    size_t totals[VERDICT_NONE + 1];
    char **keys;
    size_t objects;
};

// The records between these two are of that file.
void printer_start(struct printer *printer, const struct file *file);
void printer_end(struct printer *printer);

void printer_add(struct printer *printer, const struct file_record *record);

// Prints the totals, if a table has been begun.
void printer_end_table(struct printer *printer);

// Ends the output. With `even_if_empty`, that is valid JSON though there was no record.
void printer_finish(struct printer *printer, bool even_if_empty);

// Then nothing but records may go to standard output.
static inline bool printer_is_for_programs(const struct printer *printer)
{
    return printer->format == FORMAT_CSV || printer->format == FORMAT_JSON;
}

// Writes the user's text as one line, with no control character.
void printer_write_line(FILE *stream, struct slice text);

#endif
