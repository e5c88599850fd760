// The easy player decides in its first step. The perfect one then weighs one move a step.
#include "firmware/panel/opponent.h"

#include "core/lines.h"

void opponent_easy(struct turn *turn, struct play *play)
{
    if (turn->ms)
        return;
    ttt_best_search *search = &turn->search;
    ttt_best_start(search, play->board, TTT_FIRST_X);
    ttt_cells wins = ttt_threats(search->mover) & search->untried;
    ttt_cells blocks = ttt_threats(search->waiter) & search->untried;
    if (wins)
        turn->moves = wins;
    else
        turn->moves = blocks && ttt_random_below(&play->random, 2) ? blocks : search->untried;
}

void opponent_perfect(struct turn *turn, struct play *play)
{
    if (!turn->ms)
        ttt_best_start(&turn->search, play->board, TTT_FIRST_X);
    else if (ttt_best_step(&turn->search))
        turn->moves = turn->search.outlook.moves;
}
