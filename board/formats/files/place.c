// Decides in which columns the boards lie, and which row is the header.
#include <string.h>

#include "board/formats/files/reading.h"

#define HEADER_ROWS 50 // no header is looked for below these

// What a field can be.
enum {
    IS_CELL = 1,
    IS_ROW = 2,
    IS_BOARD = 4,
    IS_PLAIN = 8, // it has X, O or a usual empty sign, as no number or blank does
    IS_WORD = 16,
};

struct survey {
    const struct table *table;
    const struct signs *signs;
    size_t width;
    uint8_t *kinds; // of each row's fields, or 0 if the row has another width
    size_t plain_cells[MOST_COLUMNS];
    size_t boards[MOST_COLUMNS][TTT_CELL_COUNT + 1]; // by the first column and the number of them
};

static uint8_t kind_of(const struct signs *signs, struct slice field)
{
    struct cells cells = cells_read_field(signs, field, TTT_CELL_COUNT);
    if (cells.stray.at)
        return field.size > 1 ? IS_WORD : 0;
    uint32_t count = cells.run.count;
    return (uint8_t)((count == 1 || (!count && signs->other == SIGN_BLANK) ? IS_CELL : 0) |
                     (count == 3 || cells.spaced.count == 3 ? IS_ROW : 0) |
                     (count == TTT_CELL_COUNT ? IS_BOARD : 0) |
                     (cells.used & (USED_MARK | USED_USUAL_EMPTY) ? IS_PLAIN : 0));
}

static struct place place_at(size_t column, uint32_t count)
{
    struct place place = {.count = count};
    for (uint32_t i = 0; i < count; i++)
        place.columns[i] = (uint32_t)column + i;
    return place;
}

// Blanks and numbers alone may be anything, so they are no sign of a place.
static bool holds_board(const struct survey *survey, const struct place *place, size_t row)
{
    uint8_t needed = place->count == 1 ? IS_BOARD : place->count == 3 ? IS_ROW : IS_CELL;
    uint8_t all = UINT8_MAX;
    uint8_t any = 0;
    for (uint32_t i = 0; i < place->count && all & needed; i++) {
        uint8_t kind = survey->kinds[row * survey->width + place->columns[i]];
        all &= kind;
        any |= kind;
    }
    return all & needed && any & IS_PLAIN && !(place->count == 3 && all & IS_CELL);
}

static size_t count_boards(const struct survey *survey, const struct place *place)
{
    size_t count = 0;
    for (size_t row = 0; row < survey->table->row_count; row++)
        count += holds_board(survey, place, row);
    return count;
}

#define EACH_PLACE(survey, column, count)                                                          \
    for (uint32_t count = TTT_CELL_COUNT; count; (count) /= 3)                                     \
        for (size_t column = 0; (column) + (count) <= (survey)->width; (column)++)

static void take_survey(struct survey *survey)
{
    const struct table *table = survey->table;
    for (size_t index = 0; index < table->row_count; index++) {
        const struct row *row = &table->rows[index];
        bool counts = !table->separator || row->count == table->width;
        for (size_t column = 0; column < survey->width && counts; column++) {
            uint8_t kind = kind_of(survey->signs, row_field(row, column));
            survey->kinds[index * survey->width + column] = kind;
            survey->plain_cells[column] += kind & IS_CELL && kind & IS_PLAIN;
        }
    }
    EACH_PLACE(survey, column, count)
    {
        struct place place = place_at(column, count);
        survey->boards[column][count] = count_boards(survey, &place);
    }
}

static size_t boards_at(const struct survey *survey, const struct place *place)
{
    return place->count ? survey->boards[place->columns[0]][place->count] : 0;
}

// ---- The header ----

static size_t header_score(const struct survey *survey, const struct place *place, size_t index)
{
    const struct row *row = &survey->table->rows[index];
    const struct row *first = &survey->table->rows[place->first];
    uint32_t columns[TTT_CELL_COUNT];
    size_t score = heading_find_cells(row->fields, row->count, columns) ? TTT_CELL_COUNT : 0;
    size_t words = 0;
    for (uint32_t i = 0; i < place->count; i++) {
        struct slice field = row_field(row, place->columns[i]);
        if (is_blank(field) || row->count < 2)
            return 0;
        score += heading_mentions_board(field);
        words += slice_word(field).size && !(kind_of(survey->signs, field) & IS_CELL);
    }
    for (size_t column = 0; column < row->count; column++)
        score += heading_is_label(row->fields[column]);
    bool heads_numbers = place->columns[0] && !index && slice_has(first->fields[0], DIGITS) &&
                         !slice_word(first->fields[0]).size && !slice_has(row->fields[0], DIGITS);
    return score + heads_numbers + (place->count > 1 && words + 1 >= place->count);
}

