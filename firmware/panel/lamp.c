// Which lamp a board lights.
#include "firmware/panel/lamp.h"

enum lamp lamp_for(ttt_board board)
{
    ttt_state state = ttt_judge(board);
    if (!ttt_is_reachable(state))
        return LAMP_IMPOSSIBLE;
    return ttt_is_final(state) ? LAMP_FINAL : LAMP_IN_PLAY;
}
