// The `census` command.
#include "firmware/serial/census_command.h"

#include "core/census.h"
#include "firmware/out_of_line.h"
#include "firmware/serial/commands.h"
#include "firmware/serial/forms.h"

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
    if (census.boards % BOARDS_PER_NOTE == 0) {
        note(TTT_TEXT("Counted % of % boards\n"));
        fill_number(census.boards);
        fill_number(TTT_BOARD_COUNT);
    }
    running = ttt_census_step(&census);
    if (running)
        return;

    say(TTT_TEXT("ok boards=% reachable=% final=% x-won=% o-won=% draw=% distinct=% games=% "
                 "mismatches=%\n"));
    fill_number(census.boards);
    fill_number(census.reachable);
    fill_number((uint16_t)(census.x_won + census.o_won + census.draw));
    fill_number(census.x_won);
    fill_number(census.o_won);
    fill_number(census.draw);
    fill_number(census.distinct);
    fill_long_number(census.games);
    fill_number(census.mismatches);
}
