// Turns the rows of a table, or of JSON, into records.
#include "board/formats/files/text.h"

#define RULE "-=+:| \t"

struct sheet {
    struct reading *reading;
    const struct table *table;
    struct place place;
    size_t label; // the column that best names a record
    size_t end;   // of the rows, without the blank ones at the foot
};

static struct slice span(const struct row *row, size_t first, size_t last)
{
    struct slice end = row->fields[last < row->count ? last : row->count - 1];
    return first < row->count ? slice_before(row->fields[first], slice_after(end, end.size))
                              : (struct slice){0};
}

static size_t count_filled(const struct row *row)
{
    size_t count = 0;
    for (size_t i = 0; i < row->count; i++)
        count += !is_blank(row->fields[i]);
    return count;
}

static size_t find_label(const struct sheet *sheet)
{
    size_t best = sheet->table->widest;
    int most = 0;
    for (size_t column = 0; column < sheet->table->width && column < MOST_COLUMNS; column++) {
        struct slice sample = row_field(&sheet->table->rows[sheet->place.first], column);
        int score = 1 + !slice_is_all(sample, DIGITS " .:/-") +
                    2 * heading_is_person(sheet->table->names[column]);
        for (uint32_t i = 0; i < sheet->place.count; i++)
            score = column == sheet->place.columns[i] ? 0 : score;
        best = score > most ? column : best;
        most = score > most ? score : most;
    }
    return best;
}

// If a row has too few or too many fields, a label may have taken a cell's place.
static bool is_shifted(const struct sheet *sheet, const struct row *row)
{
    const struct place *place = &sheet->place;
    size_t width = sheet->table->width;
    if (!sheet->table->separator || row->count == width)
        return false;
    if (place->count == 1)
        return place->has_rival || (row->count <= place->columns[0] && row->count > 1);
    struct cells extra = cells_read_field(&sheet->reading->signs, row_field(row, width), 1);
    return row->count < width || place->columns[place->count - 1] + 1 < width ||
           cells_are(&extra, 1);
}

static struct file_record read_row(const struct sheet *sheet, const struct row *row, uint8_t *used)
{
    const struct signs *signs = &sheet->reading->signs;
    const struct place *place = &sheet->place;
    struct file_record record = {
        .row = row->number, .fields = row->fields, .field_count = row->count};
    record.label = slice_trim(row_field(row, sheet->label), " ");
    record.text = row_field(row, place->columns[0]);
    uint32_t each = TTT_CELL_COUNT / place->count;
    bool all_blank = true;
    struct slice part;
    if (sheet->table->separator == ':' && cells_find(signs, record.text, &part) == 1)
        record.text = part; // `Ann: XXXOO.... (X wins)` is nearly text
    for (uint32_t i = 0; i < place->count; i++) {
        struct slice field = i ? row_field(row, place->columns[i]) : record.text;
        struct cells cells = cells_read_field(signs, field, each);
        board_put(&record.board, cells.run.board, cells_are(&cells, each) ? i * each : 0);
        *used |= cells.used;
        all_blank &= is_blank(field);
        if (record.kind != FILE_FAULT && (each == TTT_CELL_COUNT || !cells_are(&cells, each))) {
            record.text = field;
            record_take_cells(&record, &cells, each);
        }
    }
    if (record.fault == FAULT_CELL && place->count == 1 && !cells_resemble(signs, record.text))
        record.fault = FAULT_NO_BOARD;
    if (record.kind == FILE_FAULT && all_blank)
        record.fault = FAULT_EMPTY;
    if (is_shifted(sheet, row)) {
        record.kind = FILE_FAULT;
        record.fault = FAULT_COLUMNS;
        record.count = row->count;
    }
    if (place->count > 1 && sheet->table->separator &&
        place->columns[0] < place->columns[place->count - 1])
        record.text = span(row, place->columns[0], place->columns[place->count - 1]);
    return record;
}

// A further row of the header, or the header again.
static bool is_heading(const struct sheet *sheet, const struct row *row, bool above_boards)
{
    size_t same = 0;
    size_t headings = 0;
    size_t words = 0;
    for (size_t i = 0; i < row->count; i++) {
        struct slice field = row->fields[i];
        struct cells cells = cells_read(&sheet->reading->signs, field);
        same += field.size && slice_equals(field, sheet->table->names[i]);
        headings += above_boards && heading_is_label(field);
        words += above_boards && slice_word(field).size && !cells_are(&cells, 1);
    }
    size_t filled = count_filled(row);
    return same == filled || headings == filled ||
           (sheet->place.count > 1 && words >= sheet->table->width);
}

// Titles, headers, rules, comments and totals. In doubt a row is a record, and gets an error.
static bool is_skipped(const struct sheet *sheet, size_t index, const struct file_record *record)
{
    const struct place *place = &sheet->place;
    const struct row *row = &sheet->table->rows[index];
    struct slice whole = slice_trim(span(row, 0, row->count), " ,;\t");
    bool has_header = place->header < place->first;
    bool is_above = index < place->first;
    if (slice_starts_with(whole, "# ") || (has_header && index == place->header))
        return true;
    if (slice_is_all(whole, RULE))
        return record->kind == FILE_FAULT
                   ? !slice_has(whole, ",;")
                   : row->count > place->count || (index == 1 && sheet->table->separator == '|');
    if (is_heading(sheet, row, is_above))
        return true;
    if (cells_resemble(&sheet->reading->signs, row->count == 1 ? whole : record->text))
        return false;
    if (heading_is_total(whole) || (has_header && index < place->header))
        return true;
    if (row->count > 1)
        return is_above && !has_header &&
               (row->count < sheet->table->width || count_filled(row) == 1) &&
               heading_is_title(whole);
    bool stands_apart = index && row->number > row[-1].number + 1;
    return (is_above && !has_header) || stands_apart || sheet->table->separator == '|' ||
           slice_starts_among(whole, "#@%`(") || slice_is_like(whole, "end");
}

