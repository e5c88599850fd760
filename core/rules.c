// The rules. All that matters about a side is how many marks it has and whether they make a line,
// and one table look-up gives both.
#include "rules.h"

#include "lines.h"
#include "table.h"
#include "text.h"

// A side's summary is the sum of these.
enum {
    HAS_LINE = 1,
    HAS_FIVE = 4,
    ONE_MARK = 8,
};

#define OR_COMPLETES(line, name, marks) | (((marks) & (line)) == (line))
#define SUMMARY(marks)                                                                             \
    (__builtin_popcount(marks) * ONE_MARK + (__builtin_popcount(marks) == 5) * HAS_FIVE +          \
     (0 TTT_LINES(OR_COMPLETES, marks)) * HAS_LINE)

static const TTT_FLASH uint8_t summaries[] = {TTT_TABLE(SUMMARY)};

// With the counts in order, X's summary less O's leaves just these. For XXXOO.... that is
// (3 * ONE_MARK + HAS_LINE) - 2 * ONE_MARK, or X_MOVED_LAST | X_LINE. If X has five marks and is
// one ahead, the board is full. With wrong counts the difference is negative, or beyond the table.
enum {
    X_LINE = HAS_LINE,
    O_LINE = 2,
    FULL = HAS_FIVE,
    O_MOVED_LAST = 0,
    X_MOVED_LAST = ONE_MARK,
};

static const TTT_FLASH ttt_state states[2 * ONE_MARK] = {
    [O_MOVED_LAST] = TTT_X_TO_MOVE,
    [O_MOVED_LAST | O_LINE] = TTT_O_WON,
    [O_MOVED_LAST | X_LINE] = TTT_O_MOVED_AFTER_X_WON,
    [O_MOVED_LAST | X_LINE | O_LINE] = TTT_BOTH_WON,

    [X_MOVED_LAST] = TTT_O_TO_MOVE,
    [X_MOVED_LAST | X_LINE] = TTT_X_WON,
    [X_MOVED_LAST | O_LINE] = TTT_X_MOVED_AFTER_O_WON,
    [X_MOVED_LAST | X_LINE | O_LINE] = TTT_BOTH_WON,

    [X_MOVED_LAST | FULL] = TTT_DRAW,
    [X_MOVED_LAST | FULL | X_LINE] = TTT_X_WON,
    [X_MOVED_LAST | FULL | O_LINE] = TTT_X_MOVED_AFTER_O_WON,
    [X_MOVED_LAST | FULL | X_LINE | O_LINE] = TTT_BOTH_WON,
};

// Never inlined, so that the image runs the very code that the benchmark times.
__attribute__((noinline)) ttt_state ttt_judge(ttt_board board)
{
    uint8_t o = summaries[board.o & TTT_ALL_CELLS];
    uint8_t facts = summaries[board.x & TTT_ALL_CELLS] - o;
    if (o & HAS_LINE)
        facts += HAS_LINE + O_LINE; // O's line was subtracted, and gets a bit of its own instead

    if (facts < sizeof states)
        return states[facts];
    return (int8_t)facts < 0 ? TTT_TOO_MANY_O : TTT_TOO_MANY_X;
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
    // The summaries compare as the counts do, once their lines are made alike.
    return (x | HAS_LINE) == (o | HAS_LINE) ? x & HAS_LINE : o > x;
}

// With ttt_o_started inlined, the board stays in its registers and none need be saved.
__attribute__((flatten)) ttt_state ttt_judge_with(ttt_board board, ttt_first first)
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
