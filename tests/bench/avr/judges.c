// A program for the chip that gives every board to ttt_judge and to three usual ways of doing its
// job. All return the same ten states, and get their input ready-made.
#include "core/lines.h"
#include "core/rules.h"

static inline __attribute__((always_inline)) ttt_state state_of(uint8_t x, uint8_t o, bool x_line,
                                                                bool o_line)
{
    if (o > x)
        return TTT_TOO_MANY_O;
    if (x > o + 1)
        return TTT_TOO_MANY_X;
    if (x_line && o_line)
        return TTT_BOTH_WON;
    if (x_line)
        return x == o ? TTT_O_MOVED_AFTER_X_WON : TTT_X_WON;
    if (o_line)
        return x == o ? TTT_O_WON : TTT_X_MOVED_AFTER_O_WON;
    if (x == o)
        return TTT_X_TO_MOVE;
    return x == 5 ? TTT_DRAW : TTT_O_TO_MOVE;
}

// Each leaves as soon as the counts are wrong, as a careful author would.
#define WRONG_COUNTS(x, o) ((uint8_t)((x) - (o)) > 1)

static inline __attribute__((always_inline)) uint8_t popcount(ttt_cells cells)
{
    return (uint8_t)__builtin_popcount(cells);
}

static ttt_state judge_characters(const char *cells)
{
    static const uint8_t lines[TTT_LINE_COUNT][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                                     {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    uint8_t x = 0;
    uint8_t o = 0;
    for (uint8_t i = 0; i < TTT_CELL_COUNT; i++) {
        if (cells[i] == 'X')
            x++;
        else if (cells[i] == 'O')
            o++;
    }
    bool x_line = false;
    bool o_line = false;
    for (uint8_t i = 0; i < TTT_LINE_COUNT && !WRONG_COUNTS(x, o); i++) {
        char mark = cells[lines[i][0]];
        if (mark != '.' && mark == cells[lines[i][1]] && mark == cells[lines[i][2]])
            *(mark == 'X' ? &x_line : &o_line) = true;
    }
    return state_of(x, o, x_line, o_line);
}

#define MASK(cells, name, unused) cells,

static ttt_state judge_masks(ttt_board board)
{
    static const ttt_cells masks[] = {TTT_LINES(MASK, )};
    uint8_t x = popcount(board.x);
    uint8_t o = popcount(board.o);
    if (WRONG_COUNTS(x, o))
        return state_of(x, o, false, false);
    bool x_line = false;
    bool o_line = false;
    for (const ttt_cells *mask = masks; mask < masks + TTT_LINE_COUNT; mask++) {
        if (!(*mask & ~board.x))
            x_line = true;
        if (!(*mask & ~board.o))
            o_line = true;
    }
    return state_of(x, o, x_line, o_line);
}

// In RAM and with a table for the bit, which is quicker than flash and a shift.
static uint8_t bitmap[64];
static const uint8_t bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};

static ttt_state judge_bitmap(ttt_board board)
{
    uint8_t x = popcount(board.x);
    uint8_t o = popcount(board.o);
    if (WRONG_COUNTS(x, o))
        return state_of(x, o, false, false);
    return state_of(x, o, bitmap[board.x >> 3] & bits[board.x & 7],
                    bitmap[board.o >> 3] & bits[board.o & 7]);
}

// Called through these, so that none is inlined or fitted to its one caller.
static ttt_state (*volatile const of_characters)(const char *) = judge_characters;
static ttt_state (*volatile const of_boards[])(ttt_board) = {judge_masks, judge_bitmap, ttt_judge};

int main(void)
{
    for (ttt_cells marks = 0; marks <= TTT_ALL_CELLS; marks++)
        if (ttt_has_line(marks))
            bitmap[marks >> 3] |= bits[marks & 7];

    for (ttt_board board = {0, 0};; ttt_next_board(&board)) {
        char cells[TTT_CELL_COUNT];
        for (uint8_t i = 0; i < TTT_CELL_COUNT; i++)
            cells[i] = ttt_mark(board, TTT_CELL(i + 1));
        of_characters(cells);
        for (uint8_t i = 0; i < 3; i++)
            of_boards[i](board);
    }
}
