// The commands that work the panel.
#include "firmware/panel/panel.h"
#include "firmware/serial/handlers.h"
#include "firmware/serial/view.h"

void run_panel(struct arguments arguments)
{
    if (arguments.given) {
        panel_edit(session.board);
        session_see_on_panel(session.board);
    }
    view_reply();
}

void run_mode(struct arguments arguments)
{
    if (errors_require(mode_is_built(arguments.choice), mode_names, arguments.choice)) {
        if (arguments.given)
            panel_enter(arguments.choice, arguments.number);
        view_reply();
    }
}

void run_tap(struct arguments arguments)
{
    panel_tap(TTT_CELL(arguments.number));
    view_reply();
}

void run_hold(struct arguments arguments)
{
    panel_hold(TTT_CELL(arguments.number));
    view_reply();
}

void run_score(struct arguments arguments)
{
    (void)arguments;
    const struct play play = *panel_play();
    print("ok mode=%s", NTH_OF(mode_names, play.mode));
    if (mode_has_opponent(play.mode)) {
        print(" you=%s", NTH("x\0o", play.match.chip_is_x));
        reply_print_results(play.match.results);
    } else if (mode_is_quiz(play.mode)) {
        print(" seed=%s asked=%s score=%s round=%s\n", play.quiz.seed, play.quiz.asked,
              play.quiz.score, play.quiz.round_score);
    } else {
        print_line_end();
    }
}
