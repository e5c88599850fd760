// Decides which row is the header, and in which columns the boards lie.
#include "board/formats/files/reading.h"

#define HEADER_ROWS 50 // no header is looked for below these

// Goes through every run of nine columns, then of three, and then each column.
#define EACH_PLACE(each, survey)                                                                   \
    for (struct place each = place_from(survey, 0, 9); (each).count;                               \
         (each) = place_from(survey, (each).columns[0] + 1, (each).count))

// What a field can be.
enum {
    IS_CELL = 1,
    IS_ROW = 2,
    IS_BOARD = 4,
    IS_PLAIN = 8, // it has X, O or a usual empty sign, or is a whole list of blanks
};

struct survey {
    const struct table *table;
    size_t width;
    uint8_t *kinds; // of each row's fields, or 0 if the row has another width
    uint8_t has_cells[MOST_COLUMNS + 1], headings[MOST_COLUMNS];
};

static uint8_t kind_of(struct reading *reading, struct slice field)
{
    struct slice shape = shape_of(reading, field);
    struct cells cells = cells_read(reading, shape, shape.size < 9 ? 1 : 9);
    if (cells.stray.size)
        return 0;
    int kind = cells.fault ? 0 : cells.count == 1 ? IS_CELL : IS_BOARD;
    kind |= shape.size >= 3 && cells.count < 4 && !cells_read(reading, shape, 3).fault ? IS_ROW : 0;
    bool is_list = kind & IS_BOARD && reading->other == SIGN_BLANK && shape.at[0] == '[';
    return (uint8_t)(kind | (cells.used & (USED_MARK | USED_USUAL) || is_list ? IS_PLAIN : 0));
}

// The next place that fits in the table.
static struct place place_from(const struct survey *survey, size_t column, uint32_t count)
{
    struct place place = {.count = count};
    for (uint32_t i = 0; i < count; i++)
        place.columns[i] = (uint32_t)column + i;
    return count && column + count > survey->width ? place_from(survey, 0, count / 3) : place;
}

// Counts the boards, and finds the first. Blanks and numbers alone could be anything.
static size_t count_boards(const struct survey *survey, struct place *place)
{
    uint8_t needed = place->count == 1 ? IS_BOARD : place->count == 3 ? IS_ROW : IS_CELL;
    size_t count = 0;
    for (size_t row = survey->table->count; row-- && place->count;) {
        uint8_t all = UINT8_MAX;
        uint8_t any = 0;
        for (uint32_t i = 0; i < place->count && all & needed; i++) {
            all &= survey->kinds[row * survey->width + place->columns[i]];
            any |= survey->kinds[row * survey->width + place->columns[i]];
        }
        if (all & needed && any & IS_PLAIN && !(place->count == 3 && all & IS_CELL)) {
            place->first = &survey->table->rows[row];
            count++;
        }
    }
    return count;
}

// A header and a first record with no board have the same shape, so only its words tell.
static const struct row *find_header(const struct survey *survey, const char *option)
{
    const struct row *rows = survey->table->rows;
    const struct row *end = rows + survey->table->count;
    EACH_PLACE (place, survey)
        end = count_boards(survey, &place) && place.first < end ? place.first : end;
    const struct row *header = NULL;
    size_t best = 0;
    for (const struct row *row = rows; row < end && row - rows < HEADER_ROWS; row++) {
        uint32_t columns[9];
        size_t score = heading_find_cells(row->fields, row->count, columns) ? 9 : 0;
        size_t words = 0;
        bool is_numbered = true; // 0,1,2 or ,0,1, as pandas heads columns that have no name
        EACH (field, row->fields, row->count) {
            char number[] = {(char)('0' + words), 0};
            is_numbered &= slice_is(*field, number) || (field == row->fields && !field->size);
            score += (heading_of(*field) & (HEADING_LABEL | HEADING_BOARD)) > 0;
            score += option && *option > '9' && slice_is_like(*field, option) ? MOST_COLUMNS : 0;
            words += !slice_is_all(*field, " ");
        }
        score += is_numbered;
        if (score > best && row->count > 1 && (words > 1 || !row->fields->size)) {
            header = row;
            best = score;
        }
    }
    return header;
}

static struct place place_by_option(const struct survey *survey, const char *option)
{
    EACH_PLACE (place, survey) {
        char range[FILE_OPTION_SIZE] = "";
        size_t first = place.columns[0];
        SAY(range, place.count > 1 ? "%z-%z" : "%z", first + 1, first + place.count);
        if (slice_is(slice_of(range), option))
            return place;
    }
    EACH (name, survey->table->names, survey->width)
        if (slice_is_like(*name, option) || slice_is_like(heading_key(*name), option))
            return place_from(survey, (size_t)(name - survey->table->names), 1);
    return (struct place){0};
}

