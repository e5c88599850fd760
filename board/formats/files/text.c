// Settles each line of a text by the lines around it, and makes the records.
#include "board/formats/files/reading.h"
#include "firmware/reader/command.h"

static void take_census(struct text *text)
{
    EACH (line, text->lines, text->count) {
        bool is_dashed = line->used == USED_DASH && !line->is_labelled;
        *(is_dashed ? &text->dashed_boards : &text->boards) += line->kind == LINE_BOARD;
        text->dashed_rows += is_dashed && line->kind == LINE_ROW_OR_GAP;
        text->rows += line->kind == LINE_ROW;
        text->labelled += line->is_labelled && line->kind == LINE_BOARD;
        text->commented += line->is_labelled && slice_starts_among(line->text, "#>");
        if ((line->kind == LINE_BOARD || line->kind == LINE_ROW) && !is_dashed)
            text->used |= line->used;
        if (line->kind == LINE_ROW && !text->row_size && line->used & USED_MARK)
            text->row_size = line->words.size;
    }
}

// Dashes are cells if the file's boards have them too, and if they are written as those are. If
// there are as many such lines as boards, they are more likely rules.
static void settle_dashes(struct text *text)
{
    bool are_cells = text->used & USED_DASH;
    bool are_many = text->dashed_boards > 2 && text->dashed_boards + 1 >= text->boards;
    bool are_rows = are_cells || (text->rows % 3 && (text->rows + text->dashed_rows) % 3 == 0);
    bool are_boards = are_cells || !(are_many || text->used & (USED_USUAL | USED_OTHER));
    int length = text->row_size && text->rows >= text->boards ? 3 : 9; // cells in most lines
    EACH (line, text->lines, text->count) {
        bool is_off_by_one = line->cells + 1 == length || line->cells == length + 1;
        if (line->kind == LINE_RULE && line->used & text->used && is_off_by_one)
            line->kind = LINE_FAULT;
        if (line->used != USED_DASH || line->is_labelled)
            continue;
        size_t size = line->words.size;
        bool is_alike = size <= text->row_size + 1 && size + 1 >= text->row_size;
        bool underlines = line->is_drawn && line[-1].kind == LINE_CAPTION;
        if (line->kind == LINE_BOARD && (!are_boards || length == 3 || underlines))
            line->kind = LINE_RULE;
        if (line->kind >= LINE_ROW && text->row_size && !(is_alike && are_rows))
            line->kind = LINE_RULE;
        line->fault = line->kind == LINE_BOARD && are_many ? FAULT_GAP : line->fault;
    }
}

static bool is_drawn_row(const struct line *line)
{
    return line->kind >= LINE_ROW && line->is_drawn;
}

// A tall drawing has a line of bars above each row, and perhaps below. Markdown's empty header is
// no row either.
static void settle_padding(struct text *text)
{
    ptrdiff_t tallness = 0; // signs of padding, less three for each row that has none
    EACH (line, text->lines, text->count) {
        if (!is_drawn_row(line))
            continue;
        bool has_row_below = is_drawn_row(line + 1) && line[1].number == line->number + 1;
        tallness += line[-1].kind == LINE_RULE && has_row_below;
        tallness -= line->cells && (!is_drawn_row(line - 1) || line[-1].cells) ? 3 : 0;
        if (!line->cells && line[1].kind == LINE_RULE && slice_starts_among(line[1].text, "|") &&
            is_drawn_row(line + 3) && line[4].number == line->number + 4)
            line->kind = LINE_COMMENT;
    }
    size_t height = 0; // of this line within a cell, whose second line holds the marks
    EACH (line, text->lines, text->count) {
        height = line[-1].number + 1 == line->number ? height : 0;
        height = line->is_drawn && line->kind != LINE_RULE ? height + 1 : 0;
        if (tallness > 0 && height && height != 2 && !line->cells)
            line->kind = LINE_COMMENT;
    }
}

