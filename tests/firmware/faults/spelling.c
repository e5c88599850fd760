// Writes boards in the ways that the protocol accepts. It shares no code with the reader.
#include "tests/firmware/faults/spelling.h"

#include <stdlib.h>
#include <string.h>

static unsigned short chance_state[3];

void chance_seed(unsigned seed)
{
    chance_state[0] = 0x330E;
    chance_state[1] = (unsigned short)seed;
    chance_state[2] = (unsigned short)(seed >> 16);
}

unsigned chance(unsigned bound)
{
    return (unsigned)(erand48(chance_state) * bound);
}

const char *any_of(const char *const texts[], size_t size)
{
    return texts[chance((unsigned)(size / sizeof *texts))];
}

struct style spell_style(void)
{
    struct style style = {.line_end = ANY_OF("\n", "\r", "\r\n")};
    style.row_gap = chance(2) ? 0 : 1 + chance(2);
    style.plain = chance(3) == 0;
    return style;
}

// What is nothing wherever it stands, even between quotes.
static void write_noise(struct script *script)
{
    if (chance(6) == 0) {
        script_write(script, ANY_OF("\\x00", "\x1a", "\xef\xbb\xbf", "\x1b[200~", "\x1b[1;31m",
                                    "\x1bOB", "\x1b[B", "X\b", "\"\x7f", ",\b", " \x7f", "#\b",
                                    "\xc3\xa9\x7f", "no\b\x7f", "/", "[", "]"));
    }
}

static void write_padding(struct script *script)
{
    if (chance(4) == 0)
        script_write(script, ANY_OF(" ", "\xc2\xa0", "\xa0"));
}

// `empty` is a further way to write an empty cell.
static void write_cell(struct script *script, char cell, const char *empty)
{
    write_noise(script);
    if (cell == 'X')
        script_write(script, ANY_OF("X", "x"));
    else if (cell == 'O')
        script_write(script, ANY_OF("O", "o", "0"));
    else
        script_write(script, chance(2) ? empty : ANY_OF(".", "_", "-", "b", "B"));
    write_noise(script);
}

// X X X/O O ./...
static void write_loose(struct script *script, const char *cells, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        write_padding(script);
        write_cell(script, cells[i], ".");
    }
    write_padding(script);
}

// ["XXX", "OO ", "   "]
static void write_quoted(struct script *script, const char *cells, unsigned count)
{
    const char *quote = ANY_OF("\"", "'");
    for (const char *row = cells; row < cells + count; row += 3) {
        script_write(script, quote);
        for (unsigned i = 0; i < 3; i++)
            write_cell(script, row[i], " ");
        script_write(script, quote);
        script_write(script, ANY_OF("", ",", ", ", " "));
    }
}

// X;X;X;O;O;;;; One field is always written out, since all empty would be ambiguous.
static void write_fields(struct script *script, const char *cells, unsigned count)
{
    const char *separator = ANY_OF(",", ";", "|", "\t");
    const char *quote = ANY_OF("", "", "\"");
    unsigned written_out = chance(count);
    for (unsigned i = 0; i < count; i++) {
        script_write(script, i ? separator : "");
        write_padding(script);
        script_write(script, quote);
        write_cell(script, cells[i], i == written_out ? "." : "");
        script_write(script, quote);
    }
}

void spell_cells(struct script *script, const char *cells, unsigned count)
{
    unsigned way = chance(3);
    if (way == 0)
        write_loose(script, cells, count);
    else if (way == 1)
        write_quoted(script, cells, count);
    else
        write_fields(script, cells, count);
}

static void write_line(struct script *script, struct style style, const char *cells, unsigned count)
{
    if (style.plain) {
        for (unsigned i = 0; i < count; i++)
            script_write(script, (char[]){cells[i], '\0'});
    } else {
        if (chance(16) == 0)
            script_write(script, "O,\"x\x15"); // a false start, and Ctrl-U
        spell_cells(script, cells, count);
    }
    script_write(script, style.line_end);
}

static void write_gap(struct script *script, struct style style, unsigned lines)
{
    while (lines--) {
        script_write(script, style.plain ? "" : ANY_OF("", "", " ", "[", "],", "\t"));
        script_write(script, style.line_end);
    }
    if (!style.plain && chance(16) == 0) {
        script_write(script, ANY_OF("# XOX", "! panel", "yes", "error grid", "> XOX"));
        script_write(script, style.line_end);
    }
}

void spell_line(struct script *script, struct style style, const char *board)
{
    write_line(script, style, board, 9);
}

void spell_grid(struct script *script, struct style style, const char *board)
{
    for (unsigned row = 0; row < 3; row++, board += 3) {
        write_line(script, style, board, 3);
        write_gap(script, style, style.row_gap + (row == 2 && chance(2)));
    }
}

// Each byte gets its NUL, whatever character it is part of.
void spell_as_utf16(struct script *script)
{
    static struct script narrow;
    narrow.count = script->count;
    memcpy(narrow.steps, script->steps, script->count * sizeof *script->steps);

    bool big_end_first = chance(2);
    script->count = 0;
    script_write(script, big_end_first ? "\xfe\xff" : "\xff\xfe");
    for (size_t i = 0; i < narrow.count; i++) {
        script_write(script, big_end_first ? "\\x00" : "");
        script_add(script, narrow.steps[i]);
        script_write(script, big_end_first ? "" : "\\x00");
    }
}
