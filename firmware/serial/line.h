// The reader's second stage: the line so far, which can be edited, and the cells in it.
#ifndef FIRMWARE_SERIAL_LINE_H
#define FIRMWARE_SERIAL_LINE_H

#include "core/notation.h"

#define LINE_LIMIT 120
#define PROMPT     "> "

// Start from all zeros.
struct line {
    uint8_t length;  // counts on past LINE_LIMIT, and sticks at 255
    uint8_t noted;   // how much of the text `notation` has had
    bool spelled;    // holds more than plain X, O and ., so `plain` is not the whole story
    bool edited;     // `notation` starts again when the line ends
    bool damaged;    // bytes are missing
    bool paused;     // did not come in one burst
    ttt_board plain; // the cells, while the line is not `spelled`
    ttt_notation notation;
    char text[LINE_LIMIT];
};

// Leaves the old text in place, so that a request can point into it until the next character.
void line_clear(struct line *line);

void line_append(struct line *line, char character);

// The short path for a plain line, which keeps up with the fastest rate. Returns false, and changes
// nothing, where line_append is needed.
static inline bool line_append_plain(struct line *line, char character)
{
    if (line->spelled || line->length >= TTT_CELL_COUNT ||
        (character != 'X' && character != 'O' && character != '.'))
        return false;
    line->text[line->length++] = character;
    line->plain = ttt_shift_in(line->plain, character);
    return true;
}

// Erases one character, however many bytes it has.
void line_erase(struct line *line);

// How many bytes of `text` are in use.
uint8_t line_stored(const struct line *line);

bool line_starts_with_prompt(const struct line *line);

// What the line amounts to if it ends here.
ttt_shape line_shape(struct line *line, ttt_run *cells);

#endif
