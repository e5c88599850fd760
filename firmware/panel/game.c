// Taking turns, and keeping the score.
#include "firmware/panel/game.h"

// The chip waits so that its move is seen, and spreads its thinking over that wait so that the
// serial port is never held up for long.
#define TURN_MS 500

// What the learner's moves get when the person has won, drawn or lost: a minus, and the one and
// the three of a die.
static const TTT_FLASH ttt_cells rewards[OUTCOME_COUNT] = {
    [OUTCOME_WON] = TTT_CELL(4) | TTT_CELL(5) | TTT_CELL(6),
    [OUTCOME_DRAWN] = TTT_CELL(5),
    [OUTCOME_LOST] = TTT_CELL(1) | TTT_CELL(5) | TTT_CELL(9),
};

__attribute__((noinline)) static ttt_state state_of(const struct play *play)
{
    return ttt_judge(play->board);
}

struct animation game_start(struct play *play)
{
    play->board = (ttt_board){0, 0};
    // Sides swap each game, but the learner only plays X.
    play->match.chip_is_x = !play->match.chip_is_x || mode_is_learn(play->mode);
    play->match.lesson = (ttt_lesson){0};
    return animation_of(ANIMATION_CHANGE, 0);
}

bool game_is_chips_turn(const struct play *play)
{
    return state_of(play) == (play->match.chip_is_x ? TTT_X_TO_MOVE : TTT_O_TO_MOVE);
}

ttt_cells game_think(struct turn *turn, struct play *play, game_player *player, uint8_t ms)
{
    if (turn->ms + ms >= TURN_MS)
        return ttt_random_cell(&play->random, turn->moves);
    player(turn, play);
    turn->ms += ms;
    return 0;
}

static struct animation move(struct play *play, ttt_cells cell, bool in_match)
{
    *(state_of(play) == TTT_X_TO_MOVE ? &play->board.x : &play->board.o) |= cell;

    ttt_state state = state_of(play);
    if (ttt_is_in_play(state))
        return animation_of(ANIMATION_CHANGE, 0);
    if (!in_match)
        return animation_of(ANIMATION_DUEL_ENDED, 0);

    enum outcome outcome = outcome_for_x(state);
    if (play->match.chip_is_x)
        outcome = outcome_reversed(outcome);
    play->match.results[outcome]++;
    return (struct animation){animation_for(outcome), mode_is_learn(play->mode), rewards[outcome]};
}

struct animation game_move(struct play *play, ttt_cells cell)
{
    return move(play, cell, true);
}

static struct animation tap(struct play *play, ttt_cells button, bool in_match)
{
    if (!ttt_is_in_play(state_of(play)))
        return game_start(play);
    if ((in_match && game_is_chips_turn(play)) || !(ttt_empty_cells(play->board) & button))
        return animation_of(ANIMATION_REFUSED, button);
    return move(play, button, in_match);
}

struct animation game_tap_duel(struct play *play, ttt_cells button)
{
    return tap(play, button, false);
}

struct animation game_tap_match(struct play *play, ttt_cells button)
{
    return tap(play, button, true);
}
