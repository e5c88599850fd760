// What a line of text is, given only how the file draws its rows.
#include "board/formats/files/reading.h"
#include "firmware/reader/command_line.h"

#define BLANKS " \t\032"

// Cuts off all before the next two spaces or tab.
static struct slice take_part(struct slice *rest)
{
    struct slice part = *rest = slice_trim(*rest, BLANKS);
    while (rest->size && rest->at[0] != '\t' && !slice_starts_with(*rest, "  "))
        *rest = slice_after(*rest, 1);
    return slice_before(part, *rest);
}

// How many rows stand side by side, of which some may be mistyped.
static uint8_t count_abreast(const struct text *text, struct slice shape)
{
    unsigned parts = 0;
    unsigned rows = 0;
    for (struct slice part; (part = take_part(&shape)).size; parts++) {
        if (slice_count(part, CELLS) < 2 || slice_count(part, CELLS STRAYS ":") > 4)
            return 1;
        rows += !cells_read(text->reading, part, 3).fault;
    }
    return (uint8_t)(2 * rows >= parts && parts && !text->spaced ? parts : 1);
}

static bool is_framed(struct slice shape)
{
    shape = slice_trim(shape, " ");
    return slice_count(shape, "|") == 2 && shape.at[0] == '|' && slice_ends_among(shape, "|");
}

// Without the row's name, as in `A X . O`, and a remark after an arrow, a # or two spaces.
// One character alone, or one with a bar after it, is no remark but a mistyped cell.
static struct slice bare_row(const struct text *text, struct slice shape)
{
    struct slice name = slice_skip(shape, " ");
    if (text->names_rows && name.size > 1 && is_among(name.at[1], " |:.(\t,") &&
        slice_starts_among(shape_source(text->reading, name), "0123abcABC"))
        shape = slice_after(name, 2U - (name.at[1] == '|'));
    struct slice words = slice_join(shape, slice_trim(shape, " "));
    for (size_t i = 4; i + 1 < words.size && i < shape.size; i++)
        if (shape.at[i - 1] == ' ' && is_among(shape.at[i], shape.at[i - 2] == ' ' ? ":!a(" : ":!"))
            shape.size = slice_has(slice_after(shape, i), "|") ? shape.size : i - 1;
    return shape;
}

// Reads a row, or its part in this grid of several side by side, counted from 1.
struct cells line_row(const struct text *text, struct slice source, unsigned grid)
{
    struct reading *reading = text->reading;
    struct slice shape = shape_of(reading, source);
    for (char *at = reading->shape; text->underlined && at < shape.at + shape.size; at++)
        *at = (char)(*at == '.' ? ' ' : *at);
    for (struct slice rest = shape; grid; grid--)
        shape = take_part(&rest);
    shape = bare_row(text, shape);
    bool framed = text->framed && is_framed(shape);
    shape = framed ? slice_trim(slice_trim(shape, " "), "|") : shape;
    if (!slice_is_all(shape, "XO0 ") || (shape.size == 4 && (framed || text->spaced)))
        return cells_read(reading, shape, 3);

    // Spaces are cells by their positions: `XO `, `X O  `, ` X O  ` or ` X O   `.
    size_t marks = slice_count(shape, "XO0");
    size_t step = shape.size > 3 ? 2 : 1; // from one cell to the next
    bool by_position = (framed || shape.size == text->spaced) && shape.size <= 7;
    for (size_t i = shape.size == 7; by_position && i + 2 * step < shape.size; i++) {
        struct slice row = {(char[]){shape.at[i], shape.at[i + step], shape.at[i + 2 * step]}, 3};
        if (slice_count(row, "XO0") == marks)
            return cells_read(reading, row, 3);
    }
    // Three marks, unevenly spaced, are more likely a board that has lost its last spaces.
    shape = slice_trim(shape, " ");
    if (marks == 3 ? shape.size % 2 == 0 || shape.at[shape.size / 2] == ' ' : shape.size == 3)
        return (struct cells){.fault = FAULT_SPACES};
    return cells_read(reading, shape, 3);
}

// Nine cells with spaces among them, and perhaps a label after one more space.
static bool is_spaced_board(struct slice shape)
{
    bool ends = shape.size == 9 ||
                (shape.size > 10 && is_among(shape.at[9], " \t") && is_among(shape.at[10], "a1("));
    return ends && slice_is_all(slice_first(shape, 9), "XO0 ");
}

