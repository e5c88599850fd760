// The reader's second stage. Cells are read as they arrive, so little is left for the line's end.
#include "firmware/reader/line.h"

#include "core/text.h"

__attribute__((noinline)) void line_clear(struct line *line)
{
    line->length = 0;
    line->noted = 0;
    line->edited = false;
    line->damaged = false;
    line->paused = false;
}

uint8_t line_stored(const struct line *line)
{
    return line->length < LINE_LIMIT ? line->length : LINE_LIMIT;
}

static void catch_up(struct line *line)
{
    if (!line->noted)
        line->notation = (ttt_notation){0};
    while (line->noted < line_stored(line))
        ttt_notation_add(&line->notation, line->text[line->noted++]);
}

// The byte that stands `back` places from the end, or 0 if there is none.
static uint8_t from_end(const struct line *line, uint8_t back)
{
    uint8_t index = line->length - back;
    return back <= line->length && index < LINE_LIMIT ? (uint8_t)line->text[index] : 0;
}

__attribute__((noinline)) static void store(struct line *line, char character)
{
    if (line->length < LINE_LIMIT)
        line->text[line->length] = character;
    if (line->length < UINT8_MAX)
        line->length++;
}

// A byte-order mark vanishes and a no-break space becomes a space, in UTF-8, UTF-16 and Latin-1.
__attribute__((noinline)) static void append_beyond_ascii(struct line *line, uint8_t byte)
{
    uint8_t last = from_end(line, 1);
    if (byte == 0xBF && last == 0xBB && from_end(line, 2) == 0xEF)
        line->length -= 2;
    else if ((byte == 0xFE && last == 0xFF) || (byte == 0xFF && last == 0xFE))
        line->length--;
    else if (byte == 0xA0 && last == 0xC2)
        line->text[line->length - 1] = ' ';
    else
        store(line, (char)(byte == 0xA0 && last < 0x80 ? ' ' : byte));
}

void line_append(struct line *line, char character)
{
    if (character & 0x80) {
        // Its meaning may depend on the next byte, so `notation` gets it later.
        append_beyond_ascii(line, (uint8_t)character);
        return;
    }
    store(line, character);
    if (!line->edited && line->length <= LINE_LIMIT)
        catch_up(line);
}

void line_erase(struct line *line)
{
    // Past 255 the length is unknown, and the line stays too long.
    if (!line->length || line->length == UINT8_MAX)
        return;
    while (ttt_continues_utf8((char)from_end(line, 1)) && from_end(line, 2) >= 0x80)
        line->length--;
    line->length--;
    // What is erased whole leaves no trace on what comes next.
    line->edited = line->length > 0;
    line->paused &= line->edited;
    line->noted = 0;
}

bool line_starts_with_prompt(const struct line *line)
{
    return line->length >= 2 && line->text[0] == PROMPT[0] && line->text[1] == PROMPT[1];
}

ttt_shape line_shape(struct line *line, ttt_run *cells)
{
    catch_up(line);
    line->noted = 0; // in case the line goes on, and completes a character that was just noted
    return ttt_notation_shape(&line->notation, cells);
}
