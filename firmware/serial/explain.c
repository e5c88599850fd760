// Drawings and sentences for people.
#include "firmware/serial/explain.h"

#include "core/path.h"
#include "core/why.h"
#include "firmware/serial/print.h"
#include "firmware/serial/session.h"

#define CELL_WIDTH 4

// Each drawing leaves its note open for the sentence that follows.
static void draw(ttt_board board, ttt_cells marked)
{
    print("# ");
    ttt_draw(print_char, board, marked);
}

// Each cell has its mark, or the sign of its one of `results`, and then its number if that isn't 0.
static void draw_numbered(ttt_board board, const uint8_t *numbers, const uint8_t *results)
{
    print("# ");
    uint8_t column = 0;
    TTT_EACH_CELL (cell) {
        uint8_t number = *numbers++;
        char mark = ttt_mark(board, cell);
        if (mark == '.' && number)
            mark = (char)(results ? TTT_TEXT("xo=")[results[ttt_cell_number(cell) - 1] - TTT_X_WON]
                                  : ' ');
        print_pad(column += CELL_WIDTH);
        print_char(mark);
        if (number)
            print("%s", number);
        if (column == CELL_WIDTH * TTT_ROW_LENGTH) {
            print_char('\n');
            column = 0;
        }
    }
}

void explain_turn(ttt_board board)
{
    print("# ");
    uint8_t number = 0;
    TTT_EACH_CELL (cell) {
        char mark = ttt_mark(board, cell);
        number++;
        print("  %s ", (char)(mark == '.' ? '0' + number : mark));
        if (number % TTT_ROW_LENGTH == 0)
            print_char('\n');
    }
}

void explain_moves(const uint8_t *results, const uint8_t *plies)
{
    if (ttt_is_final(session_state())) {
        explain_verdict();
        return;
    }
    draw_numbered(session.board, plies, results);
    print("With perfect play, x3 is a win for X in 3 moves, and = is a draw.\n");
}

void explain_beads(ttt_board board, const uint8_t *beads)
{
    draw_numbered(board, beads, 0);
    print("The learner draws one of these beads, and plays that move.\n");
}

void explain_verdict(void)
{
    draw(session.board, ttt_deciding_cells(session.board, session.started));
    ttt_explain(print_char, session.board, session.started);
    print_line_end();
}

void explain_path(void)
{
    if (!ttt_is_reachable(session_state())) {
        explain_verdict();
        return;
    }
    uint8_t moves[TTT_CELL_COUNT];
    uint8_t turns[TTT_CELL_COUNT] = {0};
    for (uint8_t turn = ttt_path(session.board, session.started, moves); turn; turn--)
        turns[moves[turn - 1] - 1] = turn;
    draw_numbered(session.board, turns, 0);
    print("Each mark has its turn in one game that gets here.\n");
}

void explain_fix(ttt_board fixed)
{
    ttt_cells edits = ttt_differences(session.board, fixed);
    draw(fixed, edits);
    print("With %s, this board can occur.\n",
          NTH("no change\0the changes in brackets", edits != 0));
}

void explain_best(const ttt_outlook *outlook)
{
    if (!outlook->moves) {
        explain_verdict();
        return;
    }
    draw(session.board, outlook->moves);
    print("%s plays best in brackets. With perfect play, %s on move %s from here.\n",
          NTH("X\0O", session_state() == TTT_O_TO_MOVE),
          NTH("X wins\0O wins\0it is a draw", outlook->result - TTT_X_WON), outlook->plies);
}
