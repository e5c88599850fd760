// Lets the page use the file reader. judge.ts is the other side: it gets records, each ended by a
// line feed, whose fields are parted by form feeds.
#include "board/tools/files/files.h"

#include "board/formats/contests/input.h"
#include "board/web/wasm/glue.h"
#include "core/notation.h"
#include "core/why.h"
#include "firmware/firmware.h"
#include "hal/host/host.h"

#define END_FIELD  '\f'
#define END_RECORD '\n'

#define LONGEST_SILENCE_MS 10000

static struct file_reader reader;

static struct {
    const struct problem *problem; // NULL if each board is asked as it is written
    ttt_first first;
    bool has_unsent_board;
    ttt_board last_board;
    char reply[400];
    size_t reply_size;
    bool has_reply;
    uint32_t heard_ms;
} job;

// A call out of WebAssembly for each character would take most of the time.
static void put(char character)
{
    static char record[512];
    static size_t size;
    record[size++] = character;
    if (character == END_RECORD || size == sizeof record) {
        glue_write(record, size);
        size = 0;
    }
}

static void text_field(const char *text)
{
    ttt_write_text(put, text);
    put(END_FIELD);
}

// ---- Commands, which a firmware of this view's own answers ----

static bool reply_starts_with(const char *start)
{
    return !strncmp(job.reply, start, strlen(start));
}

static void hear(uint8_t byte)
{
    job.heard_ms = host.ms;
    if (job.has_reply || byte == '\r')
        return;
    if (byte != '\n' && job.reply_size + 1 < sizeof job.reply)
        job.reply[job.reply_size++] = (char)byte;
    job.reply[job.reply_size] = '\0';
    if (byte != '\n')
        return;
    job.has_reply = reply_starts_with("ok") || reply_starts_with("error ");
    job.reply_size = 0;
}

static void send(char character)
{
    host_receive((uint8_t)character);
}

static const char *run_command(const char *command)
{
    if (job.has_unsent_board) { // `why` alone is about it
        ttt_write_board(send, job.last_board);
        send('\n');
    }
    job.has_unsent_board = job.has_reply = false;
    ttt_write_text(send, command);
    send('\n');
    for (job.heard_ms = host.ms; !job.has_reply && host.ms - job.heard_ms < LONGEST_SILENCE_MS;)
        firmware_step();

    if (reply_starts_with("ok first="))
        job.first = reply_starts_with("ok first=x")   ? TTT_FIRST_X
                    : reply_starts_with("ok first=o") ? TTT_FIRST_O
                                                      : TTT_FIRST_ANY;
    return job.has_reply ? job.reply : "error command this line got no reply";
}

// ---- Items ----

static void write_verdict(const struct file_item *item)
{
    const struct problem *problem = job.problem;
    if (!problem) // one-line boards are the first problem's, and grids the second's
        problem = &problems[item->kind == FILE_GRID];
    text_field(problem->words[ttt_judge_with(item->board, job.first)]);
    ttt_write_board(put, item->board);
    put(END_FIELD);
    put(ttt_o_started(item->board, job.first) ? 'O' : 'X');
    job.last_board = item->board;
    job.has_unsent_board = true;
}

// The fields are the line, the kind, the answer, the board or the command, and who started.
static void take(void *context, const struct file_item *item)
{
    (void)context;
    ttt_write_number(put, (uint32_t)item->line);
    put(END_FIELD);
    if (item->kind == FILE_BOARD || item->kind == FILE_GRID) {
        text_field("board");
        write_verdict(item);
    } else if (item->kind == FILE_COMMAND) {
        const char *reply = run_command(item->text);
        text_field(reply[0] == 'o' ? "command" : "fault");
        text_field(reply);
        ttt_write_text(put, item->text);
    } else {
        text_field(item->kind == FILE_NOTE ? "note" : "fault");
        ttt_write_text(put, item->text);
    }
    put(END_RECORD);
}

void EXPORT(files_judges)(void)
{
    for (const struct problem *problem = problems; problem < problems + PROBLEM_COUNT; problem++) {
        text_field(problem->name);
        problem_write_title(put, problem);
        put(END_FIELD);
        ttt_write_text(put, problem->question);
        put(END_RECORD);
    }
}

// The problem's index, or -1.
int EXPORT(files_find)(const char *name)
{
    const struct problem *problem = problem_find(name);
    return problem ? (int)(problem - problems) : -1;
}

void EXPORT(files_start)(const char *judge)
{
    memset(&job, 0, sizeof job);
    job.problem = problem_find(judge);
    memset(host.eeprom, EEPROM_ERASED, sizeof host.eeprom);
    host.on_output = hear;
    firmware_start();
    if (job.problem && job.problem->first == TTT_FIRST_O)
        run_command("first o");
    file_start(&reader, take, NULL);
}

void EXPORT(files_feed)(const uint8_t *bytes, size_t size)
{
    file_feed(&reader, bytes, size);
}

// Returns the index of the problem whose input this seems to be, if that is another one, or -1.
int EXPORT(files_finish)(void)
{
    file_finish(&reader);
    const struct problem *other =
        problem_to_suggest(job.problem, reader.opening, reader.opening_size);
    return other ? (int)(other - problems) : -1;
}

// Writes the reason, the cells that decide it, and the board as it would be had X started.
void EXPORT(files_explain)(const char *cells, bool o_started)
{
    ttt_board board = {0};
    ttt_first first = o_started ? TTT_FIRST_O : TTT_FIRST_X;
    ttt_parse(cells, &board);
    ttt_explain(put, board, first);
    put(END_FIELD);
    ttt_write_cells(put, ttt_deciding_cells(board, first));
    put(END_FIELD);
    ttt_write_board(put, o_started ? ttt_swap_sides(board) : board);
    put(END_RECORD);
}
