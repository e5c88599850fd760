// The commands that look into the learner, and train it.
#include "firmware/panel/panel.h"
#include "firmware/serial/console.h"
#include "firmware/serial/explain.h"
#include "firmware/serial/handlers.h"

#define GAMES_PER_REPORT 20

static struct training {
    uint16_t played, games;
    uint16_t results[OUTCOME_COUNT]; // the learner's
    uint8_t unreported;
    ttt_opponent opponent;
} training;

void run_beads(struct arguments arguments)
{
    (void)arguments;
    uint8_t beads[TTT_CELL_COUNT];
    ttt_cells moves = ttt_count_beads(storage_learner(), session.board, beads);
    if (console_has_time())
        explain_beads(session.board, beads);
    reply_begin_with_board();
    print("moves=%s beads=", CELLS(moves));
    print_list(moves, beads, 0);
    print("\n");
}

static void report_progress(void)
{
    training.unreported = 0;
    if (session.watch)
        print("! train games=%s of=%s opponent=%s", training.played, training.games,
              NTH_OF(opponent_names, training.opponent));
    else
        print("# After %s games:", training.played);
    reply_print_results(training.results);
}

static bool reply_once_trained(void)
{
    if (storage_step())
        return true;
    print("ok games=%s", training.games);
    reply_print_results(training.results);
    return false;
}

static bool train(void)
{
    ttt_state result = ttt_train_against(storage_learner(), training.opponent, panel_random());
    training.results[outcome_for_x(result)]++;
    training.played++;
    if (session_is_interrupted())
        training.games = training.played; // so that the last report looks like any other's last
    bool done = training.played == training.games;
    if (done || ++training.unreported == GAMES_PER_REPORT)
        report_progress();
    if (done) {
        storage_hold_learner(false);
        session.job = reply_once_trained;
    }
    return true;
}

void run_train(struct arguments arguments)
{
    training = (struct training){.games = arguments.number, .opponent = arguments.choice};
    storage_hold_learner(true);
    session.job = train;
}

static bool reply_once_forgotten(void)
{
    if (storage_step())
        return true;
    print("ok\n");
    return false;
}

void run_forget(struct arguments arguments)
{
    (void)arguments;
    storage_forget_learner();
    if (session.watch)
        print("! forget\n");
    session.job = reply_once_forgotten;
}
