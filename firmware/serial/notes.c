// Prefixes and wraps notes, a character at a time.
#include "firmware/serial/notes.h"

#include "firmware/serial/output.h"

// A note's line ends at the first space after this column, so words of up to 13 letters
// keep it within 78.
#define WRAP_COLUMN 64

static struct notes {
    uint8_t column;
    bool optional, dropped;
} notes;

void notes_start(void)
{
    notes = (struct notes){0};
}

void notes_set_optional(bool optional)
{
    notes.optional = optional;
    notes.dropped = false;
}

void notes_put(char character)
{
    if (!notes.column) {
        if (notes.optional && output_is_backed_up())
            notes.dropped = true;
        if (notes.dropped)
            return;
        output_put('#');
        output_put(' ');
        notes.column = 2;
    }
    if (character == ' ' && notes.column > WRAP_COLUMN)
        character = '\n';
    notes.column = character == '\n' ? 0 : notes.column + 1;
    output_put(character);
}

void notes_pad_to(uint8_t column)
{
    for (uint8_t at = notes.column; at < column; at++)
        notes_put(' ');
}
