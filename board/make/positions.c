// Writes core/position_table.h, by solving the game.
#include <stdio.h>

#include "core/positions.h"
#include "core/rules.h"
#include "core/symmetry.h"

#define PER_LINE 13

// X is to move. Returns how many plies perfect play lasts: odd if X wins, even if it loses, and 0
// for a draw.
static int solve(ttt_board board)
{
    int quickest_win = 0;
    int slowest_loss = 0;
    bool can_draw = !ttt_empty_cells(board);
    TTT_EACH_CELL (cell) {
        if (!(ttt_empty_cells(board) & cell))
            continue;
        if (ttt_has_line(board.x | cell))
            return 1;
        int rest = solve((ttt_board){board.o, board.x | cell});
        if (!rest)
            can_draw = true;
        else if (rest % 2 && rest + 1 > slowest_loss)
            slowest_loss = rest + 1;
        else if (rest % 2 == 0 && (!quickest_win || rest + 1 < quickest_win))
            quickest_win = rest + 1;
    }
    return quickest_win || can_draw ? quickest_win : slowest_loss;
}

// Is it X's turn, whoever started?
static bool is_x_to_move(ttt_board board)
{
    return ttt_judge(board) == TTT_X_TO_MOVE || ttt_judge_with(board, TTT_FIRST_O) == TTT_X_TO_MOVE;
}

static bool belongs(ttt_board board, ttt_group group)
{
    if (group >= TTT_FIRST_TURN)
        return ttt_judge(board) == TTT_X_TO_MOVE && ttt_count(board.x) == group - TTT_FIRST_TURN;
    return is_x_to_move(board) && solve(board) == TTT_SHORTEST_LISTED + (int)group;
}

// Returns how many there are.
static unsigned write_group(ttt_group group)
{
    bool members[TTT_BOARD_COUNT] = {false};
    ttt_board board = {0, 0};
    do {
        ttt_board canonical = board;
        if (ttt_canonicalize(&canonical) == 0)
            members[ttt_board_index(board)] = belongs(board, group);
    } while (ttt_next_board(&board));

    unsigned count = 0;
    for (unsigned index = 0; index < TTT_BOARD_COUNT; index++)
        if (members[index])
            printf("%s%5u,", count++ % PER_LINE ? " " : "\n    ", index);
    return count;
}

int main(void)
{
    printf("// Written by `make tables`; don't edit. positions.h says what it holds.\n"
           "// clang-format off\n"
           "static const TTT_FLASH uint16_t positions[] = {");
    unsigned starts[TTT_GROUP_COUNT + 1] = {0};
    for (ttt_group group = 0; group < TTT_GROUP_COUNT; group++) {
        printf("\n    // group %u", group);
        starts[group + 1] = starts[group] + write_group(group);
    }

    printf("\n};\n\nstatic const TTT_FLASH uint16_t group_starts[] = {0");
    for (unsigned group = 1; group <= TTT_GROUP_COUNT; group++)
        printf(", %u", starts[group]);
    printf("};\n// clang-format on\n");
    return ferror(stdout) || fclose(stdout);
}
