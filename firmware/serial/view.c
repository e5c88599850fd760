// Copies the panel, and prints it for programs.
#include "firmware/serial/view.h"

#include "firmware/features.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/print.h"

void view_take(struct view *view)
{
    const struct play *play = panel_play();
    view->board = play->board;
    view->asked = play->quiz.asked;
    view->score = play->quiz.score;
    view->mode = play->mode;
    view->hidden = FEATURE_QUIZ && play->asking;
    view->chips_turn = modes_is_chips_turn(play);
}

void view_print(const struct view *view, bool as_event)
{
    print("%s board=%s state=%s mode=%s", NTH("ok\0! panel", as_event), view->board,
          view->hidden ? TTT_TEXT("hidden") : ttt_state_name(ttt_judge(view->board)),
          NTH_OF(mode_names, view->mode));
    if (mode_is_quiz(view->mode))
        print(" asked=%s score=%s", view->asked, view->score);
    print_line_end();
}

void view_reply(void)
{
    struct view view;
    view_take(&view);
    view_print(&view, false);
}
