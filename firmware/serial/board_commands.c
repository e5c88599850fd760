// The commands that ask about a board.
#include "core/fix.h"
#include "core/path.h"
#include "core/why.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/console.h"
#include "firmware/serial/explain.h"
#include "firmware/serial/handlers.h"

static struct nth_text yes_or_no(bool truth)
{
    return NTH("no\0yes", truth);
}

void run_check(struct arguments arguments)
{
    (void)arguments;
    ttt_state state = session_state();
    reply_begin_with_board();
    print("reachable=%s final=%s state=%s\n", yes_or_no(ttt_is_reachable(state)),
          yes_or_no(ttt_is_final(state)), ttt_state_name(state));
}

void run_why(struct arguments arguments)
{
    if (!arguments.given && panel_play()->asking)
        print("# Answer the quiz first. This is the board last seen:\n");
    explain_verdict();
    reply_begin_with_board();
    print("state=%s cells=%s\n", ttt_state_name(session_state()),
          CELLS(ttt_deciding_cells(session.board, session.started)));
}

void run_path(struct arguments arguments)
{
    (void)arguments;
    if (console_has_time())
        explain_path();
    reply_begin_with_board();
    print("orders=%s moves=", ttt_orders(session.board, session.started));
    reply_print_moves(session.board, session.started);
    print_line_end();
}

void run_fix(struct arguments arguments)
{
    (void)arguments;
    ttt_board fixed = ttt_fix(session.board, session.started);
    if (console_has_time())
        explain_fix(fixed);
    reply_begin_with_board();
    print("edits=%s fixed=%s\n", ttt_count(ttt_differences(session.board, fixed)), fixed);
}
