// Lays JSON out as a table. Each value of a list is a row, and each path within it a column.
#include <string.h>

#include "board/formats/files/reading.h"

#define PATH_SIZE 200

typedef const char *token; // see file_platform

struct walk {
    struct reading *reading;
    struct table *table;
    char *texts; // of the lists that stand for one board
    struct slice fields[MOST_COLUMNS];
    size_t field_count;
};

static struct slice text_of(token value)
{
    return slice_of(value + 1);
}

static token next(token value)
{
    return value + strlen(value) + 1;
}

// What comes after a value, or after a key and its value.
static token after(token value)
{
    value = *value == ':' ? next(value) : value;
    for (int depth = 0;; value = next(value))
        if (!(depth += is_among(*value, "[{") - (*value == ']')))
            return next(value);
}

#define EACH_ITEM(item, parent)                                                                    \
    for (token item = next(parent); *(item) != ']'; (item) = after(item))

static size_t count_items(token parent)
{
    size_t count = 0;
    EACH_ITEM(item, parent)
    count++;
    return count;
}

// A list of cells or of rows, which is one value.
static bool is_leaf(const struct walk *walk, token value)
{
    if (*value != '[')
        return *value != '{';
    size_t cells = 0;
    size_t longer = 0;
    EACH_ITEM(item, value)
    {
        if (*item == '{' || text_of(item).size > 6 + 6U * (item[1] < 0) ||
            (*item == '[' && count_items(item) > 4))
            return false;
        for (token cell = next(item); *item == '[' && *cell != ']'; cell = next(cell)) {
            struct cells read = cells_read(&walk->reading->signs, text_of(cell));
            if (is_among(*cell, "[{") || text_of(cell).size > 7)
                return false;
            cells++;
            longer += *cell == '"' && text_of(cell).size > 2 &&
                      (read.run.count != 1 || strchr(cell, ' '));
        }
    }
    return 2 * longer <= cells;
}

static bool may_be_board(const struct walk *walk, token value)
{
    return is_among(*value, "[{") ? *next(value) != ']'
                                  : cells_resemble(&walk->reading->signs, text_of(value));
}

// A list is written as cells.c reads it, with three items on three lines, since those are a grid.
static struct slice write_leaf(struct walk *walk, token value)
{
    if (*value != '[')
        return !strcmp(value, "=null") ? slice_of("") : text_of(value);
    struct slice text = {walk->texts, 0};
    bool is_grid = count_items(value) == TTT_ROW_LENGTH;
    int depth = 0;
    for (token end = after(value); value < end; value = next(value)) {
        depth += (*value == '[') - (*value == ']');
        bool goes_on = depth && *value != '[' && *next(value) != ']';
        size_t size = strlen(value) - (*value == '=');
        memcpy(walk->texts, value + (*value == '='), size);
        walk->texts += size;
        if (*value == '"')
            *walk->texts++ = '"';
        if (goes_on)
            *walk->texts++ = is_grid && depth == 1 ? '\n' : ',';
    }
    return slice_before(text, slice_of(walk->texts));
}

static void put_field(struct walk *walk, struct slice path, struct slice text)
{
    struct table *table = walk->table;
    size_t column = 0;
    while (column < table->width && !slice_equals(table->names[column], path))
        column++;
    if (column == MOST_COLUMNS)
        return;
    if (column == table->width)
        table->names[table->width++] = (struct slice){
            memcpy(reading_allocate(walk->reading, path.size + 1, 1), path.at, path.size),
            path.size};
    for (; walk->field_count <= column; walk->field_count++)
        walk->fields[walk->field_count] = (struct slice){0};
    walk->fields[column] = text;
}

// Is it {"Ann": BOARD, "Bob": BOARD} or the like, whose members are rows?
static bool is_map(const struct walk *walk, token value)
{
    size_t count = 0;
    size_t boards = 0;
    if (*value != '{')
        return false;
    EACH_ITEM(key, value)
    {
        if (heading_is_label(text_of(key)) || slice_is_like(text_of(key), "board"))
            return false;
        count++;
        boards +=
            may_be_board(walk, key) || (may_be_board(walk, next(key)) && strlen(next(key)) != 2);
    }
    return count > 1 && 2 * boards >= count && !(count == 3 && strlen(next(next(value))) == 4);
}

// Is it [["Ann", BOARD], …], whose lists are rows with columns?
static bool has_tuples(const struct walk *walk, token list)
{
    size_t tuples = 0;
    EACH_ITEM(item, list)
    {
        size_t boards = 0;
        if (*item != '[')
            return false;
        if (is_leaf(walk, item) && count_items(item) <= TTT_CELL_COUNT)
            continue;
        EACH_ITEM(value, item)
        boards += strlen(value) != 2 && may_be_board(walk, value);
        if (boards > 1)
            return false;
        tuples++;
    }
    return 2 * tuples > count_items(list);
}

static void add_rows(struct walk *walk, token list, struct slice key, size_t parent, bool in_list);

// Goes through an object or a tuple twice: for the row's fields, and then for the rows within it.
static void visit(struct walk *walk, token value, const char *path, size_t row, bool in_list,
                  bool for_fields)
{
    size_t number = 0;
    EACH_ITEM(item, value)
    {
        char name[PATH_SIZE] = "";
        token member = *item == ':' ? next(item) : item;
        SAY(name, *item == ':' ? "%s%s%s" : "%s%s%S%z", path, *path ? "." : "", item + 1, ++number);
        if (is_leaf(walk, member) && for_fields)
            put_field(walk, slice_of(name), write_leaf(walk, member));
        else if (*member == '{' && (in_list || !is_map(walk, member)))
            visit(walk, member, name, row, in_list, for_fields);
        else if (!for_fields && !is_leaf(walk, member))
            add_rows(walk, member, slice_of(name), row, in_list);
    }
}

