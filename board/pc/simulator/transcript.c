// Applies CR, LF and backspace to the line being printed, and keeps finished lines as wrapped rows.
#include "board/pc/simulator/transcript.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

// Erasing leaves spaces behind the cursor.
static size_t trimmed_length(const char *line)
{
    size_t length = strlen(line);
    while (length > 0 && line[length - 1] == ' ')
        length--;
    return length;
}

static void finish_line(struct transcript *text)
{
    text->line[trimmed_length(text->line)] = '\0';
    const char *rest = text->line;
    do {
        size_t length = strnlen(rest, TRANSCRIPT_WIDTH);
        const char *space = rest[length] ? memrchr(rest + 1, ' ', length) : NULL;
        length = space ? (size_t)(space - rest) : length;
        snprintf(text->rows[text->finished++ % TRANSCRIPT_ROWS], sizeof text->rows[0], "%.*s",
                 (int)length, rest);
        rest += space ? length + 1 : length;
    } while (*rest);
    memset(text->line, 0, sizeof text->line);
    text->cursor = 0;
}

void transcript_add(struct transcript *text, uint8_t byte)
{
    if (byte == '\n') {
        finish_line(text);
    } else if (byte == '\r') {
        text->cursor = 0;
    } else if (byte == '\b') {
        text->cursor -= text->cursor > 0;
    } else if (byte != '\a') {
        if (text->cursor == sizeof text->line - 1)
            finish_line(text);
        // Another image, or a wrong baud rate, can send anything.
        text->line[text->cursor++] = (char)(isascii(byte) && isprint(byte) ? byte : '?');
    }
}

void transcript_add_text(struct transcript *text, const char *more)
{
    while (*more)
        transcript_add(text, (uint8_t)*more++);
}

size_t transcript_first_row(const struct transcript *text)
{
    return text->finished > TRANSCRIPT_ROWS ? text->finished - TRANSCRIPT_ROWS : 0;
}

size_t transcript_end_row(const struct transcript *text)
{
    size_t length = trimmed_length(text->line);
    return text->finished + (length > text->cursor ? length : text->cursor) / TRANSCRIPT_WIDTH + 1;
}

const char *transcript_row(const struct transcript *text, size_t row)
{
    return row < text->finished ? text->rows[row % TRANSCRIPT_ROWS]
                                : text->line + (row - text->finished) * TRANSCRIPT_WIDTH;
}
