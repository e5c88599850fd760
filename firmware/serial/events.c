// Takes the panel's news, and passes it on as events, and to the console.
#include "firmware/serial/events.h"

#include "firmware/panel/panel.h"
#include "firmware/serial/console.h"
#include "firmware/serial/console_story.h"
#include "firmware/serial/learner_events.h"
#include "firmware/serial/print.h"
#include "firmware/serial/session.h"

static struct view reported;

static void see_panels_board(void)
{
    if (!reported.hidden)
        session_see_on_panel(reported.board);
}

void events_start(void)
{
    view_take(&reported);
    see_panels_board();
}

// NULL if the event `! show` doesn't name it.
static ttt_text name_of(enum animation_kind kind)
{
    switch (kind) {
    case ANIMATION_PATH:
        return TTT_TEXT("path");
    case ANIMATION_BEST:
        return TTT_TEXT("best");
    case ANIMATION_FIX:
        return TTT_TEXT("fix");
    case ANIMATION_REFUSED:
        return TTT_TEXT("refused");
    default:
        return 0;
    }
}

static void print_events(const struct animation *animation, bool changed)
{
    if (changed)
        view_print(&reported, true);
    ttt_text shown = name_of(animation->kind);
    if (shown)
        print("! show name=%s\n", shown);
    if (animation->kind == ANIMATION_TEST_PRESS)
        print("! press button=%s\n", CELLS(animation->cells));
}

void events_report(void)
{
    struct news news;
    panel_take_news(&news);
    if (news.relit && session.watch) {
        console_wipe_line();
        print("! light red=%s green=%s lamps=%s\n", CELLS(news.frame.red), CELLS(news.frame.green),
              CELLS(news.frame.lamps));
    }
    enum animation_kind kind = news.animation.kind;
    if (kind == ANIMATION_NONE)
        return;

    struct view before = reported;
    view_take(&reported);

    bool new_board =
        ttt_differences(before.board, reported.board) || before.hidden != reported.hidden;
    bool new_question = mode_is_quiz(reported.mode) && before.asked != reported.asked;
    if (new_board)
        see_panels_board();

    console_wipe_line();
    if (session.watch)
        print_events(&news.animation, new_board || new_question || before.mode != reported.mode);

    if (FEATURE_LEARNER && news.bead && (session.watch || console_is_on()))
        learner_report_bead(&news);
    if (FEATURE_LEARNER && mode_is_learn(reported.mode) && animation_ends_match(kind))
        learner_report_reward(outcome_reversed(animation_outcome(kind)));

    bool answered = animation_is_answer(kind);
    if (FEATURE_CONSOLE && (console_is_on() || (session.watch && answered)))
        story_tell(&before, &reported, &news.animation);
    // Whoever tests the wiring may have nothing but a serial monitor.
    if (kind == ANIMATION_TEST_PRESS)
        print("# button %s pressed\n", CELLS(news.animation.cells));
}
