// The cells that would complete a line, from a table, since the search asks at every node.
#include "lines.h"
#include "rules.h"
#include "table.h"

#define OR_MISSING(line, name, marks)                                                              \
    | (__builtin_popcount((line) & ~(marks)) == 1 ? (line) & ~(marks) : 0)
#define THREATS(marks) (uint8_t)(0 TTT_LINES(OR_MISSING, marks))

// Cells 1 to 8 only: the ninth bit would double the table.
static const TTT_FLASH uint8_t threats[] = {TTT_TABLE(THREATS)};

ttt_cells ttt_threats(ttt_cells marks)
{
    ttt_cells cells = threats[marks & TTT_ALL_CELLS];
    return ttt_has_line(marks | TTT_LAST_CELL) ? cells | TTT_LAST_CELL : cells;
}
