// Settles each line of a text by the lines around it, and makes the records.
#include "board/formats/files/text.h"

#include <string.h>

#define EACH_LINE(line, text)                                                                      \
    for (struct line *line = (text)->lines; (line) < (text)->lines + (text)->count; (line)++)

struct census {
    size_t boards, labelled, rows, commented;
    uint8_t used;
    struct slice row; // the first that has a mark
};

static struct census take_census(const struct text *text)
{
    struct census census = {0};
    EACH_LINE(line, text)
    {
        census.boards += line->kind == LINE_BOARD;
        census.labelled += line->kind == LINE_BOARD && line->labelled;
        census.commented += line->kind == LINE_COMMENT && line->labelled;
        census.rows += line->kind == LINE_ROW;
        census.used |= line->kind == LINE_BOARD || line->kind == LINE_ROW ? line->used : 0;
        if (line->kind == LINE_ROW && !census.row.size && line->used & USED_MARK)
            census.row = slice_trim(line->text, " \t");
    }
    return census;
}

// The line right above or below, or one of no kind.
static const struct line *beside(const struct text *text, const struct line *line, int step)
{
    static const struct line none = {.kind = LINE_BLANK};
    size_t index = (size_t)(line - text->lines + step);
    return index < text->count && line[step].number == line->number + (uint32_t)step ? line + step
                                                                                     : &none;
}

// ---- Drawings ----

static bool is_drawn_row(const struct line *line)
{
    return line->kind == LINE_ROW && line_has_bars(line);
}

// In _X_|_O_|___ the underscores are the rule, if the third row has none.
static void settle_underlined(const struct signs *signs, struct text *text)
{
    for (struct line *line = text->lines + text->count; line-- > text->lines;) {
        struct slice drawn = slice_trim(line->text, " ");
        char plain[11];
        if (line->kind != LINE_BOARD || drawn.size != sizeof plain || drawn.at[3] != '|' ||
            !is_drawn_row(beside(text, line, 1)))
            continue;
        for (size_t i = 0; i < sizeof plain; i++)
            plain[i] = (char)(drawn.at[i] == '_' && i % 2 == 0 ? ' ' : drawn.at[i]);
        struct cells cells = cells_read(signs, (struct slice){plain, sizeof plain});
        line->kind = cells_are(&cells, TTT_ROW_LENGTH) ? LINE_ROW : LINE_FAULT;
        line->board = cells.run.board;
        line->used = cells.used & USED_MARK;
    }
}

// A tall drawing has a line of bars above each row, and perhaps one below.
static void settle_padding(struct text *text)
{
    bool is_tall = false;
    EACH_LINE(line, text)
    {
        const struct line *below = beside(text, line, 1);
        if (!is_drawn_row(line) || !is_drawn_row(below))
            continue;
        if (line->used & below->used & USED_MARK ||
            (line->used & USED_MARK && !is_drawn_row(beside(text, line, -1))))
            return;
        is_tall |= beside(text, line, -1)->kind == LINE_RULE;
    }
    size_t height = 0;
    EACH_LINE(line, text)
    {
        height = is_tall && is_drawn_row(line)
                     ? 1 + (line > text->lines && line[-1].number + 1 == line->number ? height : 0)
                     : 0;
        if (height && height != 2 && !(line->used & USED_MARK))
            line->kind = LINE_COMMENT;
    }
}

// Is it one of just three lines of cells?
static bool is_in_lone_grid(const struct text *text, const struct line *line)
{
    int above = 0;
    int below = 0;
    while (above < 3 && line_is_row(beside(text, line, -above - 1)))
        above++;
    while (below < 3 && line_is_row(beside(text, line, below + 1)))
        below++;
    return above + below == 2;
}

// Dashes are cells if the file's boards have them too, and if they are written as those are.
static void settle_dashes(struct text *text, const struct census *census)
{
    size_t dividers = 0;
    size_t lines = 0;
    EACH_LINE(line, text)
    {
        dividers += line->kind == LINE_ROW_OR_GAP && !is_in_lone_grid(text, line);
        lines += line->kind == LINE_DASHES;
    }
    bool are_cells = census->used & USED_DASH;
    bool in_list = census->rows <= census->boards;
    EACH_LINE(line, text)
    {
        size_t size = slice_trim(line->text, " \t").size;
        bool differs =
            census->row.size && (size > census->row.size + 1 || size + 1 < census->row.size);
        if (line->kind == LINE_ROW_OR_GAP && line->used == USED_DASH &&
            (differs || (!are_cells && dividers)))
            line->kind = LINE_RULE;
        if (line->kind == LINE_RULE && are_cells && in_list && line->used == USED_DASH &&
            (size == 8 || size == 10))
            line->kind = LINE_FAULT;
        if (line->kind != LINE_DASHES)
            continue;
        line->kind = in_list && (are_cells || !(census->used & (USED_DOT | USED_OTHER)))
                         ? LINE_BOARD
                         : LINE_RULE;
        if (line->kind == LINE_BOARD && lines > 1 && census->boards > 1 &&
            lines + 1 >= census->boards) {
            line->kind = are_cells ? LINE_FAULT : LINE_RULE;
            line->fault = FAULT_GAP;
        }
    }
}

