// The words for each record, and the file as CSV.
#include <stdarg.h>
#include <string.h>

#include "board/formats/files/reading.h"

#define QUOTED_CHARACTERS 40

// What doesn't fit is left out whole, so that no character is cut.
static void append(char *message, size_t room, struct slice text)
{
    size_t size = strlen(message);
    if (size + text.size >= room)
        return;
    memcpy(message + size, text.at, text.size);
    message[size + text.size] = '\0';
}

static struct slice write_number(char digits[20], size_t number)
{
    size_t start = 20;
    do
        digits[--start] = (char)('0' + number % 10);
    while (number /= 10);
    return (struct slice){digits + start, 20 - start};
}

void say(char *message, size_t room, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (struct slice rest = slice_of(format); rest.size; rest = slice_after(rest, 2)) {
        size_t plain = slice_find(rest, "%");
        append(message, room, (struct slice){rest.at, plain});
        if (!(rest = slice_after(rest, plain)).size)
            break;
        char digits[20];
        char kind = to_lower(rest.at[1]);
        struct slice text = kind == 's'   ? slice_of(va_arg(arguments, const char *))
                            : kind == 'z' ? write_number(digits, va_arg(arguments, size_t))
                                          : va_arg(arguments, struct slice);
        if (kind != rest.at[1])
            continue;
        for (size_t i = 0; kind == 't' && text.size && i < QUOTED_CHARACTERS; i++)
            append(message, room, slice_take_visible(&text));
        append(message, room, kind == 't' && text.size ? slice_of("…") : slice_after(text, 0));
    }
    va_end(arguments);
}

// Each sentence takes the count, the stray character and the text, or passes over them.
// clang-format off
static const struct { const char *code, *sentence; } faults[] = {
    [FAULT_EMPTY] =      {"cell",      "the answer is empty"},
    [FAULT_NO_BOARD] =   {"cell",      "%Z%T\"%t\" is no board"},
    [FAULT_CELL] =       {"cell",      "%Z\"%t\" is no cell; write X, O or . (empty)"},
    [FAULT_LENGTH] =     {"length",    "%z cells, expected 9; write . for an empty cell"},
    [FAULT_ROW_LENGTH] = {"length",    "%z cells in a row, expected 3; write . for an empty cell"},
    [FAULT_COLUMNS] =    {"length",    "%z columns, unlike the other rows, so the cells may be shifted"},
    [FAULT_ROWS] =       {"grid",      "%z rows, expected 3"},
    [FAULT_UNEVEN] =     {"grid",      "the rows don't make whole grids; put three rows of three between blank lines"},
    [FAULT_SEVERAL] =    {"ambiguous", "several boards on a line; put each on its own, or choose with --column"},
    [FAULT_SPACES] =     {"cell",      "a blank or a space is no cell here; write . for an empty cell"},
    [FAULT_GAP] =        {"ambiguous", "this could be empty cells or a gap; write . for an empty cell"},
    [FAULT_COMMENT] =    {"ambiguous", "this could be a comment or a board; write . for an empty cell"},
    [FAULT_TEXT] =       {"command",   "%Z%T\"%t\" is no board and no command; start a remark with #"},
    [FAULT_COUNT] =      {"count",     "two numbers in a row; if they are cells, name the signs with --cells"},
};
// clang-format on

enum file_verdict file_verdict(const struct file_record *record)
{
    if (record->kind == FILE_COMMAND)
        return record->reply && !strncmp(record->reply, "error", 5) ? VERDICT_ERROR : VERDICT_NONE;
    if (record->kind == FILE_FAULT)
        return VERDICT_ERROR;
    if (!ttt_is_reachable(record->state))
        return VERDICT_IMPOSSIBLE;
    return ttt_is_final(record->state) ? VERDICT_FINAL : VERDICT_IN_PLAY;
}

const char *file_verdict_name(enum file_verdict verdict)
{
    static const char *const names[] = {"impossible", "in play", "final", "error", ""};
    return names[verdict];
}

struct slice file_field(const struct file_record *record, size_t column)
{
    return column < record->field_count && record->fields[column].at ? record->fields[column]
                                                                     : slice_of("");
}

