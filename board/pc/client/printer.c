// No text of the user's reaches a terminal as a control character, in any format.
#include "board/pc/client/printer.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/uchar.h>
#include <unistd.h>

#include "board/pc/program.h"

#define WIDEST_LABEL 30
#define WIDEST_BOARD 20
#define COMPARED     256 // columns whose names are checked for repeats

static void put_output(char character)
{
    putchar_unlocked(character);
}

static void put_slice(FILE *stream, struct slice text)
{
    for (size_t i = 0; i < text.size; i++)
        putc_unlocked(text.at[i], stream);
}

void printer_write_line(FILE *stream, struct slice text)
{
    // In pieces as large as can be, since standard error has no buffer.
    struct slice plain = text;
    while (text.size) {
        struct slice rest = text;
        struct slice shown = slice_take_visible(&text);
        if (shown.at == rest.at)
            continue;
        fprintf(stream, "%.*s%.*s", (int)(rest.at - plain.at), plain.at, (int)shown.size, shown.at);
        plain = text;
    }
    fprintf(stream, "%.*s\n", (int)plain.size, plain.at);
}

// ---- The table ----

static int width_of_character(struct slice character)
{
    if (character.size == 1)
        return 1;
    UChar32 code = (UChar32)slice_take_character(&character);
    int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    if (U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_CF_MASK))
        return 0;
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

// The greater of `width` and the text's, up to a limit.
static int widen(int width, struct slice text, int limit)
{
    int own = 0;
    while (text.size && own < limit)
        own += width_of_character(slice_take_visible(&text));
    return own <= width ? width : own < limit ? own : limit;
}

static void write_column(struct slice text, int width)
{
    bool is_cut = widen(0, text, width + 1) > width;
    for (int room = width - is_cut; text.size;) {
        struct slice character = slice_take_visible(&text);
        if ((room -= width_of_character(character)) < 0)
            break;
        put_slice(stdout, character);
        width = room + is_cut;
    }
    put_slice(stdout, slice_of(is_cut ? "…" : ""));
    for (width += 2 - is_cut; width > 0; width--)
        put_output(' ');
}

static void write_row(const struct printer *printer, const char *const texts[3], struct slice label,
                      struct slice board)
{
    for (int i = (int)strlen(texts[0]); i < printer->row_width; i++)
        put_output(' ');
    write_column(slice_of(texts[0]), (int)strlen(texts[0]));
    if (printer->label_width)
        write_column(label, printer->label_width);
    write_column(board, printer->board_width);
    write_column(slice_of(texts[1]), (int)strlen("impossible"));
    puts(texts[2]);
}

static void start_table(struct printer *printer)
{
    const struct file *file = printer->file;
    char cells[TTT_CELL_COUNT];
    printer->row_width = (int)strlen("Row");
    printer->label_width = 0;
    printer->board_width = TTT_CELL_COUNT;
    for (size_t i = 0; file && i < file->record_count; i++) {
        const struct file_record *record = &file->records[i];
        printer->label_width = widen(printer->label_width, record->label, WIDEST_LABEL);
        if (record->kind == FILE_FAULT || record->kind == FILE_COMMAND)
            printer->board_width =
                widen(printer->board_width, file_board(record, cells), WIDEST_BOARD);
        if (i + 1 == file->record_count && record->row >= 1000)
            printer->row_width = snprintf(NULL, 0, "%u", record->row);
    }
    struct slice label = slice_of("Label");
    if (printer->label_width)
        printer->label_width = widen(printer->label_width, label, WIDEST_LABEL);
    write_row(printer, (const char *[]){"Row", "Verdict", "Reason"}, label, slice_of("Board"));
}

static void add_row(struct printer *printer, const struct file_record *record)
{
    char row[16] = "";
    char cells[TTT_CELL_COUNT];
    char reason[FILE_MESSAGE_SIZE];
    enum file_verdict verdict = file_verdict(record);
    if (record->row)
        snprintf(row, sizeof row, "%u", record->row);
    if (record->label.size && !printer->label_width) // after a pipe's leading lines
        printer->label_width = WIDEST_LABEL / 2;
    write_row(printer,
              (const char *[]){row, file_verdict_name(verdict), file_reason(record, reason)},
              record->label, file_board(record, cells));
    printer->totals[verdict]++;
}

void printer_end_table(struct printer *printer)
{
    const size_t *totals = printer->totals;
    if (printer->format != FORMAT_TABLE || !printer->has_header)
        return;
    printf("\n%zu impossible, %zu in play, %zu final, %zu error%s\n", totals[VERDICT_IMPOSSIBLE],
           totals[VERDICT_IN_PLAY], totals[VERDICT_FINAL], totals[VERDICT_ERROR],
           totals[VERDICT_ERROR] == 1 ? "" : "s");
    *printer = (struct printer){.format = FORMAT_TABLE};
}

