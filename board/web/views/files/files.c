// Lets the page use the file reader. judge.ts is the other side: it gets fields, each ended by \0,
// which is the one character that no file may hold.
#include "board/formats/contests/input.h"
#include "board/formats/report.h"
#include "board/web/wasm/glue.h"
#include "core/why.h"

static struct file file;
static const struct problem *chosen; // NULL if each board is asked as it is written

// A call out of WebAssembly for each character would take most of the time.
static struct {
    char bytes[4096];
    size_t size;
} pending;

static void flush(void)
{
    glue_write(pending.bytes, pending.size);
    pending.size = 0;
}

static void put(char character)
{
    pending.bytes[pending.size++] = character;
    if (pending.size == sizeof pending.bytes)
        flush();
}

static void end_field(void)
{
    put('\0');
    flush();
}

static void slice_field(struct slice text)
{
    glue_write(text.at, text.size);
    end_field();
}

static void text_field(const char *text)
{
    slice_field(slice_of(text));
}

static void number_field(size_t number)
{
    ttt_write_number(put, (uint32_t)number);
    end_field();
}

// ---- The judges ----

bool EXPORT(files_judge)(size_t index)
{
    if (index >= PROBLEM_COUNT)
        return false;
    text_field(problems[index].name);
    problem_write_title(put, &problems[index]);
    end_field();
    text_field(problems[index].question);
    text_field(problems[index].first == TTT_FIRST_O ? "o" : "x");
    return true;
}

// The problem's index, or -1.
int EXPORT(files_find)(const char *name)
{
    const struct problem *problem = problem_find(name);
    return problem ? (int)(problem - problems) : -1;
}

// ---- Reading ----

static void *allocate(size_t size)
{
    return glue_allocate(size);
}

static bool parse_json(struct slice text, struct slice *tokens)
{
    tokens->at = glue_parse_json(text.at, text.size, &tokens->size);
    return tokens->size;
}

bool EXPORT(files_cells_are_valid)(const char *cells)
{
    return file_cells_are_valid(cells);
}

// Writes how the file was read, and the names of its columns.
void EXPORT(files_read)(const char *text, size_t size, const char *judge, const char *column,
                        const char *cells)
{
    static const struct file_platform platform = {allocate, parse_json};
    chosen = problem_find(judge);
    struct file_options options = {.column = *column ? column : NULL,
                                   .cells = *cells ? cells : NULL,
                                   .first = chosen ? chosen->first : TTT_FIRST_X,
                                   .zero_is_o = chosen && chosen->o == '0'};
    file_read(&file, (struct slice){text, size}, &options, &platform);

    const struct problem *other = problem_to_suggest(chosen, text, size);
    text_field(file.refusal);
    text_field(file.note);
    text_field(file.garbled ? "garbled" : "");
    text_field(file.separator == '\t' ? "tsv" : "csv");
    text_field(other ? other->name : "");
    text_field(file.likeliest.column);
    text_field(file.likeliest.cells);
    text_field(file.likeliest.encoding);
    number_field(file.label_column);
    for (size_t i = 0; i < file.column_count; i++)
        slice_field(file.column_names[i]);
}

// ---- Commands, which the page runs on a chip of their own ----

// Writes the first command from this record on, and the last board on the way there, if any.
// Returns its index, or -1.
int EXPORT(files_next_command)(size_t index)
{
    const struct file_record *board = NULL;
    for (; index < file.record_count; index++) {
        const struct file_record *record = &file.records[index];
        if (record->kind == FILE_BOARD || record->kind == FILE_GRID)
            board = record;
        if (record->kind != FILE_COMMAND)
            continue;
        slice_field(record->text);
        if (board)
            ttt_write_board(put, board->board);
        end_field();
        return (int)index;
    }
    return -1;
}

void EXPORT(files_set_reply)(size_t index, const char *reply)
{
    file.records[index].reply = memcpy(glue_allocate(strlen(reply) + 1), reply, strlen(reply));
}

// ---- Results ----

// A byte for each record.
void EXPORT(files_verdicts)(void)
{
    for (size_t i = 0; i < file.record_count; i++)
        put((char)file_verdict(&file.records[i]));
    flush();
}

static void write_word(const struct file_record *record)
{
    file_write_word(put, record, chosen ? chosen->words : NULL);
}

// The board, the cells that decide it, and the board as it would be had X started.
static void write_picture(const struct file_record *record)
{
    ttt_board board = record->board;
    ttt_write_board(put, board);
    end_field();
    ttt_write_cells(put, ttt_deciding_cells(board, record->first));
    end_field();
    ttt_write_board(put, ttt_o_started(board, record->first) ? ttt_swap_sides(board) : board);
    end_field();
}

// Returns whether it has a board.
bool EXPORT(files_record)(size_t index)
{
    const struct file_record *record = &file.records[index];
    char reason[FILE_MESSAGE_SIZE];
    number_field(record->row);
    slice_field(record->label);
    slice_field(record->text);
    text_field(file_verdict_name(file_verdict(record)));
    text_field(file_reason(record, reason));
    write_word(record);
    end_field();
    write_picture(record);
    for (size_t i = 0; i < file.column_count; i++)
        slice_field(file_field(record, i));
    return record->kind == FILE_BOARD || record->kind == FILE_GRID;
}

void EXPORT(files_words)(void)
{
    for (size_t i = 0; i < file.record_count; i++) {
        write_word(&file.records[i]);
        put('\n');
    }
    flush();
}

void EXPORT(files_csv)(void)
{
    file_write_csv_header(put, &file);
    for (size_t i = 0; i < file.record_count; i++)
        file_write_csv_record(put, &file, &file.records[i]);
    flush();
}