static void add_row(struct sheet *sheet, size_t index)
{
    struct reading *reading = sheet->reading;
    const struct row *row = &sheet->table->rows[index];
    uint8_t used = 0;
    struct file_record record = read_row(sheet, row, &used);
    bool is_plain =
        record.kind != FILE_FAULT && used & USED_MARK && !slice_starts_among(row->fields[0], "#");
    bool is_bare = sheet->table->width == sheet->place.count && reading->signs.other == SIGN_BLANK;
    if (!is_plain && !count_filled(row)) {
        record.kind = FILE_FAULT;
        record.fault = FAULT_GAP;
        if (!is_bare || row->count < sheet->table->width || index >= sheet->end ||
            index < sheet->place.header)
            return;
    } else if (!is_plain && heading_sets_first(span(row, 0, row->count))) {
        if (!reading->file->refusal[0])
            SAY(reading->file->refusal,
                "row %z says who starts, but commands work only in text files; give "
                "it as an argument before the file's name, as in: first o FILE",
                (size_t)row->number);
    } else if (!is_plain && is_skipped(sheet, index, &record)) {
        reading_skip(reading, row->number);
        return;
    }
    reading_add(reading, record, used);
}

static void read_json(const struct sheet *sheet)
{
    const bool *is_record = json_find_records(sheet->reading, sheet->table, &sheet->place);
    for (size_t i = 0; i < sheet->table->row_count; i++) {
        uint8_t used = 0;
        struct file_record record = read_row(sheet, &sheet->table->rows[i], &used);
        record.row = (uint32_t)sheet->reading->file->record_count + 1;
        if (is_record[i])
            reading_add(sheet->reading, record, used);
    }
}

// The three columns are read as lines of text.
static void read_grids(const struct sheet *sheet)
{
    const struct table *table = sheet->table;
    struct text text = {
        .lines = reading_allocate(sheet->reading, 2 * table->row_count, sizeof *text.lines)};
    size_t first = sheet->place.columns[0];
    for (const struct row *row = table->rows; row < table->rows + table->row_count; row++) {
        struct slice cells =
            row->count < first + 3 ? span(row, 0, row->count) : span(row, first, first + 2);
        text.lines[text.count++] = (struct line){.text = cells, .number = row->number};
    }
    text_read(sheet->reading, &text);
}

// Text can look like a table: drawn grids, `Input: BOARD` among other such lines, or spaced cells.
static bool is_rather_text(const struct sheet *sheet)
{
    const struct table *table = sheet->table;
    const struct place *place = &sheet->place;
    const struct row *first = &table->rows[place->first];
    size_t bare = 0;
    size_t full = 0;
    size_t alike = 0;
    for (const struct row *row = table->rows; row < table->rows + table->row_count; row++) {
        bare += row->count == 1 && cells_resemble(&sheet->reading->signs, row->fields[0]);
        full += row->count == table->width;
        alike += table->separator == ':' && slice_equals(row->fields[0], first->fields[0]);
    }
    if (bare >= full ||
        (place->holds_grids && (table->width == 3 || !is_among(table->separator, ",;\t"))))
        return true;
    if (table->separator == ' ')
        return place->count < TTT_CELL_COUNT ||
               (table->width == place->count && place->header == place->first);
    if (table->separator == ':')
        return alike > 1 || place->columns[0] != 1 ||
               heading_is_title(first->fields[0]) > slice_has(first->fields[0], DIGITS);
    return table->separator == '|' && table->width == TTT_ROW_LENGTH &&
           place->count == TTT_ROW_LENGTH;
}

bool table_read(struct reading *reading, struct table *table)
{
    struct file *file = reading->file;
    struct sheet sheet = {.reading = reading, .table = table, .end = table->row_count};
    if (!place_find(&sheet.place, reading, table) ||
        (table->separator && !reading->options->column && is_rather_text(&sheet)))
        return false;
    NOTE(file, table->separator ? "took column%s %s of %z" : "took the boards from JSON, at %S%s",
         sheet.place.count > 1 ? "s" : "", file->column, table->width);
    if (sheet.place.holds_grids && table->separator) {
        read_grids(&sheet);
        return true;
    }

    file->container = table->separator ? FILE_TABLE : FILE_JSON;
    file->separator = (char)(is_among(table->separator, ";\t|") ? table->separator : ',');
    file->column_names = table->names;
    file->column_count = table->widest;
    file->label_column = sheet.label = find_label(&sheet);
    reading_make_room(reading, table->row_count);
    while (sheet.end && !count_filled(&table->rows[sheet.end - 1]))
        sheet.end--;
    if (!table->separator)
        read_json(&sheet);
    for (size_t i = 0; table->separator && i < table->row_count; i++)
        add_row(&sheet, i);
    return true;
}
