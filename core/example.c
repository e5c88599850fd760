// Only 16 boards are draws, so picking among all boards would be slow. Instead two careless players
// take turns without noticing a win, which soon passes through every state but the two with wrong
// counts. For those, the players don't take turns either.
#include "example.h"

bool ttt_try_example(ttt_random *random, ttt_state state, ttt_first first, ttt_board *board)
{
    bool taking_turns = state != TTT_TOO_MANY_O && state != TTT_TOO_MANY_X;
    bool o_moves = first == TTT_FIRST_ANY ? ttt_random_below(random, 2) : first == TTT_FIRST_O;
    uint8_t fewest_marks = ttt_random_below(random, TTT_CELL_COUNT + 1);

    *board = (ttt_board){0, 0};
    for (uint8_t marks = 0;; marks++) {
        if (marks >= fewest_marks && ttt_judge_with(*board, first) == state)
            return true;
        if (marks == TTT_CELL_COUNT)
            return false;
        *(o_moves ? &board->o : &board->x) |= ttt_random_cell(random, ttt_empty_cells(*board));
        o_moves = taking_turns ? !o_moves : ttt_random_below(random, 2);
    }
}

ttt_board ttt_example(ttt_random *random, ttt_state state, ttt_first first)
{
    ttt_board board;
    while (!ttt_try_example(random, state, first, &board))
        continue;
    return board;
}
