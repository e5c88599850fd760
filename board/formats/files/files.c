// Tries the containers and the signs, and keeps the one reading that the file bears out.
#include "board/formats/files/reading.h"

static const char separators[] = {0, '\t', ';', ',', '|', ' ', ':'}; // JSON, then the tables

// The file in each container, split when it is first needed.
struct source {
    struct reading reading;
    struct slice bytes;
    struct table tables[sizeof separators];
    struct text text;
    bool is_barren; // large, with no board in its start, so other signs would only cost minutes
};

void *reading_allocate(const struct reading *reading, size_t count, size_t size)
{
    return reading->platform->allocate(size && count > SIZE_MAX / size ? SIZE_MAX : count * size);
}

void reading_make_room(struct reading *reading, size_t records)
{
    if (records > reading->room)
        reading->file->records = reading_allocate(reading, records, sizeof(struct file_record));
    reading->room = records > reading->room ? records : reading->room;
}

void reading_add(struct reading *reading, struct file_record record)
{
    struct findings *found = &reading->found;
    record.kind = record.fault ? FILE_FAULT : record.kind;
    record.first = found->first;
    record.state = ttt_judge_with(record.board, record.first);
    reading->file->records[reading->file->record_count++] = record;
    found->faults += record.kind == FILE_FAULT;
    if (record.kind != FILE_BOARD && record.kind != FILE_GRID)
        return;
    found->boards++;
    found->reachable += ttt_is_reachable(record.state);
    found->used |= record.used;
    found->marked += (record.used & USED_MARK) > 0;
    found->usual += record.used & USED_MARK && record.used & USED_USUAL;
    found->other += record.used & USED_MARK && record.used & USED_OTHER;
    found->mixed += record.used & USED_O && record.used & USED_ZERO;
}

static void read_with(struct source *source, const char *cells, char other)
{
    struct reading *reading = &source->reading;
    const struct file_options *options = reading->options;
    shape_set_signs(reading, cells, other);
    for (size_t i = 0;; i++) {
        *reading->file = (struct file){.separator = ',', .records = reading->file->records};
        reading->found = (struct findings){options->first, .usual = options->boards_before};
        if (i == sizeof separators)
            break;
        struct table *table = &source->tables[i];
        if (table->separator != separators[i])
            *table = table_split(reading, source->bytes, separators[i]);
        if ((table->width && table_read(reading, table)) || source->tables->count)
            return;
    }
    source->text = source->text.lines ? source->text : text_split(reading, source->bytes);
    const char *column = options->column;
    if (!column || !strcmp(column, "1") || slice_is_like(source->text.lines->text, column))
        text_read(source->text);
}

// Another sign is taken only if more boards have it than the usual ones, so a typo stays an error.
static void choose_signs(struct source *source, struct file *file, const struct findings *found)
{
    // Each starts with its sign, and lists characters of which a file that uses it must have one.
    static const char *const others[] = {" ,;|\t\"[", "123456789", "?", "*", "eE"};
    read_with(source, NULL, 0);
    struct findings best = *file->refusal ? (struct findings){0} : *found;
    char sign[2] = "";
    if (source->is_barren || (found->usual && found->usual >= found->faults))
        return;
    EACH (other, others, sizeof others / sizeof *others) {
        if (!slice_has(source->bytes, *other) || (*sign && 10 * best.faults < best.marked))
            continue;
        read_with(source, NULL, **other);
        bool is_better = found->marked + (found->faults < best.faults) > best.marked;
        bool is_all_blank = other == others && found->boards && !found->marked && !found->faults;
        if ((is_better && found->other > found->usual) || (is_all_blank && !best.boards)) {
            *sign = **other;
            best = *found;
        }
    }
    if (source->reading.other != *sign)
        read_with(source, NULL, *sign);
    if (!*sign)
        return;
    const char *name = *sign == SIGN_NUMBER ? "number" : sign;
    SAY(file->cells, "X,O,%s", *sign == SIGN_BLANK ? "" : name);
    NOTE(file, "took each %s for an empty cell", *sign == SIGN_BLANK ? "blank" : name);
}

