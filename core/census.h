// Counts all boards and games, with X first, one board a step.
#ifndef TTT_CENSUS_H
#define TTT_CENSUS_H

#include "board.h"

TTT_BEGIN_C

// Start from all zeros.
typedef struct {
    ttt_board next;
    uint16_t boards, reachable, x_won, o_won, draw;
    uint16_t distinct;   // reachable boards, up to turning and mirroring
    uint16_t mismatches; // boards on which ttt_judge and a search for a legal game disagree
    uint32_t games;
} ttt_census;

// Counts one more board. Returns false once that was the last.
bool ttt_census_step(ttt_census *census);

TTT_END_C

#endif
