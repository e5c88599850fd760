// The one table of what can be wrong in a file.
#ifndef BOARD_TOOLS_FILES_FAULT_H
#define BOARD_TOOLS_FILES_FAULT_H

#include "board/formats/slice.h"

// Expands FAULT(name, reply) for each. The codes are the protocol's. The blanks are those of
// message.h.
// clang-format off
#define FAULTS(FAULT) \
    FAULT(CELL,         "cell %q at position %n is no cell; write X, O or . (empty)") \
    FAULT(COLUMN,       "cell %q in column %n is not what the other rows have there; write X, O or . (empty)") \
    FAULT(VALUE,        "cell %q is no board, where one is due; write nine of X, O and . (empty)") \
    FAULT(BAD_ROW,      "cell a row here is not three cells; write X, O or . (empty)") \
    FAULT(DIGITS,       "cell the cells are digits, which could mean anything; write X, O and . (empty)") \
    FAULT(LENGTH,       "length %n cell%s, expected 9, or 3 in a row; write . for an empty cell") \
    FAULT(RAGGED,       "length %n column%s, unlike the other rows, so the cells may be shifted") \
    FAULT(TEXT,         "command %q is no command and no board; start a remark with #") \
    FAULT(NEAR_MISS,    "command %q is no command, though nearly; mend it, or start a remark with #") \
    FAULT(ONLY_TEXT,    "command the file has no board and no command, only text such as %q") \
    FAULT(COMMENTED,    "command every board is in a comment; remove the # or > before it") \
    FAULT(BINARY,       "command this is a document, picture or archive; save it as plain text or CSV") \
    FAULT(COMMENT,      "ambiguous %q could be a comment or cells; write . for an empty cell") \
    FAULT(SPACED_MARKS, "ambiguous this could be a row or a board; write . for an empty cell") \
    FAULT(STRIPPED,     "ambiguous this could be a row, or a board with spaces for empty cells; write . for those") \
    FAULT(EMPTY_FIELDS, "ambiguous this could be cells or a blank line; write . for an empty cell") \
    FAULT(EMPTY_ROWS,   "ambiguous an empty row here could be cells or a gap between grids; write . for an empty cell") \
    FAULT(WHICH_CELLS,  "ambiguous more than one choice of columns could be the board; name the others in a header, as id or label") \
    FAULT(TWO_BOARDS,   "ambiguous this line has several boards; put one on a line, or head one column \"board\"") \
    FAULT(ROWS,         "grid %n row%s, expected 3") \
    FAULT(SHIFTED,      "grid %n rows run on here, so one is missing or spare, and any grid may be shifted") \
    FAULT(UNEVEN,       "grid rows are unevenly spaced; put blank lines only between grids") \
    FAULT(COUNT,        "count two numbers in a row; write cells as X, O and . instead of digits") \
    FAULT(TOO_LONG,     "too-long the line is over %n bytes; write one board a line")
// clang-format on

#define FAULT_ENUM(name, reply) FAULT_##name,

struct fault {
    enum fault_cause {
        FAULT_NONE,
        FAULTS(FAULT_ENUM)
    } cause;
    uint32_t number;
    struct slice quote;
};

static inline struct fault fault_about(enum fault_cause cause, uint32_t number)
{
    return (struct fault){.cause = cause, .number = number};
}

static inline struct fault fault_of(enum fault_cause cause)
{
    return fault_about(cause, 0);
}

#endif
