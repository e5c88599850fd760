// Turns the rows of a table, or of JSON, into records.
#include "board/formats/files/reading.h"

struct sheet {
    struct reading *reading;
    const struct table *table;
    struct place place;
    struct slice header; // as one text, to know it if it is repeated
};

// What a row holds at the place.
struct answer {
    struct file_record record;
    bool resembles; // it is mostly cells, so the row is never skipped
    size_t words;   // in place of single cells
};

static struct slice whole_row(const struct row *row)
{
    return slice_trim(slice_join(row->fields[0], row->fields[row->count - 1]), " ,;|\t\n");
}

// The column that best names a record: one of people, or else one of words.
static size_t find_label(const struct table *table, const struct place *place)
{
    size_t best = table->widest;
    for (size_t column = 0, most = 0; column < table->width; column++) {
        size_t score = slice_is_all(row_field(place->first, column), DIGITS " .:/-") ? 1 : 2;
        score += heading_of(table->names[column]) & HEADING_PERSON;
        EACH (taken, place->columns, place->count)
            score = column == *taken ? 0 : score;
        best = score > most ? column : best;
        most = score > most ? score : most;
    }
    return best;
}

static struct answer read_row(const struct sheet *sheet, const struct row *row)
{
    struct reading *reading = sheet->reading;
    const struct place *place = &sheet->place;
    struct answer answer = {.record = {.fields = row->fields, .field_count = row->count}};
    struct file_record *record = &answer.record;
    uint32_t each = 9 / place->count; // cells in a field
    bool is_empty = true;
    for (uint32_t i = 0; i < place->count; i++) {
        struct slice shape = shape_of(reading, row_field(row, place->columns[i]));
        struct cells cells = cells_read(reading, shape, each);
        bool is_blank = !slice_has(shape, CELLS STRAYS);
        bool resembles = cells.fault ? each > 1 && cells_resemble(shape) : !is_blank;
        if (cells.fault && !resembles && !is_blank && each != 3)
            cells = (struct cells){.fault = each == 1 ? FAULT_CELL : FAULT_NO_BOARD};
        cells.fault = cells.fault && is_blank ? FAULT_SPACES : cells.fault;
        cells_put(reading, cells, record, i * each);
        if (each == 9 && slice_has(slice_trim(shape, "\n"), "\n"))
            record->kind = FILE_GRID;
        answer.resembles |= resembles && (each > 1 || slice_has(shape, "XO.-"));
        answer.words += cells.fault == FAULT_CELL && slice_has(shape, "aXO");
        is_empty &= is_blank;
    }
    record->row = row->number;
    record->label = slice_trim(row_field(row, reading->file->label_column), " ");
    record->fault = record->fault && is_empty ? FAULT_EMPTY : record->fault;

    // With too few or too many fields, a label may have taken a cell's place.
    bool may_be_shifted = place->count > 1 || place->has_rival || (record->fault && row->count > 1);
    if (sheet->table->separator && row->count != sheet->table->width && may_be_shifted) {
        record->fault = FAULT_COLUMNS;
        record->count = row->count;
        record->text = whole_row(row);
    }
    return answer;
}

// Titles, headers, rules, comments and totals. In doubt a row is a record, and gets an error.
static bool is_skipped(const struct sheet *sheet, const struct row *row, struct answer answer)
{
    const struct table *table = sheet->table;
    const struct row *header = sheet->place.header;
    struct slice whole = whole_row(row);
    unsigned heading = heading_of(whole);
    bool is_above = row < sheet->place.first;
    bool is_narrow = row->count < table->width;
    bool is_header = row == header || (whole.size > 1 && slice_equals(whole, sheet->header));
    bool is_preamble = answer.words >= 8 || (is_narrow && slice_starts_among(whole, "@%"));
    if (is_header || (is_above && is_preamble) || slice_starts_with(whole, "# "))
        return true;
    if (slice_is_all(whole, "-=+:| []"))
        return answer.record.fault || row->count > sheet->place.count || row == table->rows + 1;
    if (answer.resembles || (row->count == 1 && cells_resemble(shape_of(sheet->reading, whole))))
        return false;
    if (heading & (HEADING_TOTAL | is_above * HEADING_LABEL) || (header && row < header))
        return true;
    if (row->count > 1)
        return is_above && !header && heading & HEADING_TITLE &&
               (is_narrow || !slice_count_of(whole, table->separator));
    return (is_above && !header) || row->number > row[-1].number + 1 || table->separator == '|' ||
           slice_starts_among(whole, "#`(") || slice_is_like(whole, "end");
}

