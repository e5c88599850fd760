// Mirroring and transposing in turn passes through all eight views, and comes back to the first.
#include "symmetry.h"

#include "flash.h"

// The cells by their numbers:  1 2 3
//                              4 5 6
//                              7 8 9
#define C(number) TTT_CELL(number)

// Each cell of `firsts` trades places with the one whose number is `distance` higher. Only where
// the two differ does anything change, and then both do.
__attribute__((always_inline)) static inline ttt_cells swap(ttt_cells cells, uint8_t firsts,
                                                            uint8_t distance)
{
    uint8_t differing = (uint8_t)(cells ^ cells >> distance) & firsts;
    return cells ^ (ttt_cells)(differing * (1U + (1U << distance)));
}

static ttt_cells next_view(ttt_cells cells, uint8_t view)
{
    if (view % 2 == 0)
        return swap(cells, C(1) | C(4) | C(7), 2); // the left column with the right one

    // Rows become columns: 2 trades with 4, 6 with 8, and 3 with 7.
    return swap(swap(cells, C(2) | C(6), 2), C(3), 4);
}

static ttt_board next_board_view(ttt_board board, uint8_t view)
{
    return (ttt_board){next_view(board.x, view), next_view(board.o, view)};
}

ttt_cells ttt_to_view(ttt_cells cells, uint8_t view)
{
    for (uint8_t i = 0; i < view; i++)
        cells = next_view(cells, i);
    return cells;
}

ttt_cells ttt_from_view(ttt_cells cells, uint8_t view)
{
    while (view--)
        cells = next_view(cells, view); // each step is its own inverse
    return cells;
}

uint8_t ttt_canonicalize(ttt_board *board)
{
    ttt_board seen = *board;
    uint8_t least = 0;
    for (uint8_t view = 1; view < TTT_VIEW_COUNT; view++) {
        seen = next_board_view(seen, view - 1);
        if (seen.x < board->x || (seen.x == board->x && seen.o < board->o)) {
            *board = seen;
            least = view;
        }
    }
    return least;
}

// Has a bit for each view in which the board looks the same, with view 0 lowest.
static uint8_t symmetries_of(ttt_board board)
{
    ttt_board seen = board;
    uint8_t views = 0;
    for (uint8_t view = TTT_VIEW_COUNT; view--;) {
        seen = next_board_view(seen, view);
        views = (uint8_t)(views << 1 | !ttt_differences(seen, board));
    }
    return views;
}

ttt_cells ttt_alike_cells(ttt_board board, ttt_cells cell)
{
    ttt_cells alike = 0;
    for (uint8_t views = symmetries_of(board), view = 0; views; views >>= 1, view++) {
        if (views & 1)
            alike |= cell;
        cell = next_view(cell, view);
    }
    return alike;
}

ttt_cells ttt_distinct_moves(ttt_board board)
{
    // The cells that each view moves to a lower one.
    static const TTT_FLASH ttt_cells lowered[TTT_VIEW_COUNT] = {
        0,                         // as it is
        C(3) | C(6) | C(9),        // mirrored left to right
        C(3) | C(6) | C(8) | C(9), // turned to the left
        C(6) | C(8) | C(9),        // mirrored in the diagonal from 3 to 7
        C(6) | C(7) | C(8) | C(9), // turned upside down
        C(7) | C(8) | C(9),        // mirrored top to bottom
        C(4) | C(7) | C(8) | C(9), // turned to the right
        C(4) | C(7) | C(8),        // mirrored in the diagonal from 1 to 9
    };
    ttt_cells moves = ttt_empty_cells(board);
    const TTT_FLASH ttt_cells *cells = lowered;
    for (uint8_t views = symmetries_of(board); views; views >>= 1, cells++)
        if (views & 1)
            moves &= (ttt_cells) ~*cells;
    return moves;
}
