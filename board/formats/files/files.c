// Tries the containers and the signs, and keeps the one reading that the file bears out.
#include <string.h>

#include "board/formats/files/text.h"
#include "firmware/reader/command_line.h"

#define SEPARATORS "\t;,|: " // in the order in which they are tried

// The file in each container, split when it is first needed.
struct source {
    struct slice bytes;
    struct table json;
    struct table tables[sizeof SEPARATORS - 1];
    struct text text;
};

void *reading_allocate(const struct reading *reading, size_t count, size_t size)
{
    size_t bytes = 0;
    return reading->platform->allocate(__builtin_mul_overflow(count, size, &bytes) ? SIZE_MAX
                                                                                   : bytes);
}

void reading_make_room(struct reading *reading, size_t records)
{
    if (records > reading->room)
        reading->file->records =
            reading_allocate(reading, reading->room = records, sizeof *reading->file->records);
}

void reading_add(struct reading *reading, struct file_record record, uint8_t used)
{
    struct findings *found = &reading->found;
    reading->file->records[reading->file->record_count++] = record;
    found->faults += record.kind == FILE_FAULT;
    if (record.kind != FILE_BOARD && record.kind != FILE_GRID)
        return;
    found->boards++;
    found->used |= used;
    found->usual += (used & USED_USUAL_EMPTY) > 0;
    found->other += used & USED_OTHER && used & USED_MARK;
    found->mixed += used & USED_O && used & USED_ZERO;
}

void reading_skip(struct reading *reading, size_t row)
{
    if (!reading->found.skipped++)
        reading->found.first_skipped = row;
}

void record_take_cells(struct file_record *record, const struct cells *cells, uint32_t count)
{
    record->kind = cells_are(cells, count) ? cells->in_rows ? FILE_GRID : FILE_BOARD : FILE_FAULT;
    record->stray = cells->stray;
    record->count = cells->run.count;
    if (record->kind != FILE_FAULT)
        return;
    if (cells->stray.at || count == 1)
        record->fault = cells->stray.size || (count == 1 && !is_blank(record->text)) ? FAULT_CELL
                                                                                     : FAULT_SPACES;
    else if (cells->in_rows)
        record->fault = FAULT_UNEVEN;
    else
        record->fault = count == TTT_ROW_LENGTH ? FAULT_ROW_LENGTH : FAULT_LENGTH;
    if (record->fault == FAULT_CELL && !cells->stray.size)
        record->stray = slice_trim(record->text, " ");
}

static void split_lines(struct text *text, const struct reading *reading, struct slice rest)
{
    text->lines =
        reading_allocate(reading, 2 * (slice_count(rest, "\r\n") + 1), sizeof *text->lines);
    text->takes_commands = true;
    for (uint32_t number = 1; rest.size; number++) {
        struct slice line = {rest.at, slice_find(rest, "\r\n")};
        slice_take_line(&rest);
        if (line.size)
            text->lines[text->count++] = (struct line){.text = line, .number = number};
    }
}

static void start_afresh(struct reading *reading)
{
    struct file *file = reading->file;
    *file = (struct file){.separator = ',', .records = file->records, .garbled = file->garbled};
    reading->found = (struct findings){.usual = reading->options->boards_before};
}

static void read_with(struct reading *reading, struct source *source, struct signs signs)
{
    const char *column = reading->options->column;
    reading->signs = signs;
    start_afresh(reading);
    if (source->json.rows) {
        table_read(reading, &source->json);
        return;
    }
    for (size_t i = 0; SEPARATORS[i]; i++) {
        struct table *table = &source->tables[i];
        if (!table->separator)
            table_split(table, reading, source->bytes, SEPARATORS[i]);
        if (table->width && table_read(reading, table))
            return;
        start_afresh(reading);
    }
    if (!source->text.lines)
        split_lines(&source->text, reading, source->bytes);
    if (!column || !strcmp(column, "1") || slice_is_like(source->text.lines->text, column))
        text_read(reading, &source->text);
}

static bool try_cells(struct reading *reading, struct source *source, const char *cells)
{
    struct signs signs = {0};
    signs_parse(&signs, cells);
    read_with(reading, source, signs);
    return reading->found.boards;
}

// Another sign is taken only if more boards have it than the usual ones, so a typo stays an error.
static void choose_signs(struct reading *reading, struct source *source)
{
    static const struct {
        char sign;
        const char *characters, *option, *name;
    } others[] = {
        {SIGN_BLANK, "", "X,O,", "blanks"}, {SIGN_NUMBER, "123456789", "X,O,number", "numbers"},
        {'?', "?", "X,O,?", "?"},           {'*', "*", "X,O,*", "*"},
        {'E', "Ee", "X,O,E", "E"},
    };
    read_with(reading, source, (struct signs){0});
    struct findings usual = reading->found;
    size_t sure = reading->file->refusal[0] ? 0 : usual.boards;
    if (usual.usual && usual.usual >= usual.faults)
        return;
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        if (*others[i].characters && !slice_has(source->bytes, others[i].characters))
            continue;
        read_with(reading, source, (struct signs){.other = others[i].sign});
        if (reading->found.other > reading->found.usual && reading->found.boards > sure) {
            SAY(reading->file->cells, "%s", others[i].option);
            NOTE(reading->file, "took %s for empty cells", others[i].name);
            return;
        }
    }
    read_with(reading, source, (struct signs){0});
}