static void read_rows(const struct sheet *sheet, const struct table *table)
{
    struct reading *reading = sheet->reading;
    size_t count = table->count;
    while (!whole_row(&table->rows[count - 1]).size) // empty rows at the end
        count--;
    EACH (row, table->rows, count) {
        struct answer answer = read_row(sheet, row);
        struct slice whole = whole_row(row);
        bool is_sure = row >= sheet->place.first && row->count == table->width; // to be a record
        is_sure &= answer.resembles && answer.record.used & USED_MARK && *whole.at != '#';
        if (!whole.size && (answer.record.fault || table->width > 9))
            continue;
        if (!whole.size) // where blanks are cells, it may be an empty board
            answer.record.fault = FAULT_GAP;
        if (!is_sure && heading_of(whole) & HEADING_FIRST && !*reading->file->refusal)
            SAY(reading->file->refusal, "a table can't say who starts; give `first o` before it");
        else if (!is_sure && whole.size && is_skipped(sheet, row, answer))
            reading->found.skipped++;
        else
            reading_add(reading, answer.record);
    }
}

// A row of JSON is a record if its list has boards, unless it only holds further lists of them.
static void read_json(const struct sheet *sheet, const struct table *table)
{
    size_t key = sheet->place.columns[0];
    bool has_key = !slice_is(table->names[key], "value");
    struct {
        bool has_board, list_has_boards, holds_boards;
    } *facts = reading_allocate(sheet->reading, table->count, sizeof *facts);
    for (size_t i = table->count; i--;) {
        const struct row *row = &table->rows[i];
        facts[i].has_board = has_key ? !!row_field(row, key).at : read_row(sheet, row).resembles;
        facts[row->list].list_has_boards |= facts[i].has_board;
        facts[row->parent].holds_boards |= i && (facts[i].has_board || facts[i].holds_boards);
    }
    for (size_t i = 0; i < table->count; i++) {
        struct row row = table->rows[i];
        row.number = (uint32_t)sheet->reading->file->record_count + 1;
        if (facts[i].has_board || (facts[row.list].list_has_boards && !facts[i].holds_boards))
            reading_add(sheet->reading, read_row(sheet, &row).record);
    }
}

// Text can look like a table: grids, cells with spaces, or a list with a remark or two.
static bool is_rather_text(const struct sheet *sheet, const struct table *table)
{
    const struct place *place = &sheet->place;
    struct slice first = whole_row(place->first);
    bool is_abreast = !place->header && table->width % 3 == 0 && slice_count_like(first, "  ");
    bool is_line = place->count < 9 || is_abreast || slice_has(first, "|");
    if (is_line && is_among(table->separator, " :"))
        return true;
    ptrdiff_t lead = 0; // of the rows with columns over the bare boards
    EACH (row, table->rows, table->count)
        lead += row->count > 1 ? 1 : -cells_resemble(shape_of(sheet->reading, row->fields[0]));
    bool is_bare = table->width == place->count && !place->header;
    bool in_threes = table->count > 3 && place->count == 3 && table->separator == '\t' &&
                     table->rows[3].number > table->rows[2].number + 1; // as grids abreast are
    return lead <= 0 || (is_bare && (in_threes || is_among(table->separator, "| ")));
}

bool table_read(struct reading *reading, const struct table *table)
{
    struct file *file = reading->file;
    struct sheet sheet = {.reading = reading, .table = table};
    bool may_be_text = table->separator && !reading->options->column;
    if (!place_find(&sheet.place, reading, table) || (may_be_text && is_rather_text(&sheet, table)))
        return *file->refusal && !sheet.place.first;
    if (table->separator || table->width > 1)
        NOTE(file, table->separator ? "took column%s %s of %z" : "took %S%s from the JSON",
             sheet.place.count > 1 ? "s" : "", file->column, table->width);
    sheet.header = sheet.place.header ? whole_row(sheet.place.header) : sheet.header;
    file->container = table->separator ? FILE_TABLE : FILE_JSON;
    file->separator = (char)(is_among(table->separator, ";\t|") ? table->separator : ',');
    file->column_names = table->names;
    file->column_count = table->widest;
    file->label_column = find_label(table, &sheet.place);
    reading_make_room(reading, table->count);
    (table->separator ? read_rows : read_json)(&sheet, table);
    return true;
}
