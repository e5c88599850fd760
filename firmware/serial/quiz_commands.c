// Boards like those that the quiz asks about.
#include "core/example.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/handlers.h"

void run_example(struct arguments arguments)
{
    ttt_random *random = panel_random();
    ttt_state state =
        arguments.given ? arguments.choice : ttt_random_below(random, TTT_STATE_COUNT);
    session_see(ttt_example(random, state, session.first));
    run_check(arguments);
}
