// Lays JSON out as a table. Each value of a list is a row, and each path within it a column.
#include "board/formats/files/reading.h"

#define EACH_ITEM(item, list)   for (token item = next(list); *(item) != ']'; (item) = after(item))
#define KEEP(walk, bytes, size) memcpy(reading_allocate((walk)->reading, size, 1), bytes, size)

typedef const char *token; // see file_platform

struct walk {
    struct reading *reading;
    struct table *table;
    char *texts; // of the lists that stand for one board
    struct slice fields[MOST_COLUMNS];
    uint32_t field_count;
    ptrdiff_t room; // for fields, since a row keeps a blank for each key that it lacks
    size_t depth, deepest, keys, values; // of the text; the last counts those at the top
};

static token next(token value)
{
    return value + strlen(value) + 1;
}

// What comes after a value, or after a key and its value.
static token after(token value)
{
    for (int depth = 0;; value = next(value))
        if (!(depth += is_among(*value, "[{") - (*value == ']')) && *value != ':')
            return next(value);
}

// Is it one value for a column: a scalar, or a list of cells, of rows, or of lists of cells?
static bool is_leaf(const struct walk *walk, token value)
{
    int depth = 0;
    size_t inner[2] = {0}; // items of the inner lists: cells, and longer ones
    for (token item = value; *value == '[' && (depth += (*item == '[') - (*item == ']'));
         item = next(item)) {
        size_t size = shape_of(walk->reading, slice_of(item + 1)).size;
        inner[size > 2] += depth == 2 && *item != '[';
        if (*item == '{' || depth > 2 || size > 6 || inner[0] >= 18) // enough for two boards
            return false;
    }
    return *value != '{' && inner[1] <= inner[0];
}

static bool may_be_board(const struct walk *walk, token value)
{
    struct slice shape = shape_of(walk->reading, slice_of(value + 1));
    return is_among(*value, "[{") || (shape.size > 6 && cells_resemble(shape));
}

// A list is written as cells.c reads it. Three items get three lines, since they are a grid.
static struct slice write_leaf(struct walk *walk, token value)
{
    if (*value != '[')
        return slice_of(strcmp(value, "=null") ? value + 1 : "");
    char *start = walk->texts;
    size_t count = 0;
    int depth = 0;
    EACH_ITEM (item, value)
        count++;
    for (token end = after(value); value < end; value = next(value)) {
        depth += (*value == '[') - (*value == ']');
        for (const char *character = value + (*value == '='); *character; character++)
            *walk->texts++ = *character;
        if (*value == '"')
            *walk->texts++ = '"';
        if (depth && *value != '[' && *next(value) != ']')
            *walk->texts++ = count == 3 && depth == 1 ? '\n' : ',';
    }
    return (struct slice){start, (size_t)(walk->texts - start)};
}

static void put_field(struct walk *walk, const char *path, struct slice text)
{
    struct table *table = walk->table;
    size_t column = 0;
    while (column < table->width && strcmp(table->names[column].at, path) != 0)
        column++;
    if (column == MOST_COLUMNS)
        return;
    if (column == table->width)
        table->names[table->width++] = slice_of(KEEP(walk, path, strlen(path) + 1));
    while (walk->field_count <= column)
        walk->fields[walk->field_count++] = (struct slice){0};
    walk->fields[column] = text;
}

// Is it {"Ann": BOARD, "Bob": BOARD} or the like, whose members are rows?
static bool is_map(const struct walk *walk, token object)
{
    size_t count = 0;
    size_t boards = 0;
    EACH_ITEM (key, object) {
        if (heading_of(slice_of(key + 1)) & (HEADING_LABEL | HEADING_EXACT))
            return false;
        count++;
        boards += may_be_board(walk, key) || may_be_board(walk, next(key));
    }
    return count > 1 && 2 * boards >= count;
}

// Is it such as ["Ann", BOARD], a row whose columns have no names?
static bool is_tuple(const struct walk *walk, token list)
{
    size_t boards = 0;
    EACH_ITEM (item, list)
        boards += may_be_board(walk, item);
    return boards == 1 && *after(next(list)) != ']' && !is_leaf(walk, list);
}

static void add_row(struct walk *walk, token item, const char *name, struct row row, bool as_tuple);

// Lists at the top, such as `train` and `test`, are one column, but for the one that is wanted.
static void add_rows(struct walk *walk, token list, const char *key, uint32_t parent)
{
    const char *option = walk->reading->options->column;
    bool keeps_key = parent || slice_is_like(slice_of(key), option ? option : "board");
    struct row row = {.parent = parent, .list = (uint32_t)walk->table->count};
    bool tuples = *next(list) == '[' && is_tuple(walk, next(list));
    EACH_ITEM (item, list)
        add_row(walk, item, keeps_key ? key : "value", row, tuples && *item == '[');
}