struct slice file_board(const struct file_record *record, char cells[TTT_CELL_COUNT])
{
    if (record->kind != FILE_BOARD && record->kind != FILE_GRID)
        return record->text;
    for (int i = 0; i < TTT_CELL_COUNT; i++)
        cells[i] = ttt_mark(record->board, TTT_CELL(i + 1));
    return (struct slice){cells, TTT_CELL_COUNT};
}

const char *file_fault_code(const struct file_record *record)
{
    return faults[record->fault].code;
}

const char *file_reason(const struct file_record *record, char reason[FILE_MESSAGE_SIZE])
{
    static const char *const reasons[TTT_STATE_COUNT] = {
        [TTT_TOO_MANY_O] = "O has too many marks",
        [TTT_TOO_MANY_X] = "X has too many marks",
        [TTT_BOTH_WON] = "both have a line",
        [TTT_O_MOVED_AFTER_X_WON] = "O moved after X had won",
        [TTT_X_MOVED_AFTER_O_WON] = "X moved after O had won",
        [TTT_X_WON] = "X has won",
        [TTT_O_WON] = "O has won",
        [TTT_DRAW] = "a draw",
        [TTT_X_TO_MOVE] = "it is X's turn",
        [TTT_O_TO_MOVE] = "it is O's turn",
    };
    if (record->reply || record->kind == FILE_COMMAND)
        return record->reply ? record->reply : "";
    if (record->kind != FILE_FAULT)
        return reasons[record->state];
    reason[0] = '\0';
    say(reason, FILE_MESSAGE_SIZE, faults[record->fault].sentence, (size_t)record->count,
        record->stray, record->text);
    char *plural = strstr(reason, "s");
    if (record->count == 1 && slice_starts_with(slice_of(reason), "1 ")) // 1 cells, 1 rows
        memmove(plural, plural + 1, strlen(plural));
    return reason;
}

// ---- CSV ----

// A spreadsheet takes a field for a formula by its first character. A ' before it keeps it text.
// Any usual separator is quoted, since the reader's spreadsheet may split at another.
static void write_field(ttt_put *put, struct slice text, char end)
{
    struct slice start = slice_trim(text, " \t\r\n");
    bool is_number = slice_starts_among(start, "+-") && slice_is_all(slice_after(start, 1), DIGITS);
    bool is_formula =
        slice_starts_among(text, "\t\r") || (slice_starts_among(start, "=+-@") && !is_number);
    bool is_quoted = slice_has(text, "\",;|\t\r\n");
    if (is_quoted)
        put('"');
    if (is_formula)
        put('\'');
    for (size_t i = 0; i < text.size; i++) {
        if (text.at[i] == '"')
            put('"');
        put(text.at[i]);
    }
    if (is_quoted)
        put('"');
    put(end);
}

void file_write_csv_header(ttt_put *put, const struct file *file)
{
    static const char *const names[] = {"line", "label", "board", "verdict", "state", "reason"};
    bool is_table = file->container == FILE_TABLE;
    for (size_t i = 0; is_table && i < file->column_count; i++) {
        char name[FILE_OPTION_SIZE] = "";
        SAY(name, "column %z", i + 1);
        write_field(put, file->column_names[i].at ? file->column_names[i] : slice_of(name),
                    file->separator);
    }
    for (size_t i = is_table ? 3 : 0; i < 6; i++)
        write_field(put, slice_of(names[i]), (char)(i < 5 ? file->separator : '\n'));
}

void file_write_csv_record(ttt_put *put, const struct file *file, const struct file_record *record)
{
    char text[FILE_MESSAGE_SIZE];
    for (size_t i = 0; file->container == FILE_TABLE && i < file->column_count; i++)
        write_field(put, file_field(record, i), file->separator);
    if (file->container != FILE_TABLE) {
        write_field(put, write_number(text, record->row), file->separator);
        write_field(put, record->label, file->separator);
        write_field(put, file_board(record, text), file->separator);
    }
    enum file_verdict verdict = file_verdict(record);
    write_field(put, slice_of(file_verdict_name(verdict)), file->separator);
    write_field(put, slice_of(verdict < VERDICT_ERROR ? ttt_state_name(record->state) : ""),
                file->separator);
    write_field(put, slice_of(file_reason(record, text)), '\n');
}