static void find_header(const struct survey *survey, struct place *place)
{
    const struct table *table = survey->table;
    for (place->first = 0; place->count && place->first + 1 < table->row_count; place->first++)
        if (holds_board(survey, place, place->first))
            break;
    place->header = place->first;
    if (!table->separator)
        return;
    for (size_t row = 0, best = 0; row < place->first && row < HEADER_ROWS; row++) {
        size_t score = header_score(survey, place, row);
        place->header = score > best ? row : place->header;
        best = score > best ? score : best;
    }
    const struct row *header = &table->rows[place->header];
    for (size_t column = 0; column < table->widest; column++)
        table->names[column] = row_field(header, place->header < place->first ? column : SIZE_MAX);
}

// ---- The choice ----

static bool is_named(struct slice heading, struct slice name)
{
    heading = slice_trim(heading, " \n*`");
    for (size_t dot = 0; !slice_are_alike(heading, name); heading = slice_after(heading, dot + 1))
        if ((dot = slice_find(heading, ".")) == heading.size)
            return false;
    return true;
}

static size_t take_number(struct slice *text)
{
    size_t number = 0;
    for (; slice_starts_among(*text, DIGITS) && number <= MOST_COLUMNS;
         *text = slice_after(*text, 1))
        number = 10 * number + (size_t)(text->at[0] - '0');
    return number;
}

static struct place place_by_option(const struct survey *survey, struct slice option)
{
    struct slice rest = option;
    size_t first = take_number(&rest);
    size_t last =
        slice_starts_among(rest, "-") ? (rest = slice_after(rest, 1), take_number(&rest)) : first;
    size_t count = last - first + 1;
    if (!rest.size && first && first <= last && last <= survey->width &&
        TTT_CELL_COUNT % count == 0)
        return place_at(first - 1, (uint32_t)count);

    const struct table *table = survey->table;
    for (size_t row = 0; row < table->row_count && row < HEADER_ROWS; row++) {
        for (size_t column = 0; column < survey->width; column++) {
            struct place place = place_at(column, 1);
            place.header = row;
            if (is_named(table->separator ? row_field(&table->rows[row], column)
                                          : table->names[column],
                         option))
                return place;
        }
    }
    return (struct place){0};
}

// Grids are typed into a spreadsheet if just three columns, side by side, have single cells.
static struct place place_of_grids(const struct survey *survey)
{
    size_t first = 0;
    size_t count = 0;
    for (size_t column = survey->width; column--;) {
        first = survey->plain_cells[column] ? column : first;
        count += survey->plain_cells[column] > 0;
    }
    struct place place = place_at(first, TTT_ROW_LENGTH);
    place.holds_grids = count == TTT_ROW_LENGTH && survey->plain_cells[first + 1] &&
                        survey->plain_cells[first + 2] &&
                        survey->table->row_count >= TTT_ROW_LENGTH;
    return place;
}

static bool has_label_heading(const struct survey *survey, const struct place *place)
{
    for (uint32_t i = 0; i < place->count && place->count > 1; i++)
        if (heading_is_label(heading_key(survey->table->names[place->columns[i]])))
            return true;
    return false;
}

static size_t plain_columns(const struct survey *survey, const struct place *place)
{
    size_t count = 0;
    for (uint32_t i = 0; i < place->count; i++)
        count += survey->plain_cells[place->columns[i]] > 0;
    return count;
}

// Headings count once they are known.
static struct place place_with_most(const struct survey *survey, bool by_headings)
{
    struct place best = {0};
    size_t most = 0;
    EACH_PLACE(survey, column, count)
    {
        struct place place = place_at(column, count);
        size_t boards = boards_at(survey, &place);
        size_t score = boards * (TTT_CELL_COUNT + 1) + plain_columns(survey, &place);
        if (by_headings && count == 1 && is_named(survey->table->names[column], slice_of("board")))
            score = SIZE_MAX - column;
        if (boards && score > most && !(by_headings && has_label_heading(survey, &place))) {
            best = place;
            most = score;
        }
    }
    return best;
}

