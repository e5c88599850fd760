// Makes queries. What a command does to the device comes from the firmware's table.
#include "board/pc/client/query.h"

#include <stdio.h>
#include <string.h>

#include "firmware/reader/command.h"

static void begin(struct query *query, enum query_kind kind)
{
    *query = (struct query){.kind = kind};
}

// Appends the cells and a line end, with one after each row too for a grid.
static void append_board(struct query *query, ttt_board board)
{
    char *end = query->text + strlen(query->text);
    for (int cell = 1; cell <= TTT_CELL_COUNT; cell++) {
        *end++ = ttt_mark(board, TTT_CELL(cell));
        if (cell % (query->kind == QUERY_REACHABLE ? TTT_ROW_LENGTH : TTT_CELL_COUNT) == 0)
            *end++ = '\n';
    }
    query->use = BOARD_GIVEN;
    query->board = board;
}

void query_verdict(struct query *query, ttt_board board, enum query_kind kind)
{
    begin(query, kind);
    append_board(query, board);
}

void query_about(struct query *query, ttt_board board, enum command command)
{
    begin(query, QUERY_COMMAND);
    query->command = command;
    snprintf(query->text, sizeof query->text, "%s ", ttt_nth_text(command_names, command));
    append_board(query, board);
}

void query_for_problem(struct query *query, ttt_board board, const struct problem *problem)
{
    bool by_final = true;
    bool by_reachable = true;
    for (int i = 0; i < TTT_STATE_COUNT; i++) {
        const char *const *words = problem->words;
        ttt_state state = (ttt_state)i;
        by_final &= !strcmp(words[i], words[ttt_is_final(state) ? TTT_DRAW : TTT_BOTH_WON]);
        by_reachable &= !strcmp(words[i], words[ttt_is_reachable(state) ? TTT_DRAW : TTT_BOTH_WON]);
    }
    if (by_final || by_reachable)
        query_verdict(query, board, by_final ? QUERY_FINAL : QUERY_REACHABLE);
    else
        query_about(query, board, COMMAND_check);
    query->problem = problem;
}

static enum query_board read_board_argument(struct request *request)
{
    if (request_read_board(request) != ERROR_NONE)
        return BOARD_MISTYPED;
    return request->cells.count ? BOARD_GIVEN : BOARD_LAST_SEEN;
}

// Anywhere in a line: if the cable loses or splits off what comes before, as in `help forget`, the
// rest is a command.
static bool names_a_change(struct span rest)
{
    while (rest.length) {
        uint8_t command = words_find(words_take(&rest), command_names);
        if (command != WORD_UNKNOWN && command_changes_device(command, words_are_left(rest)))
            return true;
    }
    return false;
}

static void classify_command(struct query *query, struct request *request)
{
    query->command = request->command;
    enum takes takes = command_takes(request->command);
    if (!takes_board(takes))
        return;
    // A board can be all quotes and commas, which are no words.
    enum query_board use = read_board_argument(request);
    query->changes = command_changes_device(request->command, use != BOARD_LAST_SEEN);
    if (takes_board_last_seen(takes)) {
        query->use = use;
        query->board = request->cells.board;
    }
}

bool query_line(struct query *query, const char *line, size_t length)
{
    // One byte over the limit is as much too long as a megabyte.
    begin(query, QUERY_BAD_LINE);
    memcpy(query->text, line, length > LINE_LIMIT ? LINE_LIMIT : length);
    if (length > LINE_LIMIT) {
        query->text[LINE_LIMIT] = '?';
        length = LINE_LIMIT + 1;
    }
    query->text[length] = '\n';
    if (strcspn(query->text, "\r\n") != length)
        return false;

    struct reader reader = {0};
    for (size_t i = 0; i <= length; i++)
        reader_take(&reader, (uint8_t)query->text[i]);
    struct request *request = &reader.request;
    if (request->kind == REQUEST_BOARD) {
        query_verdict(query, request->cells.board, QUERY_FINAL);
    } else if (request->kind == REQUEST_COMMAND) {
        query->kind = QUERY_COMMAND;
        classify_command(query, request);
    } else {
        query->use = BOARD_MISTYPED;
    }
    query->changes |= names_a_change((struct span){reader.line.text, request->length});
    return query->kind != QUERY_BAD_LINE || request->kind == REQUEST_ERROR;
}

void query_refuse(struct query *query, const char *error)
{
    begin(query, QUERY_REFUSED);
    snprintf(query->text, sizeof query->text, "%s", error);
}

void query_refuse_as_reader(struct query *query, enum error error, unsigned rows)
{
#define ERROR_WORDS(name, code, sentence) [ERROR_##name] = {code, sentence},
    static const struct {
        const char *code, *sentence;
    } errors[] = {ERRORS(ERROR_WORDS)};

    // Of the errors about a run of lines, only this one has no whole sentence in the table.
    char opening[16] = "";
    if (error == ERROR_GRID_CUT_SHORT)
        snprintf(opening, sizeof opening, "only %u", rows);
    begin(query, QUERY_REFUSED);
    snprintf(query->text, sizeof query->text, "error %s %s%s", errors[error].code, opening,
             errors[error].sentence);
}