// ---- CSV ----

static struct {
    char bytes[4];
    size_t size;
} character;

// Holds each character back until it is whole.
static void put_terminal(char byte)
{
    if (character.size && (!ttt_continues_utf8(byte) || character.size == sizeof character.bytes)) {
        put_slice(stdout, slice_take_visible(&(struct slice){character.bytes, character.size}));
        character.size = 0;
    }
    if (byte == '\n' || byte == '\t')
        put_output(byte);
    else
        character.bytes[character.size++] = byte;
}

static void add_csv(const struct printer *printer, const struct file_record *record)
{
    static const struct file text = {.separator = ','};
    static ttt_put *put;
    const struct file *file = printer->file ? printer->file : &text;
    if (!printer->has_header) {
        put = isatty(STDOUT_FILENO) ? put_terminal : put_output;
        file_write_csv_header(put, file);
    }
    file_write_csv_record(put, file, record);
}

// ---- JSON ----

static void write_string(struct slice text)
{
    put_output('"');
    while (text.size) {
        struct slice rest = text;
        struct slice shown = slice_take_visible(&text);
        if (shown.at != rest.at) {
            printf("\\u%04x", slice_take_character(&rest));
            continue;
        }
        if (is_among(shown.at[0], "\"\\"))
            put_output('\\');
        put_slice(stdout, shown);
    }
    put_output('"');
}

static void write_member(const char *key, struct slice value, const char *end)
{
    write_string(slice_of(key));
    fputs_unlocked(": ", stdout);
    write_string(value);
    fputs_unlocked(end, stdout);
}

// A key that came twice would lose a value, so a repeated name gets its column's number.
static char *make_key(const struct file *file, size_t column)
{
    struct slice name = file->column_names[column];
    bool is_taken = column >= COMPARED || slice_is(name, "verdict") || slice_is(name, "state") ||
                    slice_is(name, "reason");
    for (size_t i = 0; i < column && !is_taken; i++)
        is_taken = slice_equals(name, file->column_names[i]);
    char *key = NULL;
    if ((!name.size ? asprintf(&key, "column %zu", column + 1)
         : is_taken ? asprintf(&key, "%.*s (column %zu)", (int)name.size, name.at, column + 1)
                    : asprintf(&key, "%.*s", (int)name.size, name.at)) < 0)
        err(STATUS_TROUBLE, "can't keep the columns' names");
    return key;
}

static void add_object(struct printer *printer, const struct file_record *record)
{
    char text[FILE_MESSAGE_SIZE];
    fputs_unlocked(printer->objects++ ? ",\n  {" : "[\n  {", stdout);
    for (size_t i = 0; printer->keys && printer->keys[i]; i++)
        write_member(printer->keys[i], file_field(record, i), ", ");
    if (!printer->keys) {
        printf("\"line\": %u, ", record->row);
        write_member("label", record->label, ", ");
        write_member("board", file_board(record, text), ", ");
    }
    enum file_verdict verdict = file_verdict(record);
    write_member("verdict", slice_of(file_verdict_name(verdict)), ", ");
    write_member("state", slice_of(verdict < VERDICT_ERROR ? ttt_state_name(record->state) : ""),
                 ", ");
    write_member("reason", slice_of(file_reason(record, text)), "}");
}

// ---- Any format ----

void printer_start(struct printer *printer, const struct file *file)
{
    if (file)
        printer_end_table(printer);
    printer->file = file;
    if (!file || file->container != FILE_TABLE)
        return;
    printer->has_header = false;
    if (printer->format != FORMAT_JSON)
        return;
    if (!(printer->keys = calloc(file->column_count + 1, sizeof *printer->keys)))
        err(STATUS_TROUBLE, "can't keep the columns' names");
    for (size_t i = 0; i < file->column_count; i++)
        printer->keys[i] = make_key(file, i);
}

void printer_end(struct printer *printer)
{
    printer_end_table(printer);
    for (size_t i = 0; printer->keys && printer->keys[i]; i++)
        free(printer->keys[i]);
    free(printer->keys);
    printer->has_header &= !printer->file || printer->file->container != FILE_TABLE;
    printer->keys = NULL;
    printer->file = NULL;
}

void printer_add(struct printer *printer, const struct file_record *record)
{
    if (printer->format == FORMAT_TABLE && !printer->has_header)
        start_table(printer);
    if (printer->format == FORMAT_TABLE)
        add_row(printer, record);
    else if (printer->format == FORMAT_CSV)
        add_csv(printer, record);
    else
        add_object(printer, record);
    printer->has_header = true;
}

void printer_finish(struct printer *printer, bool even_if_empty)
{
    printer_end_table(printer);
    if (printer->format == FORMAT_JSON && (printer->objects || even_if_empty))
        puts(printer->objects ? "\n]" : "[]");
}