// Drops comments, blank lines and rules, and notes the gaps that they leave.
static void measure_gaps(struct text *text)
{
    size_t count = 0;
    size_t gap = 0;
    uint32_t number = 0;
    EACH (line, text->lines, text->count) {
        gap += 2 * (size_t)(line->number - number - (line->kind != LINE_BLANK));
        gap += line->kind == LINE_RULE && !line->is_drawn;
        number = line->number;
        line->gap = (uint8_t)(gap < UINT8_MAX ? gap : UINT8_MAX);
        gap = line->kind <= LINE_RULE ? gap : 0;
        if (line->kind > LINE_RULE)
            text->lines[count++] = *line;
    }
    text->lines[text->count = count] = (struct line){0};
}

// Among grids, a short faulty line takes a row's place, and so does a word like QQQ that heads no
// grid. The gap that most rows have before them is the one within a grid.
static void settle_rows(struct text *text)
{
    size_t votes[UINT8_MAX + 1] = {0};
    size_t below = 0; // rows that follow this line
    for (struct line *line = text->lines + text->count - 1; line >= text->lines; line--) {
        bool is_word = line->kind == LINE_CAPTION || (line->kind == LINE_COUNT && below % 3);
        bool is_odd = is_word && line->words.size == 3 && !slice_is_capitalised(line->words);
        bool is_bad = line->kind == LINE_FAULT && line->fault != FAULT_TEXT;
        if (below % 3 ? is_odd || is_bad : (is_bad && line->cells < 8) || (is_odd && !below))
            line->kind = LINE_ROW;
        below = line->kind >= LINE_ROW ? below + 1 : 0;
        uint8_t gap = line[1].gap;
        if (below > 1 && ++votes[gap] + (gap < text->inner_gap) > votes[text->inner_gap])
            text->inner_gap = gap;
    }
}

// Do two lines start alike, as `1.` and `2.` or `Game 1:` and `Game 2:` do?
static bool are_kin(struct slice one, struct slice other)
{
    one = slice_skip(slice_first(one, SHAPE_SIZE), " \t([*");
    other = slice_skip(slice_first(other, SHAPE_SIZE), " \t([*");
    if (slice_starts_among(one, DIGITS) && slice_starts_among(other, DIGITS))
        return true;
    return slice_has(one, DIGITS) == slice_has(other, DIGITS) &&
           slice_has(one, ":") == slice_has(other, ":") &&
           slice_are_alike(slice_take(&one, " \t:=#" DIGITS), slice_take(&other, " \t:=#" DIGITS));
}

// Text is an answer that isn't one if it stands in a list of boards, starts as their labels do, or
// is like the captions that head most boards but heads none.
static void settle_captions(struct text *text)
{
    const struct line *first = NULL; // the first record
    const struct line *head = NULL;  // the last caption right above a record
    size_t heads = 0;
    size_t kin = 0;    // boards whose label starts as the first one's
    int list_gap = -1; // between two boards
    EACH (line, text->lines, text->count) {
        first = !first && line->kind >= LINE_BOARD ? line : first;
        head = line->kind == LINE_CAPTION && line[1].kind >= LINE_BOARD ? line : head;
        heads += head == line;
        kin += line->kind == LINE_BOARD && line->is_labelled && are_kin(line->text, first->text);
        if (line->kind == LINE_BOARD && line[-1].kind >= LINE_BOARD && list_gap != 0)
            list_gap = line->gap;
    }
    bool is_labelled = 2 * text->labelled > text->boards;
    bool has_names = is_labelled && 2 * kin <= text->boards; // and not numbers
    bool is_headed = heads > 1 && 2 * heads > text->boards + text->rows / 3;
    bool has_numbers = is_headed && slice_has(head->text, DIGITS); // as in `Game 1`
    bool take_turns = heads >= text->boards || text->lines[text->count - 1].kind == LINE_CAPTION;
    list_gap += list_gap < 0 && (!take_turns || text->boards == 1 || has_names);
    list_gap = text->boards > text->rows ? list_gap : -1;
    EACH (line, text->lines, text->count) {
        unsigned heading = line->kind == LINE_CAPTION ? heading_of(line->text) : 0;
        if (line->kind != LINE_CAPTION || heading & HEADING_TOTAL)
            continue;
        bool is_brief = slice_count(line->words, " ") < 2 && !slice_has(line->words, ":");
        bool follows = line[-1].kind >= LINE_BOARD && line->gap <= list_gap;
        bool leads = line + 1 == first && first->gap <= list_gap && !(heading & HEADING_TITLE);
        bool is_name = is_headed && line > first && line < head && line->gap == head->gap;
        bool is_head = has_numbers ? are_kin(line->text, head->text) : is_name && is_brief;
        bool is_lost = is_head && line[1].kind < LINE_BOARD;
        is_lost |= has_names ? follows || leads : is_labelled && are_kin(line->text, first->text);
        bool is_no_title = line[-1].kind == LINE_COUNT || slice_is_like(line[-1].words, "board") ||
                           slice_is_all(line->words, "abcdefghijklmnopqrstuvwxyz "); // `absent`
        if (is_lost || (is_brief && (follows || (leads && !is_headed && is_no_title)))) {
            line->kind = LINE_FAULT;
            line->fault = is_lost ? FAULT_NO_BOARD : FAULT_TEXT;
        }
    }
}

