// Splits a text into rows and fields, as a spreadsheet would.
#include "board/formats/files/reading.h"

struct splitter {
    struct slice rest;
    char separator;
    char *copy; // the fields without their quotes, and with a separator after each
};

static bool ends_field(char separator, struct slice text)
{
    return !text.size || is_among(text.at[0], "\r\n") || text.at[0] == separator;
}

// A quote that isn't closed at the end of a field is only a character, and swallows no row.
static bool take_quoted(struct splitter *splitter)
{
    bool may_pad = splitter->separator != ' ';
    struct slice text = may_pad ? slice_skip(splitter->rest, " ") : splitter->rest;
    char *copy = splitter->copy;
    if (!slice_starts_among(text, "\""))
        return false;
    for (text = slice_after(text, 1); text.size; text = slice_after(text, 1)) {
        if (text.at[0] == '"' && !slice_starts_among(text = slice_after(text, 1), "\"")) {
            text = may_pad ? slice_skip(text, " ") : text;
            if (ends_field(splitter->separator, text))
                *splitter = (struct splitter){text, splitter->separator, copy};
            return splitter->rest.at == text.at;
        }
        if (text.at[0] != '\r' || !slice_starts_with(text, "\r\n"))
            *copy++ = (char)(text.at[0] == '\r' ? '\n' : text.at[0]);
    }
    return false;
}

static void take_row(struct splitter *splitter, struct row *row)
{
    struct slice *rest = &splitter->rest;
    char separator = splitter->separator;
    for (;; *rest = slice_after(*rest, 1)) {
        const char *start = splitter->copy;
        if (!take_quoted(splitter))
            for (; !ends_field(separator, *rest); *rest = slice_after(*rest, 1))
                *splitter->copy++ = rest->at[0];
        if (splitter->copy > start || separator != ' ')
            row->fields[row->count++] = (struct slice){start, (size_t)(splitter->copy - start)};
        *splitter->copy++ = separator;
        if (!rest->size || rest->at[0] != separator)
            break;
    }
    slice_take_line(rest);
}

// Markdown's frame and padding. Other spaces may be cells.
static void remove_frame(struct row *row)
{
    if (row->count < 3 || !slice_is_all(row->fields[0], " ") ||
        !slice_is_all(row->fields[row->count - 1], " "))
        return;
    row->fields++;
    row->count -= 2;
    EACH (field, row->fields, row->count)
        if (field->size > 1 && field->at[0] == ' ' && slice_ends_among(*field, " "))
            *field = (struct slice){field->at + 1, field->size - 2};
}

// Its width is 0 unless most rows that have a separator agree on one.
struct table table_split(const struct reading *reading, struct slice text, char separator)
{
    struct table table = {.separator = separator};
    if (slice_starts_with(slice_skip(text, "\""), "sep=")) // which no spreadsheet shows
        slice_take_line(&text);
    size_t separators = slice_count_of(text, separator);
    if (!separators)
        return table;
    size_t lines = 1 + slice_count(text, "\r\n");
    struct slice *fields = reading_allocate(reading, lines + separators, sizeof *fields);
    struct splitter splitter = {text, separator, reading_allocate(reading, text.size + 2, 1)};
    table.rows = reading_allocate(reading, lines, sizeof *table.rows);
    uint32_t *votes = reading_allocate(reading, separators + 2, sizeof *votes); // for each width
    size_t voters = 0;
    for (uint32_t number = 1; splitter.rest.size; number++) {
        struct row row = {.fields = fields, .number = number};
        take_row(&splitter, &row);
        fields += row.count;
        if (separator == '|')
            remove_frame(&row);
        if (row.count > 1 || (row.count && row.fields->size))
            table.rows[table.count++] = row;
        table.widest = row.count > table.widest ? row.count : table.widest;
        if (row.count < 2 || slice_starts_with(row.fields[0], "@attribute")) // ARFF's preamble
            continue;
        voters++;
        if (++votes[row.count] + (row.count > table.width) > votes[table.width])
            table.width = row.count;
    }
    // A few wide rows must not make every row cost as much as they do.
    bool is_sparse = table.width > 4 * text.size / (table.count + 1) + 16;
    if (2 * (size_t)votes[table.width] < voters || table.widest > 2 * table.width + 16 || is_sparse)
        table.width = 0;
    table.names = reading_allocate(reading, table.widest, sizeof *table.names);
    return table;
}
