// The words for each record, and the file as CSV.
#include "board/formats/report.h"

#include <string.h>

#include "board/formats/message.h"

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

const char *file_word(const struct file_record *record, const char *const *words)
{
    if (words)
        return words[record->state];
    if (record->kind == FILE_GRID)
        return ttt_is_reachable(record->state) ? "yes" : "no";
    return ttt_is_final(record->state) ? "valid" : "invalid";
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

void file_write_word(ttt_put *put, const struct file_record *record, const char *const *words)
{
    char text[FILE_MESSAGE_SIZE];
    if (record->kind == FILE_FAULT) {
        ttt_write_text(put, "error ");
        ttt_write_text(put, file_fault_code(record));
        put(' ');
    }
    bool has_verdict = !record->reply && (record->kind == FILE_BOARD || record->kind == FILE_GRID);
    ttt_write_text(put, has_verdict ? file_word(record, words) : file_reason(record, text));
}

// ---- CSV ----

// A spreadsheet takes a cell for a formula by its first character, unless it is only a number.
static bool starts_formula(struct slice text)
{
    while (slice_starts_among(text, " \""))
        text = slice_after(text, 1);
    if (!slice_starts_among(text, "=+-@"))
        return false;
    size_t end = 1;
    while (end < text.size && is_digit(text.at[end]))
        end++;
    return is_among(text.at[0], "=@") || (end < text.size && !is_among(text.at[end], ",;"));
}

// A ' keeps a formula as text. One that opens the file may split it at another separator than
// ours, and then ignores our quotes, so a cell can start after any of them.
static void write_field(ttt_put *put, struct slice text, char end)
{
    bool is_quoted = slice_has(text, "\",;|\t\r\n");
    if (is_quoted)
        put('"');
    if (slice_starts_among(text, "\t\r"))
        put('\'');
    for (size_t i = 0; i < text.size; i++) {
        if ((!i || is_among(text.at[i - 1], ",;\t\r\n")) && starts_formula(slice_after(text, i)))
            put('\'');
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
    text[0] = '\0';
    for (size_t i = 0; file->container == FILE_TABLE && i < file->column_count; i++)
        write_field(put, file_field(record, i), file->separator);
    if (file->container != FILE_TABLE) {
        SAY(text, "%z", (size_t)record->row);
        write_field(put, slice_of(text), file->separator);
        write_field(put, record->label, file->separator);
        write_field(put, file_board(record, text), file->separator);
    }
    enum file_verdict verdict = file_verdict(record);
    write_field(put, slice_of(file_verdict_name(verdict)), file->separator);
    write_field(put, slice_of(verdict < VERDICT_ERROR ? ttt_state_name(record->state) : ""),
                file->separator);
    write_field(put, slice_of(file_reason(record, text)), '\n');
}