// Returns how many boards the line has. `0) XXXOO...` is a label and too few cells.
static size_t find_board(const struct text *text, struct slice shape, struct slice *board)
{
    *board = slice_first(shape, 9);
    if (text->spaced == 9 && slice_is_all(*board, "XO0 "))
        return is_spaced_board(shape);
    *board = slice_after(shape, slice_find(shape, ":")); // as in `Ann: X O X O X`
    if (slice_starts_with(*board, ": ") && board->size == 11 &&
        slice_is_all(*board = slice_after(*board, 2), "XO0 "))
        return !cells_read(text->reading, *board, 9).fault;
    struct slice bare = *board = slice_trim(shape, " ");
    size_t left = slice_count(slice_first(bare, slice_find(bare, " ")), CELLS);
    bool is_split = slice_count(bare, " ") == 1 && (left < 3 || left > 6);
    if (!is_split && slice_has(bare, CELLS) && !cells_read(text->reading, bare, 9).fault)
        return bare.size > 9 || !slice_has(bare, " ");
    return cells_find(text->reading, shape, board);
}

struct file_record line_record(const struct text *text, const struct line *line)
{
    struct file_record record = {.row = line->number, .text = line->words, .fault = line->fault};
    struct slice board;
    find_board(text, shape_of(text->reading, line->text), &board);
    struct slice cells = shape_source(text->reading, board);
    struct slice remark = slice_after(line->text, slice_join(line->text, cells).size);

    record.label = slice_trim(slice_before(line->text, cells), BLANKS ":=,;|\"'`*-([");
    record.label = record.label.size ? record.label : slice_trim(remark, BLANKS ":=,;|\"'`*-<>#");
    cells_put(text->reading, cells_read(text->reading, board, 9), &record, 0);
    record.fault = line->kind == LINE_FAULT && !record.fault ? FAULT_SPACES : record.fault;
    return record;
}

// A capitalised word alone is a name or a title, and a table's row changes no device.
static bool is_command(struct slice words)
{
    struct command_line line;
    if (!command_line_read(&line, words.at, words.size) || slice_ends_among(words, ":"))
        return false;
    if (slice_has(words, ",;|\t"))
        return line.is_valid && line.given && takes_board_last_seen(command_takes(line.command));
    if (!line.is_valid) // the device will say what is wrong
        return words.at[0] >= 'a' && slice_count(words, " ") < 3;
    return line.given || !slice_is_capitalised(words) || slice_is_like(words, "why");
}

// A reply of the referee's is a comment too, so that a transcript can be read.
static bool is_comment(struct slice words)
{
    struct slice first = slice_take(&words, " ");
    return slice_starts_among(first, "#!") || slice_is(first, ">") || slice_is(first, "error") ||
           (slice_is_listed(first, "valid\0invalid\0yes\0no\0ok\0") &&
            (!words.size || slice_has(words, "=")));
}

// A line that is no row and no bare board.
static void classify_words(const struct text *text, struct line *line, struct slice shape,
                           size_t boards)
{
    struct slice words = line->words;
    struct slice bare = slice_trim(words, ",;\t\"");
    bool is_hashed = slice_starts_among(words, "#") && slice_is_all(words, "#XO");
    bool is_bad_row = text->names_rows && line->cells > 1 && !slice_count_like(shape, "aa");
    size_t margin = slice_count(slice_first(line->text, 9), "XOxo0 "); // marks and spaces
    bool is_bad_blank = text->spaced ? !words.size && margin > 1 : slice_is(shape, ",,,");
    line->kind = LINE_FAULT;
    line->is_labelled = boards;
    if (is_hashed && line->cells && 9 % words.size == 0)
        line->fault = FAULT_COMMENT;
    else if (slice_is_listed(words, "#NAME?\0#VALUE!\0#REF!\0#N/A\0#ERROR!\0"))
        line->fault = FAULT_NO_BOARD;
    else if (is_comment(words))
        line->kind = LINE_COMMENT;
    else if (text->spaced == 9 ? margin >= 7 : text->reading->other == SIGN_BLANK && is_bad_blank)
        line->fault = FAULT_SPACES; // nearly as wide as the others
    else if (!slice_has(shape, "XO0+a1!?") && !slice_has(words, ".bB"))
        line->kind = slice_has(shape, ".-~:") ? LINE_RULE : LINE_BLANK;
    else if (slice_is_all(bare, DIGITS) || slice_is_like(bare, "end"))
        line->kind = bare.size < 8 && (*bare.at != '0' || bare.size == 1) ? LINE_COUNT : LINE_FAULT;
    else if (is_command(words))
        line->kind = LINE_COMMAND;
    else if (boards == 1)
        line->kind = LINE_BOARD;
    else if (boards || heading_of(words) & HEADING_FIRST)
        line->fault = boards ? FAULT_SEVERAL : FAULT_TEXT;
    else if (!cells_resemble(shape) && !is_bad_row)
        line->kind = LINE_CAPTION;
}