// Digits can mean anything. The likeliest meaning is the one under which most boards can occur.
static void suggest_digits(struct reading *reading, struct source *source)
{
    static const char *const meanings[] = {"1,2,0", "1,-1,0", "2,1,0", "-1,1,0", "1,0,-1", "1,0,2",
                                           "0,1,2", "0,1,-1", "1,0,",  "1,0,.",  "1,2,."};
    struct file *file = reading->file;
    const char *best = NULL;
    size_t most = reading->found.used & USED_USUAL_EMPTY ? 2 * reading->found.boards : 0;
    for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++) {
        size_t score = try_cells(reading, source, meanings[i]) ? reading->found.boards : 0;
        for (const struct file_record *record = file->records;
             score && record < file->records + file->record_count; record++)
            score += record->kind <= FILE_GRID && ttt_is_reachable(ttt_judge(record->board));
        best = score > most ? meanings[i] : best;
        most = score > most ? score : most;
    }
    if (!best) {
        read_with(reading, source, (struct signs){0});
        return;
    }
    try_cells(reading, source, best);
    file->refusal[0] = '\0';
    SAY(file->refusal,
        "the cells are digits, which could mean anything; say which is X, O and empty");
    SAY(file->likeliest.cells, "%s", best);
}

static void explain_no_board(struct reading *reading, struct source *source)
{
    struct file *file = reading->file;
    const struct table *table = &source->json;
    for (size_t i = 0; !table->width && i < 4; i++)
        table = &source->tables[i];
    file->column_names = table->names;
    file->column_count = table->width;
    if (reading->options->column)
        SAY(file->refusal,
            "found no board in a column %t; give a heading, a number, or a range of three or nine",
            slice_of(reading->options->column));
    else
        SAY(file->refusal, "found no board of nine cells; write X, O and . for empty, or name "
                           "other signs with --cells X,O,EMPTY");
}

static void read_text(struct reading *reading, struct source *source)
{
    struct file *file = reading->file;
    const struct findings *found = &reading->found;
    const char *cells = reading->options->cells;
    if (cells) {
        try_cells(reading, source, cells);
        SAY(file->cells, "%s", cells);
    } else {
        choose_signs(reading, source);
        if (!(found->used & USED_MARK) && !reading->options->boards_before &&
            slice_has(source->bytes, "012"))
            suggest_digits(reading, source);
    }
    size_t empties = found->usual + found->other;
    if (!cells && !file->refusal[0] && found->used & USED_ZERO && found->used & USED_O &&
        (!empties || found->mixed > empties)) {
        SAY(file->refusal, "0 stands beside the letter O, and could be O or an empty cell");
        SAY(file->likeliest.cells, "X,O,0");
    }
    bool is_empty = !source->json.rows && !found->skipped && !reading->options->column;
    if (!file->refusal[0] && !file->record_count && !is_empty)
        explain_no_board(reading, source);
    if (found->skipped)
        NOTE(file,
             found->skipped > 1 ? "skipped %z rows of text, from row %z"
                                : "skipped the text in row %Z%z",
             found->skipped, found->first_skipped);
}

static void judge(struct file *file, ttt_first first)
{
    for (struct file_record *record = file->records; record < file->records + file->record_count;
         record++) {
        struct command_line line;
        if (record->kind == FILE_COMMAND &&
            command_line_read(&line, record->text.at, record->text.size) &&
            line.command == COMMAND_first && line.is_valid && line.given)
            first = slice_has(record->text, "xX")   ? TTT_FIRST_X
                    : slice_has(record->text, "yY") ? TTT_FIRST_ANY
                                                    : TTT_FIRST_O;
        record->first = first;
        record->state = ttt_judge_with(record->board, first);
    }
}

void file_read(struct file *file, struct slice text, const struct file_options *options,
               const struct file_platform *platform)
{
    struct reading reading = {.file = file, .options = options, .platform = platform};
    struct source source = {.bytes = text};
    *file = (struct file){.separator = ','};
    for (struct slice rest = text; !file->garbled && rest.size; rest = slice_after(rest, 1))
        file->garbled = rest.at[0] == '\xEF' && slice_starts_with(rest, "\uFFFD");
    if (options->cells && !signs_parse(&reading.signs, options->cells)) {
        SAY(file->refusal, "the signs must be three different ones, as in 1,-1,0");
    } else if (slice_starts_with(text, "%PDF") || slice_starts_with(text, "PK\3\4") ||
               slice_starts_with(text, "{\\rtf")) {
        SAY(file->refusal, "this is a workbook or a document; save it as CSV or plain text");
        file->garbled = false;
    } else if (text.size && memchr(text.at, '\0', text.size)) {
        SAY(file->refusal, "this is no text, or it is in another encoding; save a workbook as CSV");
        SAY(file->likeliest.encoding, text.at[0] ? "utf-16le" : "utf-16be");
    } else if (json_to_table(&source.json, &reading, text) || !file->refusal[0]) {
        read_text(&reading, &source);
    }
    if (file->garbled && !file->likeliest.encoding[0])
        SAY(file->likeliest.encoding, "windows-1252");
    file->record_count = file->refusal[0] ? 0 : file->record_count;
    if (file->record_count)
        judge(file, options->first);
}

bool file_cells_are_valid(const char *cells)
{
    struct signs signs;
    return signs_parse(&signs, cells);
}
