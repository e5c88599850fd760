// The rules. All that matters about a side is how many marks it has and whether they make a line,
// and one table look-up gives both.
#include "rules.h"

#include "lines.h"
#include "table.h"
#include "text.h"

// An entry of the table is ONE_MARK for each mark, plus HAS_LINE.
enum {
    HAS_LINE = 1,
    ONE_MARK = 2,
};

#define OR_COMPLETES(line, name, marks) | (((marks) & (line)) == (line))
#define SUMMARY(marks)                                                                             \
    (__builtin_popcount(marks) * ONE_MARK + (0 TTT_LINES(OR_COMPLETES, marks)) * HAS_LINE)

static const TTT_FLASH uint8_t summaries[] = {TTT_TABLE(SUMMARY)};

// Never inlined, so that the image runs the very code that the benchmark times.
__attribute__((noinline)) ttt_state ttt_judge(ttt_board board)
{
    uint8_t x = summaries[board.x & TTT_ALL_CELLS];
    uint8_t o = summaries[board.o & TTT_ALL_CELLS];
    int8_t lead = (int8_t)((x & ~HAS_LINE) - (o & ~HAS_LINE));

    if (lead == ONE_MARK) { // X moved last
        if (o & HAS_LINE)
            return x & HAS_LINE ? TTT_BOTH_WON : TTT_X_MOVED_AFTER_O_WON;
        if (x & HAS_LINE)
            return TTT_X_WON;
        return x == 5 * ONE_MARK ? TTT_DRAW : TTT_O_TO_MOVE;
    }
    if (lead == 0) { // O moved last, or nobody has moved
        if (x & HAS_LINE)
            return o & HAS_LINE ? TTT_BOTH_WON : TTT_O_MOVED_AFTER_X_WON;
        return o & HAS_LINE ? TTT_O_WON : TTT_X_TO_MOVE;
    }
    return lead < 0 ? TTT_TOO_MANY_O : TTT_TOO_MANY_X;
}

bool ttt_has_line(ttt_cells marks)
{
    return summaries[marks & TTT_ALL_CELLS] & HAS_LINE;
}

bool ttt_o_started(ttt_board board, ttt_first first)
{
    if (first != TTT_FIRST_ANY)
        return first == TTT_FIRST_O;
    uint8_t x = summaries[board.x & TTT_ALL_CELLS];
    uint8_t o = summaries[board.o & TTT_ALL_CELLS];
    return x / ONE_MARK == o / ONE_MARK ? x & HAS_LINE : o > x;
}

ttt_state ttt_judge_with(ttt_board board, ttt_first first)
{
    static const TTT_FLASH ttt_state mirrored[TTT_STATE_COUNT] = {
        [TTT_TOO_MANY_O] = TTT_TOO_MANY_X,
        [TTT_TOO_MANY_X] = TTT_TOO_MANY_O,
        [TTT_BOTH_WON] = TTT_BOTH_WON,
        [TTT_O_MOVED_AFTER_X_WON] = TTT_X_MOVED_AFTER_O_WON,
        [TTT_X_MOVED_AFTER_O_WON] = TTT_O_MOVED_AFTER_X_WON,
        [TTT_X_WON] = TTT_O_WON,
        [TTT_O_WON] = TTT_X_WON,
        [TTT_DRAW] = TTT_DRAW,
        [TTT_X_TO_MOVE] = TTT_O_TO_MOVE,
        [TTT_O_TO_MOVE] = TTT_X_TO_MOVE,
    };
    if (ttt_o_started(board, first))
        return mirrored[ttt_judge(ttt_swap_sides(board))];
    return ttt_judge(board);
}

const TTT_FLASH char ttt_state_names[] = "too-many-o\0too-many-x\0both-won\0"
                                         "o-moved-after-x-won\0x-moved-after-o-won\0"
                                         "x-won\0o-won\0draw\0x-to-move\0o-to-move\0";

ttt_text ttt_state_name(ttt_state state)
{
    return ttt_nth_text(ttt_state_names, state);
}
