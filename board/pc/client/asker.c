// Every board, command and fault passes through `ask`, whichever reader found it.
#include "board/pc/client/asker.h"

#include <stdio.h>
#include <string.h>

#include "board/formats/contests/input.h"
#include "board/formats/message.h"

// ---- Queries ----

// A command may be about the board last seen, so the device gets the last one judged without it.
static void add(struct asker *asker, const struct query *query)
{
    if (asker->has_unsent_board) {
        struct query board;
        query_verdict(&board, asker->unsent_board, QUERY_FINAL);
        board.silent = true;
        transfer_add(asker->transfer, &board);
        asker->has_unsent_board = false;
    }
    transfer_add(asker->transfer, query);
}

bool asker_judges_alone(struct asker *asker)
{
    if (!asker->job->judges_alone || asker->job->asks || asker->transfer->listener.wants_remarks)
        return false;
    if (asker->transfer->queued)
        transfer_flush(asker->transfer);
    return true;
}

static void judge_alone(struct asker *asker, struct file_record record)
{
    const struct problem *problem = asker->job->problem;
    record.state = ttt_judge_with(record.board, asker->display->first);
    if (asker->display->printer.format == FORMAT_WORDS)
        puts(file_word(&record, problem ? problem->words : NULL));
    else
        printer_add(&asker->display->printer, &record);
    asker->unsent_board = record.board;
    asker->has_unsent_board = true;
}

// `record` is NULL unless the query comes from a file.
static void ask(struct asker *asker, struct query *query, const struct file_record *record)
{
    bool in_words = asker->display->printer.format == FORMAT_WORDS;
    struct file_record lone = {.kind = query->kind == QUERY_FINAL ? FILE_BOARD : FILE_GRID,
                               .board = query->board,
                               .row = (uint32_t)asker->place.line};
    if (query_gets_verdict(query)) {
        record = record ? record : &lone;
        if (asker_judges_alone(asker)) {
            judge_alone(asker, *record);
            return;
        }
        if (asker->job->asks || !in_words)
            query_about(query, query->board,
                        asker->job->asks ? asker->job->question : COMMAND_check);
        else if (asker->job->problem)
            query_for_problem(query, query->board, asker->job->problem);
    } else if (query->command == COMMAND_crc && asker->transfer->connection.checked) {
        query_refuse(query, "error command this program uses crc itself; try it in a terminal");
    } else if (!record && query->kind != QUERY_COMMAND) { // a mistyped board keeps its place
        lone.kind = FILE_COMMAND;
        record = &lone;
    }
    query->place = asker->place;
    query->with_notes =
        asker->in_argument && (query->command == COMMAND_why || query->command == COMMAND_help);
    if (record && !in_words && !asker->transfer->connection.failure)
        display_await(asker->display, query, record);
    add(asker, query);
}

void asker_send_silently(struct asker *asker, const char *command)
{
    struct query query;
    query_line(&query, command, strlen(command));
    query.silent = true;
    add(asker, &query);
}

void asker_suggest_problem(struct asker *asker, struct slice opening)
{
    const struct problem *likely =
        problem_to_suggest(asker->job->problem, opening.at, opening.size);
    if (!likely || asker->display->printer.format != FORMAT_WORDS)
        return;
    display_note(asker->display, (struct place){.name = asker->place.name},
                 "this looks like input for %s %s; for that judge's answers, use --problem %s",
                 likely->names[0].judge, likely->name, likely->name);
}

void asker_take_record(struct asker *asker, const struct file_record *record)
{
    struct query query;
    asker->place.line = record->row;
    asker->place.starts_grid = record->kind == FILE_GRID && !asker->place.unit;
    if (record->kind == FILE_FAULT) {
        char reason[FILE_MESSAGE_SIZE];
        char error[QUERY_TEXT_SIZE] = "";
        SAY(error, "error %s %s", file_fault_code(record), file_reason(record, reason));
        query_refuse(&query, error);
    } else if (record->kind == FILE_COMMAND) {
        query_line(&query, record->text.at, record->text.size);
    } else if (asker_judges_alone(asker)) {
        judge_alone(asker, *record);
        return;
    } else {
        query_verdict(&query, record->board,
                      record->kind == FILE_BOARD ? QUERY_FINAL : QUERY_REACHABLE);
    }
    ask(asker, &query, record);
}

void asker_take_request(struct asker *asker, const char *text)
{
    struct query query;
    query_line(&query, text, strlen(text));
    if (strchr(text, '[')) // a plain board is no judge's in particular
        asker_suggest_problem(asker, slice_of(text));
    ask(asker, &query, NULL);
}

// ---- A line at a time ----

static void take_request(struct asker *asker, const struct request *request, const char *line,
                         size_t length)
{
    struct query query;
    if (request->rows_cut_short) {
        query_refuse_as_reader(&query, ERROR_GRID_CUT_SHORT, request->rows_cut_short);
        ask(asker, &query, NULL);
    }
    if (request->kind == REQUEST_COMMAND && request->command == COMMAND_play)
        asker->playing = asker->display->typed;
    if (request->kind == REQUEST_ROW || request->kind == REQUEST_ERROR)
        asker->last_row_line = asker->place.line;

    if (request_gets_verdict(request)) {
        query_verdict(&query, request->cells.board,
                      request->kind == REQUEST_BOARD ? QUERY_FINAL : QUERY_REACHABLE);
        ask(asker, &query, NULL);
    } else if (request_gets_words(request)) {
        // A line that is wrong only after the lines before it would get no error by itself.
        if (!query_line(&query, line, length))
            query_refuse_as_reader(&query, request->error, 0);
        ask(asker, &query, NULL);
    } else if (asker->playing && request->kind == REQUEST_COUNT && length == 1) {
        char tap[] = {'t', 'a', 'p', ' ', line[0]};
        asker->stream.grid.after_count = false;
        query_line(&query, tap, sizeof tap);
        ask(asker, &query, NULL);
    } else if (length >= strlen(PROMPT) && !strncmp(line, PROMPT, strlen(PROMPT))) {
        asker_send_silently(asker, "console off"); // as such a line would
    } else if (asker->playing && request->kind == REQUEST_IGNORED && is_letter(line[0])) {
        transfer_flush(asker->transfer);
        display_note(asker->display, (struct place){0}, "to move or to answer, type a digit");
    }
}

void asker_feed_lines(struct asker *asker, const char *bytes, size_t size)
{
    struct reader *reader = &asker->stream;
    if (!asker->place.line && !reader->line.length)
        asker_suggest_problem(asker, (struct slice){bytes, size});
    for (size_t i = 0; i < size; i++) {
        size_t length = reader->line.length;
        if (reader_take(reader, (uint8_t)bytes[i]) != KEY_LINE_END)
            continue;
        asker->place.line++;
        take_request(asker, &reader->request, reader->line.text, length);
    }
}

void asker_finish_lines(struct asker *asker)
{
    struct grid *grid = &asker->stream.grid;
    if (asker->stream.line.length)
        asker_feed_lines(asker, "\n", 1);
    transfer_flush(asker->transfer);
    grid_end_doubt(grid);
    if (!grid->rows || asker->transfer->connection.failure)
        return;
    display_note(asker->display, (struct place){.line = asker->last_row_line},
                 "%s left over at the end; a grid has three",
                 grid->rows == 1 ? "1 row is" : "2 rows are");
    asker->display->status = STATUS_WRONG;
}
