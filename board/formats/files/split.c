// Splits a text into rows and fields, as a spreadsheet would.
#include <string.h>

#include "board/formats/files/reading.h"

#define SPARE_COLUMNS 8 // a row's fields beyond these are joined, so that one row can't widen all

struct splitter {
    struct slice rest;
    char separator;
    char *copy; // the fields without their quotes, and with a separator after each
};

static bool ends_field(const struct splitter *splitter, struct slice text)
{
    if (!text.size || is_among(text.at[0], "\r\n"))
        return true;
    return text.at[0] == splitter->separator &&
           (splitter->separator != ':' || text.size == 1 || is_among(text.at[1], " \t\r\n"));
}

// A quote that isn't closed at the end of a field is only a character, and swallows no row.
static bool take_quoted(struct splitter *splitter)
{
    struct slice text = splitter->rest;
    while (slice_starts_among(text, " "))
        text = slice_after(text, 1);
    if (!slice_starts_among(text, "\""))
        return false;
    char *copy = splitter->copy;
    for (text = slice_after(text, 1); text.size; text = slice_after(text, 1)) {
        if (text.at[0] == '"' && (text = slice_after(text, 1), !slice_starts_among(text, "\""))) {
            while (splitter->separator != ' ' && slice_starts_among(text, " "))
                text = slice_after(text, 1);
            if (!ends_field(splitter, text))
                return false;
            splitter->rest = text;
            splitter->copy = copy;
            return true;
        }
        if (text.at[0] != '\r' || !slice_starts_with(text, "\r\n"))
            *copy++ = (char)(text.at[0] == '\r' ? '\n' : text.at[0]);
    }
    return false;
}

static struct slice take_field(struct splitter *splitter)
{
    struct slice *rest = &splitter->rest;
    const char *start = splitter->copy;
    if (!take_quoted(splitter))
        for (; !ends_field(splitter, *rest); *rest = slice_after(*rest, 1))
            *splitter->copy++ = rest->at[0];
    struct slice field = {start, (size_t)(splitter->copy - start)};
    *splitter->copy++ = splitter->separator;
    return field;
}

// Other spaces stay, since they may be cells.
static void remove_padding(struct row *row, char separator)
{
    bool framed = separator == '|' && row->count > 2 && is_blank(row->fields[0]) &&
                  is_blank(row->fields[row->count - 1]);
    row->fields += framed;
    row->count -= 2U * framed;
    for (struct slice *field = row->fields; field < row->fields + row->count; field++) {
        bool padded = framed && field->size > 1 && slice_ends_among(*field, " ");
        if (slice_starts_among(*field, " ") &&
            (padded || (separator == ':' && field > row->fields)))
            *field = (struct slice){field->at + 1, field->size - 1 - padded};
    }
}

static void take_row(struct splitter *splitter, struct row *row)
{
    struct slice *rest = &splitter->rest;
    for (;; *rest = slice_after(*rest, 1)) {
        while (splitter->separator == ' ' && slice_starts_among(*rest, " "))
            *rest = slice_after(*rest, 1);
        struct slice field = take_field(splitter);
        if (field.size || splitter->separator != ' ' || !row->count)
            row->fields[row->count++] = field;
        if (!rest->size || rest->at[0] != splitter->separator)
            break;
    }
    slice_take_line(rest);
}

static void join_from(struct row *row, size_t count)
{
    if (row->count <= count)
        return;
    struct slice last = row->fields[row->count - 1];
    row->count = (uint32_t)count;
    row->fields[count - 1] = slice_before(row->fields[count - 1], slice_after(last, last.size));
}

// The width of most rows that have a separator, or 0.
static size_t usual_width(const struct table *table)
{
    size_t width = 0;
    size_t lead = 0;
    size_t rows = 0;
    size_t votes = 0;
    for (const struct row *row = table->rows; row < table->rows + table->row_count; row++) {
        if (row->count < 2 || slice_starts_among(row->fields[0], "@%"))
            continue;
        width = lead ? width : row->count; // Boyer and Moore's vote
        lead = row->count == width ? lead + 1 : lead - 1;
        width = !lead && row->count > width ? row->count : width;
        rows++;
    }
    for (size_t i = 0; i < table->row_count; i++)
        votes += table->rows[i].count == width;
    return 2 * votes >= rows ? width : 0;
}

bool table_split(struct table *table, const struct reading *reading, struct slice text,
                 char separator)
{
    *table = (struct table){.separator = separator};
    if (slice_starts_with(text, "sep=") || slice_starts_with(text, "\"sep="))
        slice_take_line(&text);
    if (!text.size || !memchr(text.at, separator, text.size))
        return false;
    size_t lines = 1 + slice_count(text, "\r\n");
    struct slice *fields =
        reading_allocate(reading, lines + slice_count_of(text, separator), sizeof *fields);
    struct splitter splitter = {text, separator, reading_allocate(reading, text.size + 2, 1)};
    table->rows = reading_allocate(reading, lines, sizeof *table->rows);
    for (uint32_t number = 1; splitter.rest.size; number++) {
        struct row row = {.fields = fields, .number = number};
        take_row(&splitter, &row);
        if (row.count == 1 && !fields->size)
            continue;
        fields += row.count;
        join_from(&row, separator == ':' ? 2 : row.count);
        remove_padding(&row, separator);
        table->rows[table->row_count++] = row;
    }

    table->width = usual_width(table);
    for (struct row *row = table->rows; row < table->rows + table->row_count; row++) {
        join_from(row, table->width + SPARE_COLUMNS);
        table->widest = row->count > table->widest ? row->count : table->widest;
    }
    table->names = reading_allocate(reading, table->widest, sizeof *table->names);
    return table->width;
}
