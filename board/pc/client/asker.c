// A file goes through the file reader, which looks ahead. A pipe or a keyboard can't wait for that,
// and goes through the firmware's own reader, a line at a time.
#include "board/pc/client/asker.h"

#include <string.h>

#include "board/formats/contests/input.h"

#define MANY_ERRORS 10

// ---- Queries ----

static void ask(struct asker *asker, struct query *query)
{
    if (query_gets_verdict(query) && asker->job->asks)
        query_about(query, query->board, asker->job->question);
    else if (query_gets_verdict(query) && asker->job->problem)
        query_for_problem(query, query->board, asker->job->problem);
    else if (query->command == COMMAND_crc && asker->transfer->connection.checked)
        query_refuse(query, "error command this program uses crc itself; try it in a terminal");
    query->place = asker->place;
    query->with_notes =
        asker->in_argument && (query->command == COMMAND_why || query->command == COMMAND_help);
    transfer_add(asker->transfer, query);
}

void asker_send_silently(struct asker *asker, const char *command)
{
    struct query query;
    query_line(&query, command, strlen(command));
    query.silent = true;
    transfer_add(asker->transfer, &query);
}

static void suggest_problem(struct asker *asker, const char *opening, size_t size)
{
    const struct problem *likely = problem_to_suggest(asker->job->problem, opening, size);
    if (!likely)
        return;
    display_note(asker->display, (struct place){.name = asker->place.name},
                 "this looks like input for %s %s; for that judge's answers, use --problem %s",
                 likely->names[0].judge, likely->name, likely->name);
}

// ---- A line at a time ----

static void take_request(struct asker *asker, const struct request *request, const char *line,
                         size_t length)
{
    struct query query;
    if (request->rows_cut_short) {
        query_refuse_as_reader(&query, ERROR_GRID_CUT_SHORT, request->rows_cut_short);
        ask(asker, &query);
    }
    if (request->kind == REQUEST_ROW || request->kind == REQUEST_ERROR)
        asker->last_row_line = asker->place.line;

    if (request_gets_verdict(request)) {
        query_verdict(&query, request->cells.board,
                      request->kind == REQUEST_BOARD ? QUERY_FINAL : QUERY_REACHABLE);
        ask(asker, &query);
    } else if (request_gets_words(request)) {
        // A line that is wrong only after the lines before it would get no error by itself.
        if (!query_line(&query, line, length))
            query_refuse_as_reader(&query, request->error, 0);
        ask(asker, &query);
    } else if (length >= strlen(PROMPT) && !strncmp(line, PROMPT, strlen(PROMPT))) {
        asker_send_silently(asker, "console off"); // as such a line would
    }
}

static void feed_stream(struct asker *asker, const char *bytes, size_t size)
{
    struct reader *reader = &asker->stream;
    if (!asker->place.line && !reader->line.length)
        suggest_problem(asker, bytes, size);
    for (size_t i = 0; i < size; i++) {
        size_t length = reader->line.length;
        if (reader_take(reader, (uint8_t)bytes[i]) != KEY_LINE_END)
            continue;
        asker->place.line++;
        take_request(asker, &reader->request, reader->line.text, length);
    }
}

static void finish_stream(struct asker *asker)
{
    struct grid *grid = &asker->stream.grid;
    if (asker->stream.line.length)
        feed_stream(asker, "\n", 1);
    transfer_flush(asker->transfer);
    if (asker->display->errors >= MANY_ERRORS && !asker->display->typed)
        display_note(asker->display, (struct place){0},
                     "a pipe is read a line at a time; to have it read as a file, with titles and "
                     "other columns, add the argument -");
    grid_end_doubt(grid);
    if (!grid->rows || asker->transfer->connection.failure)
        return;
    display_note(asker->display, (struct place){.line = asker->last_row_line},
                 "%s left over at the end; a grid has three",
                 grid->rows == 1 ? "1 row is" : "2 rows are");
    asker->display->status = STATUS_WRONG;
}

// ---- A file ----

static void take_item(void *context, const struct file_item *item)
{
    struct asker *asker = context;
    struct query query;
    asker->place.line = item->line;
    asker->place.starts_grid = item->kind == FILE_GRID;
    if (item->kind == FILE_NOTE) {
        transfer_flush(asker->transfer);
        if (!asker->transfer->connection.failure)
            display_note(asker->display, asker->place, "%s", item->text);
        return;
    }
    if (item->kind == FILE_BOARD || item->kind == FILE_GRID)
        query_verdict(&query, item->board,
                      item->kind == FILE_BOARD ? QUERY_FINAL : QUERY_REACHABLE);
    else if (item->kind == FILE_ERROR)
        query_refuse(&query, item->text);
    else if (!query_line(&query, item->text, strlen(item->text)))
        query_refuse(&query, "error command this line is no command and no board");
    ask(asker, &query);
}

void asker_start_file(struct asker *asker, const char *name)
{
    asker->place = (struct place){.name = name};
    asker->in_argument = false;
    asker->in_file = true;
    file_start(&asker->file, take_item, asker);
}

// ---- Any input ----

void asker_feed(struct asker *asker, const char *bytes, size_t size)
{
    if (asker->in_file)
        file_feed(&asker->file, bytes, size);
    else
        feed_stream(asker, bytes, size);
}

void asker_finish(struct asker *asker)
{
    if (!asker->in_file) {
        finish_stream(asker);
        return;
    }
    file_finish(&asker->file);
    transfer_flush(asker->transfer);
    suggest_problem(asker, asker->file.opening, asker->file.opening_size);
}

void asker_take_request(struct asker *asker, const char *text)
{
    struct query query;
    asker->place = (struct place){.name = text};
    asker->in_argument = true;
    query_line(&query, text, strlen(text));
    if (strchr(text, '[')) // a plain board is no judge's in particular
        suggest_problem(asker, text, strlen(text));
    ask(asker, &query);
}

void asker_take_pasted(struct asker *asker, const char *text)
{
    asker_start_file(asker, NULL);
    asker->in_argument = true;
    asker_feed(asker, text, strlen(text));
    asker_finish(asker);
}