static bool is_number(const struct line *line)
{
    return line->kind == LINE_COUNT && slice_has(line->text, DIGITS);
}

static void follow_first(ttt_first *first, struct slice command)
{
    bool is_first = slice_is_like(slice_take(&command, " "), "first");
    for (uint8_t i = 0; is_first && i <= TTT_FIRST_ANY; i++)
        if (slice_is_like(slice_skip(command, " "), ttt_nth_text(first_names, i)))
            *first = (ttt_first)i;
}

static const struct line *add_line(const struct text *text, const struct line *line)
{
    struct file_record record = {FILE_COMMAND, .row = line->number, .text = line->words};
    text->reading->found.skipped += line->kind == LINE_CAPTION;
    if (line->kind >= LINE_BOARD)
        record = line_record(text, line);
    if (!record.label.size && line[-1].kind == LINE_CAPTION && line[1].kind < LINE_BOARD)
        record.label = slice_trim(line[-1].text, " \t:");
    if (is_number(line) && is_number(line - 1) && line[1].kind < LINE_BOARD)
        record.fault = FAULT_COUNT;
    if (line->kind == LINE_COMMAND)
        follow_first(&text->reading->found.first, record.text);
    if (line->kind >= LINE_COMMAND || record.fault)
        reading_add(text->reading, record);
    return line + 1;
}

// It leaves room for a copy of the lines, and for a few comments around that.
struct text text_split(struct reading *reading, struct slice rest)
{
    size_t most = slice_count(rest, "\r\n") + 4;
    struct line *lines = reading_allocate(reading, most, 2 * sizeof *lines);
    size_t count = 0;
    for (uint32_t number = 1; rest.size; number++, slice_take_line(&rest))
        if (!slice_starts_among(rest, "\r\n"))
            lines[count++] = (struct line){{rest.at, slice_find(rest, "\r\n")}, .number = number};
    return (struct text){reading, lines, .count = count};
}

void text_read(struct text text)
{
    struct reading *reading = text.reading;
    struct file *file = reading->file;
    text.lines = memcpy(text.lines + text.count + 1, text.lines, text.count * sizeof *text.lines);
    lines_classify(&text);
    take_census(&text);
    settle_dashes(&text);
    settle_padding(&text);
    measure_gaps(&text);
    if (text.rows > text.boards)
        settle_rows(&text);
    if (text.rows || text.boards)
        settle_captions(&text);

    size_t room = 0;
    size_t counts = 0;
    struct slice count = {0};
    EACH (line, text.lines, text.count) {
        room += line->grids > 1 ? 3U * line->grids : 1;
        count = is_number(line) && !counts++ ? slice_trim(line->text, " \t,;\"") : count;
    }
    reading_make_room(reading, room);
    for (const struct line *line = text.lines; line < text.lines + text.count;)
        line = line->kind >= LINE_ROW ? grids_read(&text, line) : add_line(&text, line);

    char boards[FILE_OPTION_SIZE] = "";
    SAY(boards, "%z", reading->found.boards + reading->found.faults);
    if (counts == 1 && !slice_is(count, boards) && !reading->options->boards_before)
        NOTE(file, "the count says %t, but the file has %s", count, boards);
    if (text.commented && !file->record_count)
        SAY(file->refusal, "every board is in a comment; remove the # or > before it");
    else if (text.commented)
        NOTE(file, "skipped the boards in comments");
}