// Goes through a row's value twice: for its fields, and then for the rows within it.
static void visit(struct walk *walk, token value, const char *path, const char *name, uint32_t row,
                  bool for_fields)
{
    size_t number = 0;
    if (name && is_leaf(walk, value)) {
        if (for_fields)
            put_field(walk, name, write_leaf(walk, value));
    } else if (name && (*value == '[' || (!row && is_map(walk, value)))) {
        if (!for_fields)
            add_rows(walk, value, name, row);
    } else {
        EACH_ITEM (item, value) {
            char inner[2 * FILE_OPTION_SIZE] = "";
            SAY(inner, *path ? "%s." : "", path);
            SAY(inner, *item == ':' ? "%s" : "%S%z", item + 1, ++number);
            visit(walk, *item == ':' ? next(item) : item, inner, inner, row, for_fields);
        }
    }
}

static void add_row(struct walk *walk, token item, const char *name, struct row row, bool as_tuple)
{
    token value = *item == ':' ? next(item) : item;
    uint32_t index = (uint32_t)walk->table->count++;
    walk->field_count = 0;
    if (*item == ':')
        put_field(walk, "key", slice_of(item + 1));
    visit(walk, value, "", as_tuple ? NULL : name, index, true);
    row.count = (walk->room -= (ptrdiff_t)walk->field_count) < 0 ? 0 : walk->field_count;
    row.fields = KEEP(walk, walk->fields, row.count * sizeof *row.fields);
    walk->table->rows[index] = row;
    visit(walk, value, "", as_tuple ? NULL : name, index, false);
}

// Counts what the parser won't tell, and joins the values of JSON Lines into one list.
static void take_outline(struct walk *walk, struct slice text, char *list)
{
    bool in_string = false;
    *list++ = '[';
    for (size_t i = 0; i < text.size; i++) {
        char character = text.at[i];
        if (!in_string && is_among(character, "[{") && !walk->depth++ && walk->values++)
            *list++ = ',';
        *list++ = character;
        if (in_string && character == '\\' && i + 1 < text.size)
            *list++ = text.at[++i];
        in_string ^= character == '"';
        walk->depth -= !in_string && walk->depth && is_among(character, "]}");
        walk->keys += !in_string && character == ':';
        walk->deepest = walk->depth > walk->deepest ? walk->depth : walk->deepest;
    }
    *list = ']';
}

// The table is empty if the text is no JSON.
struct table json_to_table(struct reading *reading, struct slice text)
{
    struct table table = {0};
    struct file *file = reading->file;
    text = slice_trim(slice_skip(text, "`json"), " \t\r\n\032`"); // without Markdown's fence
    struct slice first = shape_of(reading, slice_first(text, slice_find(text, "\r\n")));
    bool is_row = slice_count(first, ",") == 2 && slice_count(first, CELLS STRAYS) == 3;
    if (!slice_starts_among(text, "[{") || (is_row && slice_ends_among(first, "]")))
        return table; // lines such as ["X", "", "O"] are the grids of a text
    char *list = reading_allocate(reading, 2 * text.size + 3, 1);
    struct walk walk = {reading, .table = &table};
    take_outline(&walk, text, list);
    struct slice tokens = {0};
    size_t count = 0;
    bool is_meant = walk.keys || walk.depth || (walk.values == 1 && slice_ends_among(text, "]"));
    is_meant &= slice_starts_among(slice_skip(text, "[{ \t\r\n"), "\"");
    if (walk.deepest > FILE_DEEPEST_JSON)
        SAY(file->refusal, "this JSON is nested more than %z deep", (size_t)FILE_DEEPEST_JSON);
    else if (!reading->platform->parse_json(walk.values > 1 ? slice_of(list) : text, &tokens))
        SAY(file->refusal, is_meant ? "this JSON is broken or cut short; mend it" : "");
    for (size_t i = 0; i < tokens.size; i += strlen(tokens.at + i) + 1, count++)
        walk.keys -= tokens.at[i] == ':';
    if (count && walk.keys) // the parser has kept only one of the two values
        SAY(file->refusal, "an object in this JSON has the same key twice; rename one");
    if (!count || walk.keys)
        return table;
    walk.texts = reading_allocate(reading, 2, tokens.size);
    walk.room = (ptrdiff_t)(8 * count) + (ptrdiff_t)MOST_COLUMNS * MOST_COLUMNS;
    table.rows = reading_allocate(reading, count, sizeof *table.rows);
    table.names = reading_allocate(reading, MOST_COLUMNS, sizeof *table.names);
    add_row(&walk, tokens.at, "value", (struct row){0}, false);
    if (walk.room < 0)
        SAY(file->refusal, "the objects in this JSON have too many different keys");
    table.widest = table.width;
    return table;
}