// Drops comments, blank lines and rules, and notes the gap that they leave.
static void measure_gaps(struct text *text)
{
    size_t count = 0;
    size_t gap = 0;
    uint32_t number = 0;
    EACH_LINE(line, text)
    {
        gap += 2 * (line->number - number - 1 + (line->kind == LINE_BLANK)) +
               (line->kind == LINE_RULE);
        number = line->number;
        if (line->kind <= LINE_RULE)
            continue;
        line->gap = (uint8_t)(gap < UINT8_MAX ? gap : UINT8_MAX);
        text->lines[count++] = *line;
        gap = 0;
    }
    text->count = count;
}

// The gap that most rows have before them is the one within a grid. Drawn grids have their own.
static void find_inner_gaps(const struct text *text, uint8_t inner[2])
{
    size_t votes[2][UINT8_MAX + 1] = {0};
    EACH_LINE(line, text)
    {
        bool drawn = line_is_row(line) && line_has_bars(line);
        if (line > text->lines && line_is_row(line) && line_is_row(line - 1) &&
            ++votes[drawn][line->gap] + (line->gap < inner[drawn]) > votes[drawn][inner[drawn]])
            inner[drawn] = line->gap;
    }
}

// ---- Faults and captions ----

static size_t count_characters(struct slice text)
{
    size_t count = 0;
    for (; text.size; slice_take_character(&text))
        count += !is_among(text.at[0], " \t,;|\"'[]");
    return count;
}

// Among grids a short faulty line takes a row's place, and so does a word like QQQ that heads none.
static void settle_rows(struct text *text, const struct census *census)
{
    size_t below = 0;
    for (struct line *line = text->lines + text->count; line-- > text->lines;) {
        size_t size =
            line->kind == LINE_FAULT || line->kind == LINE_CAPTION || line->kind == LINE_COUNT
                ? count_characters(line->text)
                : 0;
        bool is_odd_row = size == 3 && (line->kind == LINE_COUNT
                                            ? below % 3
                                            : (below % 3 || !below) &&
                                                  !slice_is_capitalised(slice_word(line->text)));
        if (census->rows > census->boards &&
            (line->kind == LINE_FAULT
                 ? line->fault != FAULT_TEXT && (size < 8 || line->grids > 1 || below % 3)
                 : is_odd_row))
            line->kind = LINE_BAD_ROW;
        below = line_is_row(line) ? below + 1 : 0;
        below = line->gap > 1 && below % 3 == 0 && below ? 3 : below;
    }
}

static bool is_record(const struct line *line)
{
    return line->kind >= LINE_BOARD;
}

// Do two lines start alike: with a number, with cells, or with the same word and then a number?
static bool are_kin(const struct signs *signs, struct slice left, struct slice right)
{
    struct slice sides[] = {slice_trim(left, " \t([*"), slice_trim(right, " \t([*")};
    for (struct slice *side = sides; side < sides + 2; side++) {
        struct cells cells = cells_read(signs, (struct slice){side->at, slice_find(*side, " \t")});
        if (slice_starts_among(*side, DIGITS))
            *side = slice_of("1");
        else if (!cells.stray.at)
            *side = slice_of("X");
        else
            side->size = slice_find(*side, " \t:=#" DIGITS);
    }
    return slice_are_alike(sides[0], sides[1]) &&
           (sides[0].size == 1 || slice_has(left, DIGITS) == slice_has(right, DIGITS));
}

static bool is_short(struct slice text)
{
    return slice_count_of(slice_trim(text, " "), ' ') < 2 && !slice_has(text, ":");
}

// Where a caption heads most boards, one like it that heads none has lost its board.
static void settle_captions(const struct signs *signs, struct text *text,
                            const struct census *census)
{
    const struct line *model = NULL;
    size_t heads = 0;
    size_t others = 0;
    struct line *last = text->lines + text->count - 1;
    EACH_LINE(line, text)
    {
        bool is_head = line->kind == LINE_CAPTION && line < last && is_record(line + 1);
        others += model && line->kind == LINE_CAPTION && !is_head;
        heads += is_head;
        model = is_head ? line : model;
    }
    bool has_begun = false;
    EACH_LINE(line, text)
    {
        has_begun |= is_record(line);
        if (2 * heads <= census->boards + census->rows / 3 || line->kind != LINE_CAPTION ||
            (line < last && is_record(line + 1)))
            continue;
        if (slice_has(model->text, DIGITS)
                ? are_kin(signs, line->text, model->text) &&
                      slice_has(line->text, ":") == slice_has(model->text, ":")
                : has_begun && line < last && others + 1 < heads && is_short(model->text) &&
                      is_short(line->text) && !heading_is_title(line->text)) {
            line->kind = LINE_FAULT;
            line->fault = FAULT_NO_BOARD;
        }
    }
}

