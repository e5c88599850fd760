// Tries every way to change one cell, then two, and so on, until the board is reachable.
#include "fix.h"

// An edit moves X's lead by two at most, and only the side that starts may lead, by one.
static bool is_hopeless(ttt_board board, ttt_first first, uint8_t edits)
{
    int8_t lead = (int8_t)(ttt_count(board.x) - ttt_count(board.o));
    if (lead > 0 && first != TTT_FIRST_O)
        lead--;
    if (lead < 0 && first != TTT_FIRST_X)
        lead++;
    return (uint8_t)(lead < 0 ? -lead : lead) > (uint8_t)(2 * edits);
}

// Makes exactly `edits` edits, from `cell` backwards. On failure the board is unchanged.
static bool try_edits(ttt_board *board, ttt_first first, ttt_cells cell, uint8_t edits)
{
    if (!edits)
        return ttt_is_reachable(ttt_judge_with(*board, first));
    if (is_hopeless(*board, first, edits))
        return false;

    for (; cell; cell >>= 1) {
        // Three steps take a cell through its two other values and back to its own.
        for (uint8_t step = 1; step <= 3; step++) {
            *board = ttt_cycle_cell(*board, cell);
            if (step < 3 && try_edits(board, first, cell >> 1, edits - 1))
                return true;
        }
    }
    return false;
}

ttt_board ttt_fix(ttt_board board, ttt_first first)
{
    uint8_t edits = 0;
    while (!try_edits(&board, first, TTT_LAST_CELL, edits))
        edits++;
    return board;
}
