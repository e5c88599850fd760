// The quick set is the simplest board of each kind. Two boards are of one kind if no likely mistake
// tells them apart.
#include "board/formats/contests/test_set.h"

#include "core/lines.h"

#define MOST_KINDS 200
#define FAR_AHEAD  3 // a lead from which on all are alike

static uint32_t kind_of(ttt_board board)
{
    ttt_state state = ttt_judge(board);
    ttt_cells empty = ttt_empty_cells(board);
    int lead = ttt_count(board.x) - ttt_count(board.o);
    uint32_t detail = 0;
    if (state == TTT_DRAW) {
        detail = board.x;
    } else if (ttt_is_in_play(state)) {
        // Any cell may be overlooked in the search for an empty one.
        detail = count_marks(board) << TTT_CELL_COUNT | ttt_first_cell(empty);
    } else if (state == TTT_TOO_MANY_O || state == TTT_TOO_MANY_X) {
        // The counts may go unchecked once there is a line, or the board is full.
        detail = (uint32_t)ttt_has_line(board.x) << 1 | ttt_has_line(board.o);
        lead = lead > FAR_AHEAD ? FAR_AHEAD : lead;
        lead = lead < -FAR_AHEAD ? -FAR_AHEAD : lead;
    } else {
        // Any line may be forgotten for either side, and any pair of them refused.
        detail = (uint32_t)ttt_cells_in_lines(board.x) << TTT_CELL_COUNT;
        detail |= ttt_cells_in_lines(board.o);
    }
    return detail << 8 | (uint32_t)state << 4 | (uint32_t)(lead + FAR_AHEAD) << 1 | !empty;
}

static void choose_quick(struct test_set *set)
{
    uint32_t kinds[MOST_KINDS];
    ttt_board board = {0};
    for (unsigned marks = 0; marks <= TTT_CELL_COUNT; marks++) {
        do {
            if (count_marks(board) != marks)
                continue;
            uint32_t kind = kind_of(board);
            unsigned i = 0;
            while (i < set->count && kinds[i] != kind)
                i++;
            if (i == set->count && i < MOST_KINDS) {
                kinds[i] = kind;
                bool swap = set->problem->first == TTT_FIRST_O;
                set->boards[set->count++] = swap ? ttt_swap_sides(board) : board;
            }
        } while (ttt_next_board(&board));
    }
}

void test_set_choose(struct test_set *set, const struct problem *problem, bool quick)
{
    set->problem = problem;
    set->count = 0;
    if (quick) {
        choose_quick(set);
        return;
    }
    ttt_board board = {0};
    do
        set->boards[set->count++] = board;
    while (ttt_next_board(&board));
}

void test_set_sort(struct test_set *sorted, const struct test_set *set)
{
    sorted->problem = set->problem;
    sorted->count = 0;
    for (unsigned marks = 0; marks <= TTT_CELL_COUNT; marks++)
        for (unsigned i = 0; i < set->count; i++)
            if (count_marks(set->boards[i]) == marks)
                sorted->boards[sorted->count++] = set->boards[i];
}