// In a list of boards, a line of text is most likely an answer that isn't one.
static void settle_list(const struct signs *signs, struct text *text, const struct census *census)
{
    const struct line *first = NULL;
    size_t kin = 0;
    size_t heads = 0;
    unsigned usual_gap = UINT8_MAX;
    EACH_LINE(line, text)
    {
        if (line->kind != LINE_BOARD)
            continue;
        first = first ? first : line;
        kin += census->labelled && are_kin(signs, line->text, first->text);
        heads += line > text->lines && line[-1].kind == LINE_CAPTION;
        usual_gap =
            line != first && is_record(line - 1) && line->gap < usual_gap ? line->gap : usual_gap;
    }
    struct line *last = text->lines + text->count - 1;
    bool labelled = 2 * census->labelled > census->boards;
    bool has_names = labelled && 2 * kin <= census->boards;
    bool takes_turns = usual_gap == UINT8_MAX && census->boards > 1 &&
                       (heads == census->boards || last->kind == LINE_CAPTION);
    usual_gap = usual_gap == UINT8_MAX ? 0 : usual_gap;
    EACH_LINE(line, text)
    {
        if (line->kind != LINE_CAPTION || heading_is_total(line->text))
            continue;
        bool follows =
            line > first && is_record(line - 1) && line->gap <= usual_gap && !takes_turns;
        bool leads = line + 1 == first && first->gap <= usual_gap && !takes_turns &&
                     !heading_is_title(line->text);
        if (has_names ? follows || leads
                      : (labelled && are_kin(signs, line->text, first->text)) ||
                            (follows && is_short(line->text))) {
            line->kind = LINE_FAULT;
            line->fault = labelled ? FAULT_NO_BOARD : FAULT_TEXT;
        }
    }
}

// ---- Records ----

static void add_line(struct reading *reading, const struct text *text, const struct line *line)
{
    struct file_record record = {
        .kind = FILE_COMMAND, .row = line->number, .text = slice_trim(line->text, " \t\032")};
    const struct line *last = text->lines + text->count - 1;
    if (line->kind == LINE_CAPTION)
        reading_skip(reading, line->number);
    if (line->kind == LINE_BOARD || line->kind == LINE_FAULT) {
        record = line_record(&reading->signs, line);
        if (!record.label.size && line > text->lines && line[-1].kind == LINE_CAPTION &&
            (line == last || !is_record(line + 1)))
            record.label = slice_trim(line[-1].text, " \t:");
    } else if (line->kind == LINE_COUNT && line > text->lines && line[-1].kind == LINE_COUNT &&
               (line == last || !is_record(line + 1))) {
        record.kind = FILE_FAULT;
        record.fault = FAULT_COUNT;
    } else if (line->kind != LINE_COMMAND) {
        return;
    }
    reading_add(reading, record, line->used);
}

static void check_count(struct reading *reading, const struct text *text)
{
    const struct line *count = NULL;
    size_t counts = 0;
    EACH_LINE(line, text)
    {
        counts += line->kind == LINE_COUNT;
        count = line->kind == LINE_COUNT ? line : count;
    }
    char boards[FILE_OPTION_SIZE] = "";
    SAY(boards, "%z", reading->found.boards + reading->found.faults);
    struct slice said = counts == 1 ? slice_trim(count->text, " \t,;\"") : slice_of(boards);
    if (!slice_is(said, boards) && !reading->options->boards_before)
        NOTE(reading->file, "line %z says that there are %t boards, but the file has %s",
             (size_t)count->number, said, boards);
}

void text_read(struct reading *reading, const struct text *whole)
{
    const struct signs *signs = &reading->signs;
    struct text text = *whole;
    text.lines = whole->lines + whole->count;
    memcpy(text.lines, whole->lines, whole->count * sizeof *text.lines);
    lines_classify(signs, &text);
    settle_underlined(signs, &text);
    settle_padding(&text);
    struct census census = take_census(&text);
    settle_dashes(&text, &census);
    measure_gaps(&text);
    settle_rows(&text, &census);
    if (text.count)
        settle_captions(signs, &text, &census);
    if (census.boards > census.rows)
        settle_list(signs, &text, &census);

    size_t room = 0;
    EACH_LINE(line, &text)
    room += line->grids > 1 ? 3 * line->grids : 1;
    reading_make_room(reading, room);
    uint8_t inner_gaps[2] = {0};
    find_inner_gaps(&text, inner_gaps);
    for (struct line *line = text.lines; line < text.lines + text.count;) {
        if (line_is_row(line))
            line = grids_read(reading, &text, line, inner_gaps);
        else
            add_line(reading, &text, line++);
    }
    check_count(reading, &text);
    if (census.commented && !reading->found.boards)
        SAY(reading->file->refusal, "every board is in a comment; remove the # or > before it");
    else if (census.commented)
        NOTE(reading->file, "skipped %z comment%s with a board", census.commented,
             census.commented > 1 ? "s" : "");
}
