// What a line of text is, given only the style of the file's rows.
#include "board/formats/files/text.h"
#include "firmware/reader/command_line.h"

#define BLANKS " \t"

// ---- Rows ----

// What stands within the bars of |X O|, or else nothing.
static struct slice inside_frame(struct slice text)
{
    static const char *const bars[] = {"|", "│", "║", "┃"};
    text = slice_trim(text, " ");
    for (size_t i = 0; i < sizeof bars / sizeof *bars; i++) {
        size_t size = slice_of(bars[i]).size;
        if (text.size > 2 * size && slice_starts_with(text, bars[i]) &&
            slice_count_like(text, bars[i]) == 2 &&
            slice_is(slice_after(text, text.size - size), bars[i]))
            return (struct slice){text.at + size, text.size - 2 * size};
    }
    return (struct slice){0};
}

// Takes three cells by their positions, in `XO `, `X O  ` or ` X O   `.
static void read_positions(struct cells *cells)
{
    struct run spaced = cells->spaced;
    unsigned step = spaced.count == 3 ? 1 : 2;
    unsigned marks = spaced.board.x | spaced.board.o;
    unsigned start = spaced.count == 7 || (spaced.count == 6 && marks & 052);
    if (spaced.count < 3 || spaced.count == 4 || spaced.count > 7 ||
        (step == 2 && marks & ~(025U << start)))
        return;
    cells->used |= cells->run.count < TTT_ROW_LENGTH ? USED_OTHER : 0;
    cells->run = (struct run){.count = TTT_ROW_LENGTH};
    for (unsigned i = 0, from = start; i < TTT_ROW_LENGTH; i++, from += step)
        board_put(&cells->run.board,
                  (ttt_board){spaced.board.x >> from & 1, spaced.board.o >> from & 1}, i);
}

// Cuts off all before the next two spaces or tab.
static struct slice take_part(struct slice *rest)
{
    struct slice part = *rest = slice_trim(*rest, BLANKS);
    while (rest->size && rest->at[0] != '\t' && !(rest->at[0] == ' ' && rest->at[1] == ' '))
        *rest = slice_after(*rest, 1);
    return slice_before(part, *rest);
}

// How many rows stand side by side, of which some may be mistyped.
static uint32_t count_abreast(const struct signs *signs, struct slice text)
{
    uint32_t parts = 0;
    uint32_t rows = 0;
    for (struct slice part; (part = take_part(&text)).size && (parts || text.size); parts++) {
        struct cells cells = cells_read(signs, part);
        if (cells.stray.at ? slice_word(part).size > 4 : cells.run.count < 2 || cells.run.count > 4)
            return 1;
        rows += cells_are(&cells, TTT_ROW_LENGTH);
        if (cells.stray.at && part.size != 3 && !cells_resemble(signs, part))
            return 1;
    }
    return 2 * rows >= parts && parts > 1 ? parts : 1;
}

static struct slice without_row_name(struct slice text)
{
    struct slice name = slice_trim(text, " ");
    if (!slice_starts_among(name, "0123abcABC") ||
        !slice_starts_among(slice_after(name, 1), " |:.)\t,;"))
        return text;
    return slice_after(text, (size_t)(name.at - text.at) + 2 - (name.at[1] == '|'));
}

// Cuts at an arrow, a comment, or two spaces before a word.
static struct slice without_remark(struct slice text)
{
    for (struct slice rest = text; rest.size > 2; rest = slice_after(rest, 1)) {
        if (rest.at[0] != ' ' && rest.at[0] != '\t')
            continue;
        struct slice next = slice_after(rest, 1);
        if (slice_starts_among(next, "<#") || slice_starts_with(next, "->") ||
            slice_starts_with(next, "//") || slice_starts_with(next, "←") ||
            slice_starts_with(rest, "  (") ||
            (next.at[0] == ' ' && is_letter(next.at[1]) && !is_among(next.at[1], "XxOoBb")))
            return slice_before(text, rest);
    }
    return text;
}

static struct cells read_row(const struct signs *signs, struct style style, struct slice text)
{
    text = style.named ? without_row_name(text) : text;
    struct slice inside = style.framed ? inside_frame(text) : (struct slice){0};
    struct cells cells = cells_read(signs, inside.size ? inside : text);
    if (inside.size || (cells.spaced.count == style.width && style.width < TTT_CELL_COUNT))
        read_positions(&cells);
    if (cells.stray.at) {
        struct cells head = cells_read(signs, without_remark(text));
        return cells_are(&head, TTT_ROW_LENGTH) ? head : cells;
    }
    return cells;
}

struct cells line_take_row(const struct signs *signs, const struct text *text,
                           const struct line *line, struct slice *rest)
{
    return read_row(signs, text->style, line->grids > 1 ? take_part(rest) : line->text);
}

// Three marks, unevenly spaced, are more likely a board that has lost its last spaces.
static bool is_uneven(struct slice text)
{
    text = slice_trim(text, " ");
    return slice_is_all(text, "XxOo ") && (text.size % 2 == 0 || text.at[text.size / 2] == ' ');
}

