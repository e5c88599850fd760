// The nearest board that could really happen.
#ifndef TTT_FIX_H
#define TTT_FIX_H

#include "rules.h"

TTT_BEGIN_C

// A reachable board that differs from this one in the fewest cells. A reachable board is its own.
ttt_board ttt_fix(ttt_board board, ttt_first first);

TTT_END_C

#endif