// The name `board` counts most, then the number of boards, then the columns that show a cell.
static size_t weigh(const struct survey *survey, struct place *place)
{
    bool is_named = place->count == 1 && survey->headings[*place->columns] & HEADING_EXACT;
    size_t weight = 10 * count_boards(survey, place);
    EACH (column, place->columns, place->count) {
        weight += weight && place->count == 9 && survey->has_cells[*column];
        weight = survey->headings[*column] & HEADING_LABEL && place->count > 1 ? 0 : weight;
    }
    return weight && is_named ? SIZE_MAX : weight;
}

// Where places overlap, one typo must not break the tie, or it would shift every row.
static bool has_clear_lead(const struct survey *survey, struct place *best, struct place *rival)
{
    size_t ours = best->columns[0];
    size_t theirs = rival->columns[0];
    size_t less = weigh(survey, rival);
    size_t weight =
        less || survey->headings[theirs] & HEADING_EXACT ? weigh(survey, best) : SIZE_MAX;
    bool is_far_ahead = weight / 10 > less / 10 + 1 && weight / 4 > less / 3;
    if (!less || weight == SIZE_MAX)
        return best->count > 1 || weight == SIZE_MAX; // and not if `board` heads none but faults
    if (ours + best->count <= theirs || theirs + rival->count <= ours) // no overlap
        return is_far_ahead || survey->headings[ours] & ~survey->headings[theirs] & HEADING_BOARD;
    size_t edge = theirs < ours ? ours - 1 : ours + best->count; // which only the rival takes
    bool is_label = best->count == 9 && !survey->has_cells[edge];
    return rival->count != best->count || is_far_ahead || (is_label && weight > less);
}

static void write_option(char *option, const struct table *table, const struct place *place)
{
    size_t low = SIZE_MAX;
    EACH (column, place->columns, place->count)
        low = *column < low ? *column : low;
    struct slice name = table->names[low];
    bool by_name = !table->separator && name.size < 40 && !slice_has(name, "'" DIGITS);
    const char *format = place->count > 1 ? "%T%z-%z" : by_name ? "%t" : "%T%z";
    say(option, FILE_OPTION_SIZE, format, name, low + 1, low + place->count);
}

static struct place choose(const struct survey *survey, const char *option, bool *is_settled)
{
    struct place best = option ? place_by_option(survey, option) : (struct place){0};
    size_t most = 0;
    EACH_PLACE (place, survey) {
        size_t weight = option ? 0 : weigh(survey, &place);
        best = weight > most ? place : best;
        most = weight > most ? weight : most;
    }
    struct place named = {.count = 9};
    *is_settled = most < SIZE_MAX &&
                  heading_find_cells(survey->table->names, survey->width, named.columns) &&
                  count_boards(survey, &named);
    for (uint32_t i = 0; i < 9 && option; i++)
        *is_settled &= named.columns[i] - best.columns[0] < best.count;
    if (*is_settled)
        return named;
    *is_settled = option;
    return best;
}

bool place_find(struct place *place, struct reading *reading, const struct table *table)
{
    struct file *file = reading->file;
    const char *option = reading->options->column;
    size_t width = table->width < MOST_COLUMNS ? table->width : MOST_COLUMNS;
    struct survey survey = {table, width, .kinds = reading_allocate(reading, table->count, width)};
    uint8_t *kind = survey.kinds;
    EACH (row, table->rows, table->count) {
        for (size_t column = 0; column < survey.width; column++, kind++) {
            if (!table->separator || row->count == table->width)
                *kind = kind_of(reading, row_field(row, column));
            survey.has_cells[column] |= *kind & IS_CELL && *kind & IS_PLAIN;
        }
    }
    const struct row *header = table->separator ? find_header(&survey, option) : NULL;
    bool is_short = header && header->count + 1 == width && // R and pandas name no row numbers
                    slice_is_all(table->rows[table->count - 1].fields[0], DIGITS);
    for (size_t column = 0; column < table->widest && table->separator; column++)
        table->names[column] = row_field(header, column - is_short);
    size_t cells = 0; // columns that have some
    for (size_t column = 0; column < survey.width; cells += survey.has_cells[column++])
        survey.headings[column] = (uint8_t)heading_of(heading_key(table->names[column]));

    bool is_settled = false;
    *place = choose(&survey, option, &is_settled);
    place->header = header;
    bool has_grids = cells == 3 && width > 3 && table->count > 2 && place->count % 9 == 0;
    if (has_grids && !is_settled && is_among(table->separator, ",;\t"))
        SAY(file->refusal, "these seem to be the rows of grids; save just their three columns");
    if (*file->refusal || !count_boards(&survey, place))
        return false;
    write_option(file->column, table, place);
    EACH_PLACE (rival, &survey) {
        char other[FILE_OPTION_SIZE] = "";
        if (rival.count == place->count && rival.columns[0] == place->columns[0])
            continue;
        place->has_rival |= rival.count == 1 && count_boards(&survey, &rival);
        if (is_settled || *file->refusal || has_clear_lead(&survey, place, &rival))
            continue;
        write_option(other, table, &rival);
        SAY(file->likeliest.column, "%s", file->column);
        SAY(file->refusal, "the boards could be in column %s or in %s", file->column, other);
    }
    return true;
}
