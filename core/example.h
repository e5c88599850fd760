// Random boards in a chosen state.
#ifndef TTT_EXAMPLE_H
#define TTT_EXAMPLE_H

#include "random.h"
#include "rules.h"

TTT_BEGIN_C

// A board that has this state when `first` starts. Boards are not all equally likely.
ttt_board ttt_example(ttt_random *random, ttt_state state, ttt_first first);

// One short try at that, for a caller with other work to do. Returns whether `board` is an example.
bool ttt_try_example(ttt_random *random, ttt_state state, ttt_first first, ttt_board *board);

TTT_END_C

#endif
