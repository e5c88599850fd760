// The chip as a player. It waits so that its move is seen, and spreads its search over that wait so
// that the serial port is never held up for long.
#include "firmware/panel/opponent.h"

#include "core/lines.h"

#define TURN_MS 500
#define STEP_MS 32

// Takes a win, but overlooks half of the threats and never plans ahead.
static ttt_cells easy_moves(const ttt_best_search *search, struct play *play)
{
    ttt_cells empty = ttt_empty_cells(play->board);
    ttt_cells wins = ttt_threats(search->mover) & empty;
    ttt_cells blocks = ttt_threats(search->waiter) & empty;
    if (wins)
        return wins;
    return blocks && ttt_random_below(&play->random, 2) ? blocks : empty;
}

ttt_cells opponent_think(struct opponent *opponent, struct play *play, uint16_t ms)
{
    ttt_best_search *search = &opponent->search;
    opponent->ms += ms;
    if (opponent->ms < (uint16_t)(opponent->steps * STEP_MS))
        return 0;

    if (opponent->steps++ == 0) {
        ttt_best_start(search, play->board, TTT_FIRST_X);
        return 0;
    }
    bool perfect = play->mode == MODE_PERFECT;
    if ((perfect && ttt_best_step(search)) || opponent->ms < TURN_MS)
        return 0;
    return ttt_random_cell(&play->random,
                           perfect ? search->outlook.moves : easy_moves(search, play));
}