// Where places overlap, one typo must not break the tie, or it would shift every row.
static bool has_clear_lead(const struct survey *survey, const struct place *best,
                           const struct place *rival)
{
    const struct slice *names = survey->table->names;
    size_t ours = best->columns[0];
    size_t theirs = rival->columns[0];
    size_t boards = boards_at(survey, best);
    size_t fewer = boards_at(survey, rival);
    bool is_board = best->count == 1 && is_named(names[ours], slice_of("board"));
    if (rival->count == 1 && is_named(names[theirs], slice_of("board")))
        return best->count > 1 && !fewer;
    if (!fewer || is_board || has_label_heading(survey, rival))
        return true;
    if (ours + best->count <= theirs || theirs + rival->count <= ours)
        return (boards > fewer + 1 && 3 * boards > 4 * fewer) ||
               (heading_mentions_board(names[ours]) && !heading_mentions_board(names[theirs]));
    if (rival->count != best->count)
        return true;

    size_t edge = theirs < ours ? ours - 1 : ours + best->count;
    bool has_word = false;
    for (size_t row = 0; row < survey->table->row_count; row++)
        has_word |=
            holds_board(survey, best, row) && survey->kinds[row * survey->width + edge] & IS_WORD;
    if (best->count == TTT_CELL_COUNT && !survey->plain_cells[edge])
        return plain_columns(survey, best) > plain_columns(survey, rival) || boards > fewer;
    return boards > fewer && (has_word || (boards > fewer + 1 && 3 * boards > 4 * fewer));
}

static void write_option(char option[FILE_OPTION_SIZE], const struct table *table,
                         const struct place *place)
{
    size_t low = SIZE_MAX;
    for (uint32_t i = 0; i < place->count; i++)
        low = place->columns[i] < low ? place->columns[i] : low;
    struct slice name = table->names[low];
    bool is_plain = !table->separator && name.size < 40 && is_letter(name.size ? name.at[0] : ' ');
    option[0] = '\0';
    if (place->count > 1)
        say(option, FILE_OPTION_SIZE, "%z-%z", low + 1, low + place->count);
    else
        say(option, FILE_OPTION_SIZE, is_plain ? "%t" : "%T%z", name, low + 1);
}

static void weigh_rivals(const struct survey *survey, struct place *place, struct file *file,
                         bool is_settled)
{
    EACH_PLACE(survey, column, count)
    {
        struct place rival = place_at(column, count);
        if (count == place->count && column == place->columns[0])
            continue;
        place->has_rival |= count == 1 && boards_at(survey, &rival);
        if (is_settled || file->refusal[0] || has_clear_lead(survey, place, &rival))
            continue;
        char other[FILE_OPTION_SIZE];
        write_option(other, survey->table, &rival);
        write_option(file->likeliest.column, survey->table, place);
        SAY(file->refusal, "the boards could be in column%s %s or in %s",
            place->count > 1 ? "s" : "", file->likeliest.column, other);
    }
}

bool place_find(struct place *place, struct reading *reading, const struct table *table)
{
    struct survey survey = {.table = table, .signs = &reading->signs};
    survey.width = table->width < MOST_COLUMNS ? table->width : MOST_COLUMNS;
    survey.kinds = reading_allocate(reading, table->row_count, survey.width);
    take_survey(&survey);
    const char *option = reading->options->column;
    *place = option ? place_by_option(&survey, slice_of(option)) : place_with_most(&survey, false);
    find_header(&survey, place);

    struct place chosen = option || !place->count ? *place : place_with_most(&survey, true);
    struct place named = {.count = TTT_CELL_COUNT};
    struct place grids = place_of_grids(&survey);
    bool is_named_cells = heading_find_cells(table->names, survey.width, named.columns) &&
                          count_boards(&survey, &named);
    for (uint32_t i = 0; i < TTT_CELL_COUNT; i++)
        is_named_cells &= option ? named.columns[i] - chosen.columns[0] < chosen.count
                                 : chosen.count != 1 || !is_named(table->names[chosen.columns[0]],
                                                                  slice_of("board"));
    if (is_named_cells)
        chosen = named;
    else if (option && chosen.count == TTT_ROW_LENGTH && !boards_at(&survey, &chosen))
        chosen.holds_grids = plain_columns(&survey, &chosen);
    else if (!option && grids.holds_grids && (!chosen.count || chosen.count == TTT_CELL_COUNT))
        chosen = grids;
    if (!chosen.count || (!chosen.holds_grids && !count_boards(&survey, &chosen)))
        return false;

    *place = chosen;
    find_header(&survey, place);
    weigh_rivals(&survey, place, reading->file, option || is_named_cells || place->holds_grids);
    write_option(reading->file->column, table, place);
    return true;
}
