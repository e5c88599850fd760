// The learner's moves and rewards, for watchers and for the console.
#include "firmware/serial/learner_events.h"

#include "firmware/serial/console.h"
#include "firmware/serial/explain.h"
#include "firmware/serial/print.h"
#include "firmware/serial/session.h"

// The box as it was when the bead was drawn, though a winning move has had its reward since.
void learner_report_bead(const struct news *news)
{
    uint8_t beads[TTT_CELL_COUNT];
    ttt_cells moves = ttt_count_beads(storage_learner(), news->box, beads);
    beads[ttt_cell_number(news->bead) - 1] = news->beads_like_it;
    if (session.watch) {
        print("! bead board=%s moves=%s beads=", news->box, CELLS(moves));
        print_list(moves, beads, 0);
        print(" drawn=%s\n", CELLS(news->bead));
    }
    if (console_has_time()) {
        print("# The learner opens a box.\n"); // a sentence comes first; see console_story.c
        explain_beads(news->box, beads);
    }
}

void learner_report_reward(enum outcome learners)
{
    int8_t beads = TTT_DRAW_BEADS;
    if (learners == OUTCOME_WON)
        beads = TTT_WIN_BEADS;
    if (learners == OUTCOME_LOST)
        beads = TTT_LOSS_BEADS;
    if (session.watch)
        print("! reward result=%s beads=%s\n", NTH("won\0drawn\0lost", learners), beads);
    if (console_has_time())
        print("# Beads for each move that the learner drew: %s\n", beads);
}