// ---- Boards ----

// Nine cells with spaces among them, and perhaps a label after one more space.
static struct cells read_spaced_board(const struct signs *signs, struct slice text)
{
    struct slice label = slice_after(text, text.size > 9 ? 9 : text.size);
    struct slice word = slice_trim(label, BLANKS);
    struct cells first = cells_read(signs, (struct slice){word.at, slice_find(word, " ")});
    if (text.size < 9 || (label.size && (!slice_starts_among(label, BLANKS) || !first.stray.at)))
        return (struct cells){0};
    struct cells cells = cells_read_field(signs, slice_before(text, label), TTT_CELL_COUNT);
    return cells.spaced.count == TTT_CELL_COUNT ? cells : (struct cells){0};
}

static size_t find_board(const struct signs *signs, struct slice text, struct slice *board)
{
    size_t count = cells_find(signs, text, board);
    return count ? count : cells_find(signs, without_remark(text), board);
}

struct file_record line_record(const struct signs *signs, const struct line *line)
{
    struct file_record record = {
        .row = line->number, .text = slice_trim(line->text, BLANKS), .board = line->board};
    struct slice board = {line->text.at, TTT_CELL_COUNT};
    if (line->kind != LINE_BOARD)
        board = cells_likeliest_word(signs, record.text);
    else if (line->labelled)
        find_board(signs, line->text, &board);
    if (line->labelled || line->kind != LINE_BOARD) {
        struct slice end = slice_after(line->text, (size_t)(board.at - line->text.at) + board.size);
        record.label = slice_trim(slice_before(line->text, board), BLANKS ":=,;|\"'`*-([");
        record.label = record.label.size ? record.label : slice_trim(end, BLANKS ":=,;|\"'`*-<>#");
    }
    if (line->kind == LINE_BOARD)
        return record;
    struct cells cells = cells_read(signs, record.text = board);
    record_take_cells(&record, &cells, TTT_CELL_COUNT);
    record.kind = FILE_FAULT;
    record.fault = line->fault ? line->fault : record.fault ? record.fault : FAULT_SPACES;
    return record;
}

// ---- Words ----

static bool is_command(struct slice text)
{
    struct command_line command;
    struct slice name = slice_word(text);
    if (!command_line_read(&command, text.at, text.size) || slice_ends_among(text, ":") ||
        (slice_has(text, ",;|\t") &&
         !(command.is_valid && command.given && takes_board(command_takes(command.command)) &&
           command_effect(command.command) == ASKS)))
        return false;
    if (!command.is_valid) // the device will say what is wrong, unless it is a title
        return name.size && name.at == text.at && name.at[0] >= 'a' &&
               slice_count_of(text, ' ') < 3;
    return command.given || !slice_is_capitalised(name) || slice_is_like(name, "why");
}

// A reply of the referee's is a comment too, so that a transcript can be read.
static bool is_comment(struct slice text)
{
    return slice_starts_among(text, "#!") || slice_starts_with(text, "> ") ||
           slice_is_listed(text, "valid\0invalid\0yes\0no\0ok\0") ||
           (slice_starts_among(text, "oe") &&
            (slice_starts_with(text, "error ") ||
             (slice_starts_with(text, "ok ") && slice_has(text, "="))));
}

static bool is_rule(struct slice text)
{
    while (text.size) {
        uint32_t code = slice_take_character(&text);
        if (code < 0x80 ? !is_among((char)code, "-=+*_~|:` \t")
                        : code != U'—' && (code < U'─' || code > U'╿'))
            return false;
    }
    return true;
}

static void classify_words(const struct signs *signs, const struct text *text, struct line *line)
{
    struct slice words = slice_trim(line->text, BLANKS "\032");
    struct slice bare = slice_trim(words, ",;\t\"");
    struct slice board;
    size_t boards = find_board(signs, words, &board);
    line->kind = LINE_FAULT;
    if (words.size > 1 && words.at[0] == '#' && slice_is_all(words, "#XO") &&
        slice_has(words, "XO") && (words.size == 3 || words.size == 9)) {
        line->fault = FAULT_COMMENT;
    } else if (slice_is_listed(words, "#NAME?\0#VALUE!\0#REF!\0#N/A\0#ERROR!\0")) {
        line->fault = FAULT_NO_BOARD;
    } else if (is_comment(words)) {
        line->kind = LINE_COMMENT;
        line->labelled = boards && slice_starts_among(words, "#>");
    } else if (is_rule(words)) {
        line->kind = LINE_RULE;
    } else if (slice_is_all(bare, DIGITS) && bare.size) {
        line->kind =
            bare.size <= 7 && (bare.at[0] != '0' || bare.size == 1) ? LINE_COUNT : LINE_FAULT;
    } else if (slice_is_like(bare, "end")) {
        line->kind = LINE_END;
    } else if (text->takes_commands && is_command(words)) {
        line->kind = LINE_COMMAND;
    } else if (boards == 1) {
        struct cells cells = cells_read(signs, board);
        *line = (struct line){line->text,         line->number,       cells.run.board,
                              .kind = LINE_BOARD, .used = cells.used, .labelled = true};
    } else if (boards || heading_sets_first(words)) {
        line->fault = boards ? FAULT_SEVERAL : FAULT_TEXT;
    } else if (!cells_resemble(signs, words)) {
        line->kind = LINE_CAPTION;
    }
}

