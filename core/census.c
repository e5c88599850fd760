// Counts all boards and games, and checks the fast rule against a search on the way.
#include "census.h"

#include "lines.h"
#include "path.h"
#include "rules.h"

// Searches backwards for a legal game: a move can be taken back if the game was not over before it.
// This looks at the lines themselves, so it shares no table with ttt_judge.
static bool can_take_back(ttt_cells moved_last, ttt_cells other)
{
    if (!moved_last)
        return true;
    if (ttt_cells_in_lines(other))
        return false;
    for (ttt_cells moves = moved_last; moves; moves = ttt_without_first(moves)) {
        ttt_cells before = moved_last ^ ttt_first_cell(moves);
        if (!ttt_cells_in_lines(before) && can_take_back(other, before))
            return true;
    }
    return false; // never run: two lines with no cell in common take six marks
}

static bool has_legal_game(ttt_board board)
{
    uint8_t x = ttt_count(board.x);
    uint8_t o = ttt_count(board.o);
    if (x == o)
        return can_take_back(board.o, board.x);
    return x == o + 1 && can_take_back(board.x, board.o);
}

// Swaps the top and bottom rows.
static ttt_cells flip(ttt_cells cells)
{
    return (ttt_cells)((cells & 0070) | (cells & 0007) << 6 | (cells & 0700) >> 6);
}

// Swaps rows with columns.
static ttt_cells transpose(ttt_cells cells)
{
    return (ttt_cells)((cells & 0421) | (cells & 0042) << 2 | (cells & 0210) >> 2 |
                       (cells & 0004) << 4 | (cells & 0100) >> 4);
}

// Of the boards that look alike, only the least one counts. Flipping and transposing in turn
// passes through all eight views.
static bool is_least_view(ttt_board board)
{
    ttt_board view = board;
    for (uint8_t i = 1; i < 8; i++) {
        ttt_cells (*change)(ttt_cells) = i % 2 ? flip : transpose;
        view = (ttt_board){change(view.x), change(view.o)};
        if (view.x < board.x || (view.x == board.x && view.o < board.o))
            return false;
    }
    return true;
}

bool ttt_census_step(ttt_census *census)
{
    ttt_board board = census->next;
    ttt_state state = ttt_judge(board);

    census->boards++;
    if (ttt_is_reachable(state) != has_legal_game(board))
        census->mismatches++;
    if (ttt_is_reachable(state)) {
        census->reachable++;
        if (is_least_view(board))
            census->distinct++;
    }
    if (state == TTT_X_WON)
        census->x_won++;
    if (state == TTT_O_WON)
        census->o_won++;
    if (state == TTT_DRAW)
        census->draw++;
    if (ttt_is_final(state))
        census->games += ttt_orders(board, TTT_FIRST_X);
    return ttt_next_board(&census->next);
}
