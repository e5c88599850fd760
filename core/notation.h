// Reads cells as people and programs write them: XXXOO...., x,x,x,o,o,b,b,b,b, ["XOX"," X ","   "].
//
// It takes a character at a time, so the answer is ready as soon as the line ends.
#ifndef TTT_NOTATION_H
#define TTT_NOTATION_H

#include "board.h"

TTT_BEGIN_C

// What a line turned out to be.
typedef enum __attribute__((packed)) {
    TTT_SHAPE_BOARD,        // nine cells
    TTT_SHAPE_ROW,          // three cells, which are the bottom row of `board`
    TTT_SHAPE_BLANK,        // nothing but filler
    TTT_SHAPE_THREE_SPACES, // a blank line, or an empty row
    TTT_SHAPE_EMPTY_FIELDS, // a blank line, or three or nine empty cells
    TTT_SHAPE_SPACED_MARKS, // three marks far apart: a row, or a board
    TTT_SHAPE_WRONG_LENGTH, // some other number of cells
    TTT_SHAPE_STRAY,        // cells, with a character that is none
    TTT_SHAPE_WORDS,        // more such characters than cells
} ttt_shape;

// Cells so far, gathered with ttt_shift_in.
typedef struct {
    ttt_board board;
    uint8_t count;
} ttt_run;

// A line is read both as bare cells and as fields, until its end tells which it was.
typedef struct {
    ttt_run cells, fields;
    char field;   // the mark in the current field, or 0
    bool crowded; // some field held more than one cell
} ttt_tally;

// Start from all zeros. A line may have up to 255 characters.
typedef struct {
    ttt_tally tally;
    ttt_tally if_closed; // the tally in case the open quote gets closed, so that spaces are cells
    char quote;
    uint8_t length, spaces, strays;
    uint8_t first_stray; // its index in the line
} ttt_notation;

void ttt_notation_add(ttt_notation *notation, char character);

// What the characters so far amount to, and their cells.
ttt_shape ttt_notation_shape(const ttt_notation *notation, ttt_run *cells);

// Is this a space, quote or separator, which is no cell and no mistake?
bool ttt_is_filler(char character);

// Reads a whole string. Returns whether it is a board.
bool ttt_parse(const char *text, ttt_board *board);

TTT_END_C

#endif
