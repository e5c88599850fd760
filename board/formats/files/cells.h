// Reads a piece of text as cells, once the file's signs are given.
#ifndef BOARD_FORMATS_FILES_CELLS_H
#define BOARD_FORMATS_FILES_CELLS_H

#include "board/formats/files/files.h"

#define DIGITS "0123456789"

enum {
    SIGN_BLANK = ' ', // a space, a blank field or null
    SIGN_NUMBER = '1',
};

// All zeros are the usual signs.
struct signs {
    char other;            // one more sign for an empty cell
    struct slice named[3]; // the user's signs for X, O and empty, in place of the usual ones
};

// Which signs some cells use.
enum {
    USED_X = 1,
    USED_O = 2,
    USED_ZERO = 4,
    USED_DOT = 8, // or _ or b
    USED_DASH = 16,
    USED_OTHER = 32,
    USED_MARK = USED_X | USED_O,
    USED_USUAL_EMPTY = USED_DOT | USED_DASH,
};

// Any number of cells, of which the sets hold the first nine.
struct run {
    ttt_board board;
    uint32_t count;
};

struct cells {
    struct run run;
    struct run spaced; // with spaces as cells too, if there is nothing but those and marks
    uint32_t longest;  // the most cells with nothing between them
    uint8_t used;
    bool in_rows;       // on three lines
    struct slice stray; // the first character that is no cell, where reading stopped
};

bool signs_parse(struct signs *signs, const char *option);

struct cells cells_read(const struct signs *signs, struct slice text);

// For a field that should hold this many cells, where spaces may make up the number.
struct cells cells_read_field(const struct signs *signs, struct slice text, uint32_t count);

// Is it mostly cells, so that it was surely meant for a board or a row?
bool cells_resemble(const struct signs *signs, struct slice text);

// Looks for boards among other words, and returns how many there are. `board` is the last one.
size_t cells_find(const struct signs *signs, struct slice text, struct slice *board);

// The word that has most cells, to name a mistyped board's fault.
struct slice cells_likeliest_word(const struct signs *signs, struct slice text);

static inline bool cells_are(const struct cells *cells, uint32_t count)
{
    return !cells->stray.at && cells->run.count == count;
}

// Puts the cells of `part` into the board, from this index on.
static inline void board_put(ttt_board *board, ttt_board part, uint32_t index)
{
    board->x |= (ttt_cells)(part.x << index);
    board->o |= (ttt_cells)(part.o << index);
}

#endif
