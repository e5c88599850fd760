// Why a board has its state: the cells that decide it, a drawing, and the reason in plain words.
#ifndef TTT_WHY_H
#define TTT_WHY_H

#include "rules.h"
#include "text.h"

TTT_BEGIN_C

// All the marks of a side that has too many, and otherwise every cell of a complete line.
ttt_cells ttt_deciding_cells(ttt_board board, ttt_first first);

// Writes three rows, each ended by \n, with brackets around the cells in `marked`.
void ttt_draw(ttt_put *put, ttt_board board, ttt_cells marked);

// Writes the reason as one paragraph, without a line end.
void ttt_explain(ttt_put *put, ttt_board board, ttt_first first);

TTT_END_C

#endif