static void add_row(struct walk *walk, token item, struct slice name, struct row row, bool in_list,
                    bool is_tuple)
{
    struct table *table = walk->table;
    token value = *item == ':' ? next(item) : item;
    size_t index = table->row_count++;
    bool has_members = is_tuple || (*value == '{' && (in_list || !is_map(walk, value)));
    walk->field_count = 0;
    if (*item == ':')
        put_field(walk, slice_of("key"), text_of(item));
    if (has_members)
        visit(walk, value, "", index, in_list, true);
    else if (is_leaf(walk, value))
        put_field(walk, name, write_leaf(walk, value));
    row.count = (uint32_t)walk->field_count;
    row.fields = reading_allocate(walk->reading, row.count, sizeof *row.fields);
    memcpy(row.fields, walk->fields, row.count * sizeof *row.fields);
    table->rows[index] = row;

    if (has_members)
        visit(walk, value, "", index, in_list, false);
    else if (!is_leaf(walk, value))
        add_rows(walk, value, name, index, in_list);
}

// Lists side by side at the top, such as `train` and `test`, are one column unless one is asked
// for.
static void add_rows(struct walk *walk, token list, struct slice key, size_t parent, bool in_list)
{
    const char *option = walk->reading->options->column;
    struct slice name = in_list || (option && slice_is_like(key, option)) ? key : slice_of("value");
    struct row row = {.parent = (uint32_t)parent, .list = (uint32_t)walk->table->row_count};
    bool is_tuple = *list == '[' && has_tuples(walk, list);
    EACH_ITEM(item, list)
    add_row(walk, item, name, row, true, is_tuple);
}

bool *json_find_records(const struct reading *reading, const struct table *table,
                        const struct place *place)
{
    bool *lists = reading_allocate(reading, table->row_count, 3 * sizeof *lists);
    bool *holds_records = lists + table->row_count;
    bool *is_record = holds_records + table->row_count;
    for (size_t i = table->row_count; i--;) {
        const struct row *row = &table->rows[i];
        struct slice field = row_field(row, place->columns[0]);
        bool is_anonymous = slice_is(table->names[place->columns[0]], "value");
        struct cells cells = cells_read_field(&reading->signs, field, TTT_CELL_COUNT);
        is_record[i] = field.at && (!is_anonymous || cells_are(&cells, TTT_CELL_COUNT) ||
                                    cells_resemble(&reading->signs, field));
        lists[row->list] |= is_record[i];
        holds_records[row->parent] |= i && (is_record[i] || holds_records[i]);
    }
    for (size_t i = 0; i < table->row_count; i++)
        is_record[i] |= lists[table->rows[i].list] && !holds_records[i];
    return is_record;
}

// ---- The text ----

struct outline {
    size_t deepest, keys, values; // the last at the top, where JSON Lines has several
};

// Also joins such values by commas, into `list`.
static struct outline take_outline(struct slice text, char *list)
{
    struct outline outline = {0};
    size_t depth = 0;
    bool in_string = false;
    *list++ = '[';
    for (size_t i = 0; i < text.size; i++) {
        char character = text.at[i];
        if (!in_string && is_among(character, "[{") && !depth++ && outline.values++)
            *list++ = ',';
        *list++ = character;
        if (in_string && character == '\\' && i + 1 < text.size)
            *list++ = text.at[++i];
        in_string ^= character == '"';
        depth -= !in_string && depth && is_among(character, "]}");
        outline.keys += !in_string && character == ':';
        outline.deepest = depth > outline.deepest ? depth : outline.deepest;
    }
    *list = ']';
    return outline;
}

bool json_to_table(struct table *table, struct reading *reading, struct slice text)
{
    struct file *file = reading->file;
    text = slice_trim(text, " \t\r\n\032");
    if (!slice_starts_among(text, "[{"))
        return false;
    char *list = reading_allocate(reading, 2 * text.size + 3, 1);
    struct outline outline = take_outline(text, list);
    struct slice inside = slice_trim(slice_after(text, 1), "[{ \t\r\n");
    bool has_objects = outline.keys && slice_starts_among(inside, "\"") &&
                       slice_has(slice_before(text, inside), "{");
    struct slice tokens;
    if (outline.deepest > FILE_DEEPEST_JSON) {
        SAY(file->refusal, "this JSON is nested more than %z deep", (size_t)FILE_DEEPEST_JSON);
        return false;
    }
    if (!reading->platform->parse_json(outline.values > 1 ? slice_of(list) : text, &tokens)) {
        SAY(file->refusal, has_objects ? "this JSON is broken or cut short; mend it" : "");
        return false;
    }

    size_t count = 0;
    for (token value = tokens.at; value < tokens.at + tokens.size; value = next(value), count++)
        outline.keys -= *value == ':';
    if (outline.keys) { // the parser has kept only one of the two values
        SAY(file->refusal, "an object in this JSON has the same key twice; rename one");
        return false;
    }
    struct walk walk = {
        .reading = reading, .table = table, .texts = reading_allocate(reading, 2 * tokens.size, 1)};
    table->rows = reading_allocate(reading, count, sizeof *table->rows);
    table->names = reading_allocate(reading, MOST_COLUMNS, sizeof *table->names);
    add_row(&walk, tokens.at, slice_of("value"), (struct row){0}, false, false);
    table->widest = table->width;
    return true;
}
