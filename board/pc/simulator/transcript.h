// What the chip has printed, as a plain terminal of 80 columns would keep it.
#ifndef BOARD_PC_SIMULATOR_TRANSCRIPT_H
#define BOARD_PC_SIMULATOR_TRANSCRIPT_H

#include <stddef.h>
#include <stdint.h>

#define TRANSCRIPT_WIDTH 80
#define TRANSCRIPT_ROWS  5000 // older ones are forgotten

struct transcript {
    char rows[TRANSCRIPT_ROWS][TRANSCRIPT_WIDTH + 1]; // a ring of the finished rows
    size_t finished;                                  // how many there have ever been
    char line[3 * TRANSCRIPT_WIDTH];                  // the unfinished line, as a string
    size_t cursor;                                    // within that line
};

void transcript_add(struct transcript *text, uint8_t byte);
void transcript_add_text(struct transcript *text, const char *more);

// Rows are numbered from the first that was ever printed. The last are the unfinished line's.
size_t transcript_first_row(const struct transcript *text);
size_t transcript_end_row(const struct transcript *text);

// The row's text, which ends after TRANSCRIPT_WIDTH characters if not before.
const char *transcript_row(const struct transcript *text, size_t row);

#endif
