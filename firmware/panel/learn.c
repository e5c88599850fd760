// Finding the box takes one step, and drawing from it another.
#include "firmware/panel/learn.h"

#include "firmware/panel/learner_storage.h"

void learn_think(struct turn *turn, struct play *play)
{
    if (!turn->ms) {
        turn->has_box = ttt_find_box(&turn->box, play->board);
        turn->moves = turn->has_box ? 0 : ttt_empty_cells(play->board);
    } else if (!turn->moves) {
        ttt_lesson *lesson = &play->match.lesson;
        turn->moves = ttt_draw_bead(storage_learner(), &turn->box, lesson, &play->random);
        // The box may just have been refilled. A reset must not empty it again before its reward.
        if (lesson->last_count == 1)
            storage_save_learner();
    }
}