static void classify(const struct signs *signs, const struct text *text, struct line *line)
{
    struct cells cells = {0};
    if (text->style.width == TTT_CELL_COUNT)
        cells = read_spaced_board(signs, line->text);
    bool is_spaced = cells_are(&cells, TTT_CELL_COUNT);
    if (!is_spaced)
        cells = read_row(signs, text->style, line->text);
    bool is_row = cells_are(&cells, TTT_ROW_LENGTH);
    *line =
        (struct line){line->text, line->number, cells.run.board, .grids = 1, .used = cells.used};
    if (!is_spaced && !is_row && cells.longest < TTT_CELL_COUNT && !is_comment(line->text))
        line->grids = count_abreast(signs, line->text);

    bool only_dashes = cells.used == USED_DASH;
    if (line->grids > 1) {
        line->kind = LINE_ROW;
    } else if (cells_are(&cells, TTT_CELL_COUNT) && cells.longest != 8 &&
               (cells.longest || is_spaced)) {
        line->kind = only_dashes ? LINE_DASHES : LINE_BOARD;
        line->labelled = is_spaced && line->text.size > TTT_CELL_COUNT;
    } else if (is_row && !(cells.used & USED_OTHER) &&
               (text->style.width == TTT_CELL_COUNT || is_uneven(line->text))) {
        line->kind = LINE_FAULT;
        line->fault = FAULT_SPACES;
    } else if (is_row) {
        line->kind =
            only_dashes || (!cells.longest && !line_has_bars(line)) ? LINE_ROW_OR_GAP : LINE_ROW;
    } else if (!cells.stray.at && !cells.longest) {
        line->kind = LINE_BLANK;
    } else {
        classify_words(signs, text, line);
    }
}

// ---- The style ----

// Spaces are cells only in lines of one width, and only if nothing has stripped them.
static struct style find_spaces(const struct signs *signs, const struct text *text)
{
    struct style style = {.framed = true};
    size_t votes[TTT_CELL_COUNT + 1] = {0};
    bool is_whole[TTT_CELL_COUNT + 1] = {0};
    unsigned marks = 0;
    for (const struct line *line = text->lines; line < text->lines + text->count; line++) {
        struct cells cells = read_spaced_board(signs, line->text);
        marks |= cells.run.board.x | cells.run.board.o;
        cells = cells.run.count ? cells : cells_read(signs, line->text);
        uint32_t width = cells.spaced.count <= TTT_CELL_COUNT ? cells.spaced.count : 0;
        uint32_t count = ttt_count(cells.spaced.board.x | cells.spaced.board.o);
        votes[width] += count && count < width && count != TTT_ROW_LENGTH;
        is_whole[width] |= count && (slice_ends_among(line->text, " ") || cells.longest > 1);
        style.framed &= !(cells.used & USED_MARK) || !line_has_bars(line) ||
                        inside_frame(without_row_name(line->text)).size;
    }

    // Rows such as `X   O    ` are nine wide too, but keep their marks in three columns.
    is_whole[TTT_CELL_COUNT] &= votes[TTT_CELL_COUNT] < 2 || (marks & ~0421U && marks & ~0111U &&
                                                              marks & ~0222U && marks & ~0444U);
    is_whole[TTT_CELL_COUNT] |= signs->named[0].size;
    votes[TTT_CELL_COUNT] += signs->named[0].size > 0;
    for (uint32_t width = 3, most = 0; width <= TTT_CELL_COUNT; width++) {
        if (is_whole[width] && votes[width] > most) {
            style.width = width;
            most = (uint32_t)votes[width];
        }
    }
    return style;
}

void lines_classify(const struct signs *signs, struct text *text)
{
    text->style = signs->other == SIGN_BLANK ? find_spaces(signs, text) : (struct style){0};
    size_t plain = 0;
    size_t named = 0;
    for (struct line *line = text->lines; line < text->lines + text->count; line++) {
        classify(signs, text, line);
        plain += line->kind == LINE_ROW || line->kind == LINE_BOARD;
        if (line->kind == LINE_FAULT || line->kind == LINE_CAPTION) {
            struct cells cells = read_row(signs, text->style, without_row_name(line->text));
            named += cells_are(&cells, TTT_ROW_LENGTH) && slice_has(line->text, "123acAC");
        }
    }
    text->style.named = named > plain;
    for (size_t i = 0; i < text->count && text->style.named; i++)
        classify(signs, text, &text->lines[i]);
}
