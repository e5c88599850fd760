// One thing to ask a referee, which gets exactly one reply. A query needs nothing of the lines
// before it, so it can be sent again, and a `crc` can stand between any two.
#ifndef BOARD_PC_CLIENT_QUERY_H
#define BOARD_PC_CLIENT_QUERY_H

#include "board/formats/contests/problem.h"
#include "firmware/reader/reader.h"

#define QUERY_TEXT_SIZE 256

// Where in the input a query stands.
struct place {
    const char *name;        // of the file or the argument; NULL for standard input
    unsigned long long line; // 0 in an argument
    const char *unit;        // what `line` counts, if not lines
    bool starts_grid;        // its other rows are on later lines
};

struct query {
    enum query_kind {
        QUERY_FINAL,     // a board on one line
        QUERY_REACHABLE, // a grid
        QUERY_COMMAND,
        QUERY_BAD_LINE, // the device will say what is wrong with it
        QUERY_REFUSED,  // `text` is the error, and nothing is sent
    } kind;

    // What it has to do with the device's board last seen.
    enum query_board {
        BOARD_UNUSED,
        BOARD_GIVEN,     // `board` becomes it
        BOARD_LAST_SEEN, // the reply depends on it
        BOARD_MISTYPED,  // it stays, unless damage happens to mend the line
    } use;
    ttt_board board;

    enum command command;
    bool changes; // something on the device, so it must never be sent twice

    // Set by the client.
    struct place place;
    bool silent;                   // the client's own, so its reply isn't printed
    bool for_record;               // its reply is printed with a record of a file
    bool with_notes;               // its `#` lines are printed
    const struct problem *problem; // its reply is printed in this judge's words

    char text[QUERY_TEXT_SIZE]; // whole lines
};

// `kind` is QUERY_FINAL or QUERY_REACHABLE.
void query_verdict(struct query *query, ttt_board board, enum query_kind kind);

// `command` is one that takes a board.
void query_about(struct query *query, ttt_board board, enum command command);

// The shortest query whose reply settles the judge's word.
void query_for_problem(struct query *query, ttt_board board, const struct problem *problem);

// Takes one line without its end, of which it needs no more than LINE_LIMIT bytes. Returns false if
// it gets no reply when it stands alone.
bool query_line(struct query *query, const char *line, size_t length);

void query_refuse(struct query *query, const char *error);

// Refuses with one of the reader's errors about a run of lines, such as a grid with only `rows`.
void query_refuse_as_reader(struct query *query, enum error error, unsigned rows);

static inline bool query_gets_verdict(const struct query *query)
{
    return query->kind == QUERY_FINAL || query->kind == QUERY_REACHABLE;
}

#endif
