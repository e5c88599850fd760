// The commands that look at the tree of games.
#include "core/census.h"
#include "core/games.h"
#include "firmware/serial/console.h"
#include "firmware/serial/explain.h"
#include "firmware/serial/handlers.h"

#define BOARDS_PER_NOTE 4096
#define ANY_MARKS       UINT8_MAX

// Only one job runs at a time.
static union {
    ttt_games games;
    struct {
        ttt_census census;
        uint8_t marks;
    };
} count;

void run_moves(struct arguments arguments)
{
    (void)arguments;
    uint8_t results[TTT_CELL_COUNT];
    uint8_t plies[TTT_CELL_COUNT];
    ttt_cells moves = 0;
    uint8_t i = 0;
    TTT_EACH_CELL (cell) {
        ttt_outlook outlook = ttt_best_among(session.board, session.started, cell);
        moves |= outlook.moves;
        results[i] = outlook.result;
        plies[i++] = outlook.plies;
    }

    if (console_has_time())
        explain_moves(results, plies);
    reply_begin_with_board();
    print("moves=%s results=", CELLS(moves));
    print_list(moves, results, ttt_state_names);
    print(" plies=");
    print_list(moves, plies, 0);
    print_line_end();
}

static uint32_t sum_of(const uint32_t *endings)
{
    uint32_t sum = 0;
    for (uint8_t left = TTT_ENDING_COUNT; left; left--)
        sum += *endings++;
    return sum;
}

// Finishes a field with the sum of the endings, and gives each one a field of its own.
static void print_endings(const uint32_t *endings)
{
    print("%s", sum_of(endings));
    for (ttt_state state = TTT_X_WON; ttt_is_final(state); state++)
        print(" %s=%s", ttt_state_name(state), *endings++);
}

static bool count_games(void)
{
    if (ttt_games_step(&count.games))
        return true;

    reply_begin_with_board();
    print("games=");
    print_endings(count.games.endings);
    print_line_end();
    return false;
}

void run_games(struct arguments arguments)
{
    (void)arguments;
    ttt_games_start(&count.games, session.board, session.started);
    session.job = count_games;
}

static bool count_boards(void)
{
    ttt_census *census = &count.census;
    if (count.marks == ANY_MARKS && census->boards % BOARDS_PER_NOTE == 0)
        print("# Counted %s of 19683 boards\n", census->boards);
    bool wanted =
        count.marks == ANY_MARKS || ttt_count(census->next.x | census->next.o) == count.marks;
    if (wanted ? ttt_census_step(census) : ttt_next_board(&census->next))
        return true;

    uint32_t endings[TTT_ENDING_COUNT] = {census->x_won, census->o_won, census->draw};
    print("ok boards=%s reachable=%s final=", census->boards, census->reachable);
    print_endings(endings);
    print(" distinct=%s games=%s mismatches=%s\n", census->distinct, census->games,
          census->mismatches);
    return false;
}

void run_census(struct arguments arguments)
{
    count.census = (ttt_census){0};
    count.marks = arguments.given ? (uint8_t)arguments.number : ANY_MARKS;
    session.job = count_boards;
}
