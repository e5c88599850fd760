// The reason for each state, in words that a twelve-year-old follows.
#include "why.h"

#include "lines.h"

// The sentences speak of the side that started and the side that followed, so one set of them
// serves whoever was first.
struct side {
    char name;
    ttt_cells marks;
};

ttt_cells ttt_deciding_cells(ttt_board board, ttt_first first)
{
    ttt_state state = ttt_judge_with(board, first);
    if (state == TTT_TOO_MANY_O)
        return board.o;
    if (state == TTT_TOO_MANY_X)
        return board.x;
    return ttt_cells_in_lines(board.x) | ttt_cells_in_lines(board.o);
}

void ttt_draw(ttt_put *put, ttt_board board, ttt_cells marked)
{
    const ttt_cells right_column = TTT_CELL(3) | TTT_CELL(6) | TTT_CELL(9);
    TTT_EACH_CELL (cell) {
        ttt_write(put, marked & cell ? TTT_TEXT(" [%c]") : TTT_TEXT("  %c "),
                  ttt_mark(board, cell));
        if (cell & right_column)
            put('\n');
    }
}

// "X has 3 marks and O has 2"
static void tell_counts(ttt_put *put, const struct side *one, const struct side *other)
{
    unsigned count = ttt_count(one->marks);
    ttt_write(put, TTT_TEXT("%c has %u %s and %c has %u"), one->name, count,
              count == 1 ? TTT_TEXT("mark") : TTT_TEXT("marks"), other->name,
              (unsigned)ttt_count(other->marks));
}

// "X completed the top row and the left column"
static void tell_lines(ttt_put *put, const struct side *side)
{
    ttt_text joint = TTT_TEXT(" completed");
    put(side->name);
    for (uint8_t i = 0; i < TTT_LINE_COUNT; i++) {
        if (ttt_line(i) & ~side->marks)
            continue;
        ttt_write(put, TTT_TEXT("%s the %s"), joint, ttt_line_name(i));
        joint = TTT_TEXT(" and");
    }
}

static void tell_late_move(ttt_put *put, const struct side *winner, const struct side *loser)
{
    unsigned count = ttt_count(winner->marks);
    tell_lines(put, winner);
    ttt_write(put, TTT_TEXT(", which ends the game. But "));
    if (count == ttt_count(loser->marks))
        ttt_write(put, TTT_TEXT("%c has as many marks as %c (%u each)"), loser->name, winner->name,
                  count);
    else
        tell_counts(put, loser, winner);
    ttt_write(put, TTT_TEXT(", so %c moved after that."), loser->name);
}

static void tell_win(ttt_put *put, const struct side *winner, const struct side *loser)
{
    tell_lines(put, winner);
    ttt_write(put, TTT_TEXT(" and won. "));
    tell_counts(put, winner, loser);
    ttt_write(put, TTT_TEXT(", so %c moved last, as the winner must."), winner->name);

    ttt_cells last_moves = ttt_last_moves(winner->marks);
    if (ttt_count(last_moves) == 1)
        ttt_write(
            put, TTT_TEXT(" This double win is legal: one move, in cell %l, completed both lines."),
            last_moves);
}

static void tell_turn(ttt_put *put, const struct side *mover, const struct side *other)
{
    tell_counts(put, other, mover);
    ttt_write(put,
              TTT_TEXT(", and nobody has a line, so it is %c's turn. "
                       "This board can occur, but it is not the end of a game."),
              mover->name);
}

void ttt_explain(ttt_put *put, ttt_board board, ttt_first first)
{
    bool swapped = ttt_o_started(board, first);
    if (swapped)
        board = ttt_swap_sides(board);
    struct side starter = {swapped ? 'O' : 'X', board.x};
    struct side follower = {swapped ? 'X' : 'O', board.o};

    switch (ttt_judge(board)) {
    case TTT_TOO_MANY_O:
        tell_counts(put, &follower, &starter);
        ttt_write(put, TTT_TEXT(". But %c starts, so %c can never have more marks."), starter.name,
                  follower.name);
        break;
    case TTT_TOO_MANY_X:
        tell_counts(put, &starter, &follower);
        ttt_write(put, TTT_TEXT(". But they take turns, so %c can never be more than one ahead."),
                  starter.name);
        break;
    case TTT_BOTH_WON:
        tell_lines(put, &starter);
        ttt_write(put, TTT_TEXT(" and "));
        tell_lines(put, &follower);
        ttt_write(put,
                  TTT_TEXT(". But the first line ends the game, so they can't both have one."));
        break;
    case TTT_O_MOVED_AFTER_X_WON:
        tell_late_move(put, &starter, &follower);
        break;
    case TTT_X_MOVED_AFTER_O_WON:
        tell_late_move(put, &follower, &starter);
        break;
    case TTT_X_WON:
        tell_win(put, &starter, &follower);
        break;
    case TTT_O_WON:
        tell_win(put, &follower, &starter);
        break;
    case TTT_DRAW:
        tell_counts(put, &starter, &follower);
        ttt_write(put, TTT_TEXT(". The board is full and nobody has a line, so it is a draw."));
        break;
    case TTT_X_TO_MOVE:
        tell_turn(put, &starter, &follower);
        break;
    case TTT_O_TO_MOVE:
        tell_turn(put, &follower, &starter);
        break;
    }
}
