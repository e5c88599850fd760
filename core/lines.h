// The eight lines of three. Every rule and table is derived from this one list.
#ifndef TTT_LINES_H
#define TTT_LINES_H

#include "board.h"
#include "flash.h"

TTT_BEGIN_C

// Expands LINE(cells, name, argument) once for each line.
#define TTT_LINES(LINE, argument)                                                                  \
    LINE(0007, "top row", argument)                                                                \
    LINE(0070, "middle row", argument)                                                             \
    LINE(0700, "bottom row", argument)                                                             \
    LINE(0111, "left column", argument)                                                            \
    LINE(0222, "middle column", argument)                                                          \
    LINE(0444, "right column", argument)                                                           \
    LINE(0421, "diagonal from the top left", argument)                                             \
    LINE(0124, "diagonal from the top right", argument)

#define TTT_LINE_COUNT 8

// The cells and the name of a line, by its index from 0 to 7.
ttt_cells ttt_line(uint8_t index);
ttt_text ttt_line_name(uint8_t index);

// Every cell of every line that one side's marks complete.
ttt_cells ttt_cells_in_lines(ttt_cells marks);

// The cells that all of those lines share, where a winning last move can have been. Without a line
// that is every mark.
ttt_cells ttt_last_moves(ttt_cells marks);

// The cells, empty or not, in which one more mark would complete a line. `marks` has no line yet.
ttt_cells ttt_threats(ttt_cells marks);

TTT_END_C

#endif