static void classify(const struct text *text, struct line *line)
{
    struct cells row = line_row(text, line->text, 0);
    struct slice shape = shape_of(text->reading, line->text);
    struct slice board;
    size_t count = slice_count(shape, CELLS);
    line->cells = (uint8_t)(count < 99 ? count : 99);
    line->words = slice_trim(line->text, BLANKS);
    line->is_drawn = slice_has(shape, "|");
    line->grids = row.fault ? count_abreast(text, shape) : 1;
    bool is_row = row.fault ? text->underlined && line->is_drawn : text->spaced != 9;
    if (is_row || line->grids > 1) {
        bool may_be_gap = row.used == USED_DASH || (!count && !line->is_drawn);
        line->kind = may_be_gap && line->grids == 1 ? LINE_ROW_OR_GAP : LINE_ROW;
        line->used = row.used;
        return;
    }
    size_t boards = find_board(text, shape, &board);
    line->used = cells_read(text->reading, board, 9).used;
    line->kind = LINE_BOARD;
    if (line[-1].is_drawn && line[-1].cells < 5 && count && slice_is_all(line->words, "_|"))
        line->kind = LINE_RULE; // ___|___|___ below a row is no empty board
    else if (boards != 1 || (board.size < slice_trim(shape, " ").size && text->spaced != 9))
        classify_words(text, line, shape, boards);
}

// Spaces are cells only in lines of one width, and only if nothing has stripped them.
static void find_spaces(struct text *text)
{
    size_t votes[10] = {[9] = text->reading->named[0].size > 0}; // by width
    bool is_whole[10] = {[9] = votes[9]}; // some line shows that no space was stripped
    ttt_cells marks = 0;
    text->framed = true;
    EACH (line, text->lines, text->count) {
        struct slice shape = shape_of(text->reading, line->text);
        text->framed &= !slice_has(shape, "|") || !slice_has(shape, "XO") || is_framed(shape);
        shape.size = is_spaced_board(shape) ? 9 : shape.size;
        size_t count = slice_count(shape, "XO0");
        if (!count || shape.size > 9 || !slice_is_all(shape, "XO0 "))
            continue;
        if (shape.size == 9)
            marks |= ttt_differences(cells_read(text->reading, shape, 9).board, (ttt_board){0});
        votes[shape.size] += count < shape.size && (count != 3 || shape.size == 9);
        is_whole[shape.size] |= slice_ends_among(shape, " ") || 2 * count > shape.size + 1;
    }
    // Rows such as `X   O    ` are nine wide too, but keep their marks in three columns.
    is_whole[9] &= text->count < 3 || ttt_count(marks) > 3;
    for (uint32_t width = 3; width <= 9; width++)
        text->spaced = is_whole[width] && votes[width] > votes[text->spaced] ? width : text->spaced;
}

void lines_classify(struct text *text)
{
    if (text->reading->other == SIGN_BLANK)
        find_spaces(text);
    struct text named = {text->reading, .framed = text->framed, .names_rows = true};
    size_t named_rows = 0;
    EACH (line, text->lines, text->count) {
        struct slice own = line->text;
        if (slice_starts_among(slice_skip(own, " "), "123acAC") && line_row(text, own, 0).fault)
            named_rows += !line_row(&named, own, 0).fault;
        text->underlined |= own.size == 11 && *own.at == '_' && own.at[3] == '|' &&
                            slice_starts_among(line[-1].text, "_") &&
                            slice_starts_among(line[1].text, " ");
    }
    text->names_rows = named_rows > 1 && 6 * named_rows >= text->count;
    EACH (line, text->lines, text->count)
        classify(text, line);
}