// Digits can mean anything. The likeliest meaning is the one under which most boards can occur.
static const char *guess_digits(struct source *source, const struct findings *found)
{
    static const char meanings[][7] = {"1,2,0", "1,-1,0", "2,1,0", "1,0,-1",
                                       "1,0,2", "0,1,2",  "1,0,."};
    const char *best = NULL;
    size_t most = found->used & USED_USUAL ? 2 * found->boards : 0;
    EACH (meaning, meanings, sizeof meanings / sizeof *meanings) {
        read_with(source, *meaning, 0);
        best = found->boards + found->reachable > most ? *meaning : best;
        most = best == *meaning ? found->boards + found->reachable : most;
    }
    read_with(source, best, 0);
    return best;
}

static void read_source(struct source *source, struct file *file)
{
    const struct findings *found = &source->reading.found;
    const struct file_options *options = source->reading.options;
    if (options->cells) {
        read_with(source, options->cells, 0);
        SAY(file->cells, "%s", options->cells);
    } else {
        choose_signs(source, file, found);
        size_t empties = found->usual + found->other + options->zero_is_o;
        bool are_both = found->used & USED_ZERO && found->used & USED_O;
        const char *guess = are_both && (!empties || found->mixed > empties + 1) ? "X,O,0" : NULL;
        if (!source->is_barren && !found->marked && !empties && slice_has(source->bytes, "012"))
            guess = guess_digits(source, found);
        SAY(file->likeliest.cells, guess ? guess : "");
        if (guess && !*file->refusal)
            SAY(file->refusal, are_both ? "0 stands beside the letter O, so it could be O or empty"
                                        : "the cells are digits, which could mean anything");
    }
    if (found->skipped)
        NOTE(file, "skipped %z line%s of text", found->skipped, found->skipped > 1 ? "s" : "");
    bool is_empty = !source->tables->count && !found->skipped && !options->column;
    if (*file->refusal || file->record_count || is_empty)
        return;
    SAY(file->refusal, "found no board of X, O and . (empty)%s", options->column ? " there" : "");
    SAY(file->refusal, "; say where with --column, or name other signs with --cells");
    for (size_t i = 0; separators[i] != ' ' && !file->column_count; i++) {
        file->column_names = source->tables[i].names;
        file->label_column = file->column_count = source->tables[i].width;
    }
}

void file_read(struct file *file, struct slice text, const struct file_options *options,
               const struct file_platform *platform)
{
    struct source source = {{file, options, .platform = platform}, .bytes = text};
    bool is_document = slice_starts_with(text, "%PDF") || slice_starts_with(text, "PK\3\4");
    bool has_nul = !is_document && text.size && memchr(text.at, 0, text.size);
    *file = (struct file){.separator = ','};
    if (is_document || has_nul || slice_starts_with(text, "{\\rtf"))
        SAY(file->refusal, "this is no plain text; if it is a workbook, save it as CSV");
    else
        source.tables[0] = json_to_table(&source.reading, text);

    struct source start = {source.reading, .bytes = slice_first(text, LARGE_FILE / 16)};
    bool is_large = text.size > LARGE_FILE && !source.tables->count && !*file->refusal;
    if (is_large)
        read_source(&start, file);
    source.is_barren = is_large && !start.reading.found.marked;
    if (is_large || !*file->refusal)
        read_source(&source, file);
    file->record_count = *file->refusal ? 0 : file->record_count;
    file->garbled = !is_document && slice_count_like(text, "\uFFFD");
    const char *utf16 = has_nul && *text.at ? "utf-16le" : "utf-16be";
    if (has_nul || file->garbled)
        SAY(file->likeliest.encoding, has_nul ? utf16 : "windows-1252");
}

bool file_cells_are_valid(const char *cells)
{
    return shape_set_signs(&(struct reading){0}, cells, 0);
}
