// The commands that ask about a board.
#include "firmware/serial/board_commands.h"

#include "core/best.h"
#include "core/example.h"
#include "core/fix.h"
#include "core/path.h"
#include "core/why.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/commands.h"
#include "firmware/serial/forms.h"
#include "firmware/serial/session.h"

static void fill_yes_or_no(bool truth)
{
    fill_nth(TTT_TEXT("no\0yes\0"), truth);
}

static void begin_reply(ttt_text fields)
{
    say(TTT_TEXT("ok board=% "));
    fill_board(session.board);
    say(fields);
}

void run_check(struct arguments arguments)
{
    (void)arguments;
    ttt_state state = session_state();
    begin_reply(TTT_TEXT("reachable=% final=% state=%\n"));
    fill_yes_or_no(ttt_is_reachable(state));
    fill_yes_or_no(ttt_is_final(state));
    fill_text(ttt_state_name(state));
}

void note_why(void)
{
    ttt_draw(notes_put, session.board, ttt_deciding_cells(session.board, session_first()));
    ttt_explain(notes_put, session.board, session_first());
    notes_put('\n');
}

void run_why(struct arguments arguments)
{
    if (!arguments.given && panel_play()->quiz.open)
        note(TTT_TEXT("Answer the quiz first. This is the board last seen:\n"));
    note_why();
    begin_reply(TTT_TEXT("state=% cells=%\n"));
    fill_text(ttt_state_name(session_state()));
    fill_cells(ttt_deciding_cells(session.board, session_first()));
}

void fill_path(ttt_board board, ttt_first first)
{
    uint8_t moves[TTT_CELL_COUNT];
    uint8_t count = ttt_path(board, first, moves);
    for (uint8_t i = 0; i < count; i++) {
        if (i)
            fill_put(',');
        fill_put((char)('0' + moves[i]));
    }
    if (count)
        fill_end();
    else
        fill_cells(0);
}

void run_path(struct arguments arguments)
{
    (void)arguments;
    begin_reply(TTT_TEXT("orders=% moves=%\n"));
    fill_number(ttt_orders(session.board, session_first()));
    fill_path(session.board, session_first());
}

void run_fix(struct arguments arguments)
{
    (void)arguments;
    ttt_board fixed = ttt_fix(session.board, session_first());
    begin_reply(TTT_TEXT("edits=% fixed=%\n"));
    fill_number(ttt_count(ttt_differences(session.board, fixed)));
    fill_board(fixed);
}

void run_best(struct arguments arguments)
{
    (void)arguments;
    ttt_outlook outlook = ttt_best(session.board, session_first());
    begin_reply(TTT_TEXT("result=% plies=% moves=%\n"));
    fill_text(ttt_state_name(outlook.result));
    fill_number(outlook.plies);
    fill_cells(outlook.moves);
}

void run_example(struct arguments arguments)
{
    ttt_random *random = panel_random();
    ttt_state state =
        arguments.given ? arguments.choice : ttt_random_below(random, TTT_STATE_COUNT);
    session_see(ttt_example(random, state, session.first));
    run_check(arguments);
}
