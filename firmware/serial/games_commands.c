// Perfect play.
#include "core/best.h"
#include "firmware/serial/console.h"
#include "firmware/serial/explain.h"
#include "firmware/serial/handlers.h"

void run_best(struct arguments arguments)
{
    (void)arguments;
    ttt_outlook outlook = ttt_best(session.board, session.started);
    if (console_has_time())
        explain_best(&outlook);
    reply_begin_with_board();
    print("result=%s plies=%s moves=%s\n", ttt_state_name(outlook.result), outlook.plies,
          CELLS(outlook.moves));
}
