// The one table of errors. Several can share one of the protocol's codes.
#ifndef FIRMWARE_READER_ERROR_TABLE_H
#define FIRMWARE_READER_ERROR_TABLE_H

#include "firmware/features.h"

// Expands ERROR(name, code, sentence) for each. A sentence gives the cause and the cure. Some
// are only the end of one, which firmware/serial/errors.c starts with the part of the input at
// fault.
// clang-format off
#define ERRORS(ERROR) \
    ERROR(COMMAND,        "command",     "is no command and no board; send help") \
    ERROR(ARGUMENT,       "argument",    "") \
    ERROR(TEST_EXHIBIT,   "argument",    IF_FEATURE(EXHIBIT, "the wiring test is no exhibit; choose a mode")) \
    ERROR(CELL,           "cell",        " is no cell; write X, O or . (empty)") \
    ERROR(LENGTH,         "length",      "; write . for an empty cell") \
    ERROR(SPACED_MARKS,   "ambiguous",   "this could be a row or a board; write . for an empty cell") \
    ERROR(THREE_SPACES,   "ambiguous",   "this could be a row or a blank line; write . for an empty cell") \
    ERROR(EMPTY_FIELDS,   "ambiguous",   "this could be cells or a blank line; write . for an empty cell") \
    ERROR(DIVIDER,        "ambiguous",   "--- could be a row or a divider; put a blank line between grids") \
    ERROR(GRID_CUT_SHORT, "grid",        " of 3 rows came; send the whole grid again") \
    ERROR(GRID_UNEVEN,    "grid",        "rows are unevenly spaced; put blank lines only between grids") \
    ERROR(GRID_IN_DOUBT,  "grid",        "rows after a bad line may be shifted; put a blank line between grids") \
    ERROR(COUNT,          "count",       "two numbers in a row; write cells as X, O and . instead of digits") \
    ERROR(TOO_LONG,       "too-long",    " bytes; send one board a line") \
    ERROR(DAMAGED,        "damaged",     "bytes were lost; check the baud rate, or send more slowly") \
    ERROR(UNREACHABLE,    "unreachable", "no game gets to this board; send why or fix") \
    ERROR(NO_BOX,         "no-box",      IF_FEATURE(LEARNER, "; the learner has a box only where X has a choice"))
// clang-format on

#define ERROR_ENUM(name, ...) ERROR_##name,
enum error {
    ERROR_NONE,
    ERRORS(ERROR_ENUM)
};

#endif
