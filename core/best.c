// Perfect play, by asking "can this side force a win in so many moves?" for ever more moves. That
// question is settled by the first move that fits, so little of the game tree is visited.
#include "best.h"

#include "lines.h"

// Once a mark is on the board, no win that can be forced takes longer. The tests compare every
// board with full minimax.
#define LONGEST_FORCED_WIN 5

// A move scores 0 for a draw. A win scores WIN less its plies, and a loss the opposite of that.
#define WIN 10

// Can the side to move force a line within `plies` moves, an odd number? Nobody has a line yet.
static bool wins_within(ttt_cells mover, ttt_cells waiter, uint8_t plies);

// Does every move of the side to move let the other force a line within `plies`, an even number?
static bool loses_within(ttt_cells mover, ttt_cells waiter, uint8_t plies)
{
    ttt_cells empty = (mover | waiter) ^ TTT_ALL_CELLS;
    ttt_cells blocks = ttt_threats(waiter) & empty;
    if (!empty || (plies == 2 && !blocks) || (ttt_threats(mover) & empty))
        return false;
    // Where a block is needed, any other move loses at once.
    for (ttt_cells moves = blocks ? blocks : empty; moves; moves = ttt_without_first(moves))
        if (!wins_within(waiter, mover | ttt_first_cell(moves), plies - 1))
            return false;
    return true;
}

static bool wins_within(ttt_cells mover, ttt_cells waiter, uint8_t plies)
{
    ttt_cells empty = (mover | waiter) ^ TTT_ALL_CELLS;
    if (ttt_threats(mover) & empty)
        return true;
    if (plies == 1)
        return false;
    for (ttt_cells moves = empty; moves; moves = ttt_without_first(moves))
        if (loses_within(waiter, mover | ttt_first_cell(moves), plies - 1))
            return true;
    return false;
}

// `moved` includes the move that is scored.
static int8_t score_move(ttt_cells moved, ttt_cells waiter)
{
    if (ttt_has_line(moved))
        return WIN - 1;
    for (uint8_t plies = 1; plies <= LONGEST_FORCED_WIN; plies++) {
        int8_t score = (int8_t)(WIN - 1 - plies);
        if (plies % 2 ? wins_within(waiter, moved, plies) : loses_within(waiter, moved, plies))
            return (int8_t)(plies % 2 ? -score : score);
    }
    return 0;
}

void ttt_best_start(ttt_best_search *search, ttt_board board, ttt_first first)
{
    ttt_state state = ttt_judge_with(board, first);
    bool x_to_move = state == TTT_X_TO_MOVE;
    *search = (ttt_best_search){
        .outlook.result = state,
        .mover = x_to_move ? board.x : board.o,
        .waiter = x_to_move ? board.o : board.x,
        .untried = ttt_is_in_play(state) ? ttt_empty_cells(board) : 0,
        .score = -WIN,
        .x_to_move = x_to_move,
    };
}

static void adopt_score(ttt_best_search *search, int8_t score)
{
    ttt_outlook *outlook = &search->outlook;
    search->score = score;
    outlook->moves = 0;
    if (score == 0) {
        outlook->result = TTT_DRAW;
        outlook->plies = TTT_CELL_COUNT - ttt_count(search->mover | search->waiter);
    } else {
        outlook->result = (score > 0) == search->x_to_move ? TTT_X_WON : TTT_O_WON;
        outlook->plies = (uint8_t)(score > 0 ? WIN - score : WIN + score);
    }
}

bool ttt_best_step(ttt_best_search *search)
{
    ttt_cells move = ttt_first_cell(search->untried);
    if (!move)
        return false;
    search->untried ^= move;

    int8_t score = score_move(search->mover | move, search->waiter);
    if (score > search->score)
        adopt_score(search, score);
    if (score == search->score)
        search->outlook.moves |= move;
    return true;
}

ttt_outlook ttt_best(ttt_board board, ttt_first first)
{
    ttt_best_search search;
    ttt_best_start(&search, board, first);
    while (ttt_best_step(&search))
        continue;
    return search.outlook;
}
