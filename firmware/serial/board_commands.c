// The commands that ask about a board.
#include "firmware/serial/board_commands.h"

#include "core/best.h"
#include "core/example.h"
#include "core/fix.h"
#include "core/path.h"
#include "core/why.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/commands.h"
#include "firmware/serial/output.h"
#include "firmware/serial/session.h"

const TTT_FLASH char first_names[] = "x\0o\0any\0";

static ttt_text yes_or_no(bool truth)
{
    return truth ? TTT_TEXT("yes") : TTT_TEXT("no");
}

static void begin_reply(void)
{
    output(TTT_TEXT("ok board=%b "), session.board);
}

void run_check(struct arguments arguments)
{
    (void)arguments;
    ttt_state state = ttt_judge_with(session.board, session_first());
    begin_reply();
    output(TTT_TEXT("reachable=%s final=%s state=%s\n"), yes_or_no(ttt_is_reachable(state)),
           yes_or_no(ttt_is_final(state)), ttt_state_name(state));
}

void note_why(ttt_board board, ttt_first first)
{
    ttt_draw(note_put, board, ttt_deciding_cells(board, first));
    ttt_explain(note_put, board, first);
    note_put('\n');
}

void run_why(struct arguments arguments)
{
    (void)arguments;
    ttt_first first = session_first();
    note_why(session.board, first);
    begin_reply();
    output(TTT_TEXT("state=%s cells=%l\n"), ttt_state_name(ttt_judge_with(session.board, first)),
           ttt_deciding_cells(session.board, first));
}

void write_path(ttt_put *put, ttt_board board, ttt_first first)
{
    uint8_t moves[TTT_CELL_COUNT];
    uint8_t count = ttt_path(board, first, moves);
    if (!count)
        ttt_write(put, TTT_TEXT("none"));
    for (uint8_t i = 0; i < count; i++) {
        if (i)
            put(',');
        put((char)('0' + moves[i]));
    }
}

void run_path(struct arguments arguments)
{
    (void)arguments;
    begin_reply();
    output(TTT_TEXT("orders=%u moves="), ttt_orders(session.board, session_first()));
    write_path(output_put, session.board, session_first());
    output_put('\n');
}

void run_fix(struct arguments arguments)
{
    (void)arguments;
    ttt_board fixed = ttt_fix(session.board, session_first());
    begin_reply();
    output(TTT_TEXT("edits=%u fixed=%b\n"), ttt_count(ttt_differences(session.board, fixed)),
           fixed);
}

void run_best(struct arguments arguments)
{
    (void)arguments;
    ttt_outlook outlook = ttt_best(session.board, session_first());
    begin_reply();
    output(TTT_TEXT("result=%s plies=%u moves=%l\n"), ttt_state_name(outlook.result), outlook.plies,
           outlook.moves);
}

void run_example(struct arguments arguments)
{
    ttt_random *luck = panel_luck();
    ttt_state state = arguments.given ? arguments.choice : ttt_random_below(luck, TTT_STATE_COUNT);
    session_see(ttt_example(luck, state, session.first));
    run_check(arguments);
}

void run_first(struct arguments arguments)
{
    if (arguments.given)
        session.first = arguments.choice;
    output(TTT_TEXT("ok first=%s\n"), ttt_nth_text(first_names, session.first));
}
