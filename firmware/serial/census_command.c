// The `census` command.
#include "firmware/serial/census_command.h"

#include "core/census.h"
#include "firmware/out_of_line.h"
#include "firmware/serial/commands.h"
#include "firmware/serial/output.h"

#define BOARDS_PER_NOTE 4096

static ttt_census census;
static bool running;

void run_census(struct arguments arguments)
{
    (void)arguments;
    census = (ttt_census){0};
    running = true;
}

void census_stop(void)
{
    running = false;
}

bool census_is_running(void)
{
    return running;
}

OUT_OF_LINE void census_step(void)
{
    if (census.boards % BOARDS_PER_NOTE == 0)
        note(TTT_TEXT("Counted %u of %u boards\n"), census.boards, TTT_BOARD_COUNT);
    running = ttt_census_step(&census);
    if (!running)
        output(TTT_TEXT("ok boards=%u reachable=%u final=%u x-won=%u o-won=%u draw=%u "
                        "distinct=%u games=%U mismatches=%u\n"),
               census.boards, census.reachable, census.x_won + census.o_won + census.draw,
               census.x_won, census.o_won, census.draw, census.distinct, census.games,
               census.mismatches);
}
