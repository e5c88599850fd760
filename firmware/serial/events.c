// Tells what happens on the panel.
#include "firmware/serial/events.h"

#include "core/why.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/console.h"
#include "firmware/serial/explain.h"
#include "firmware/serial/print.h"
#include "firmware/serial/reply.h"
#include "firmware/serial/session.h"

// The panel at one moment. It goes on working while a line is printed, so lines use a copy.
struct view {
    ttt_board board;
    uint16_t asked, score; // in a quiz
    enum mode mode;
    bool hidden; // an open quiz question
    bool chips_turn;
};

static struct view reported;

static void look(struct view *view)
{
    const struct play *play = panel_play();
    view->board = play->board;
    view->asked = play->quiz.asked;
    view->score = play->quiz.score;
    view->mode = play->mode;
    view->hidden = play->asking;
    view->chips_turn = modes_is_chips_turn(play);
}

static void see_panels_board(void)
{
    if (!reported.hidden)
        session_see_on_panel(reported.board);
}

void events_start(void)
{
    look(&reported);
    see_panels_board();
}

// ---- For programs ----

static void print_view(const struct view *view, bool as_event)
{
    print("%s board=%s state=%s mode=%s", NTH("ok\0! panel", as_event), view->board,
          view->hidden ? TTT_TEXT("hidden") : ttt_state_name(ttt_judge(view->board)),
          NTH_OF(mode_names, view->mode));
    if (view->mode == MODE_QUIZ)
        print(" asked=%s score=%s", view->asked, view->score);
    print("\n");
}

void events_reply_with_panel(void)
{
    struct view view;
    look(&view);
    print_view(&view, false);
}

// The box as it was when the bead was drawn, though a winning move has had its reward since.
static void print_bead(const struct news *news)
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
        explain_beads(news->box, beads);
        print("# It drew a bead for cell %s.\n", CELLS(news->bead));
    }
}

static void print_reward(enum outcome learners)
{
    struct nth_text beads = NTH("3\0001\0-1", learners);
    if (session.watch)
        print("! reward result=%s beads=%s\n", NTH("won\0drawn\0lost", learners), beads);
    if (console_has_time())
        print("# Beads for each move that the learner drew: %s\n", beads);
}

static void print_events(const struct news *news, bool changed)
{
    enum animation_kind kind = news->animation.kind;
    if (changed)
        print_view(&reported, true);
    if (kind >= ANIMATION_PATH && kind <= ANIMATION_REFUSED)
        print("! show name=%s\n", NTH("path\0best\0fix\0refused", kind - ANIMATION_PATH));
    if (kind == ANIMATION_TEST_PRESS)
        print("! press button=%s\n", CELLS(news->animation.cells));
}

// ---- For people ----

static void tell_board(void)
{
    enum lamp lamp = lamp_for(reported.board);
    bool in_game = reported.mode != MODE_EDIT && reported.mode != MODE_QUIZ;

    print("# Panel: %s is %s. ", reported.board, NTH(LAMP_NAMES, lamp));
    if (in_game && lamp == LAMP_IN_PLAY) {
        print("%s %s.\n", NTH("Tap for\0The chip plays", reported.chips_turn),
              NTH("X\0O", ttt_judge(reported.board) == TTT_O_TO_MOVE));
    } else {
        ttt_explain(print_char, reported.board, TTT_FIRST_X);
        print("%s\n", NTH(" Tap to go on.\0", reported.mode == MODE_EDIT));
    }
}

// Returns whether the board needs telling too.
static bool tell_animation(const struct animation *animation)
{
    switch (animation->kind) {
    case ANIMATION_PATH:
        print("# Moves that lead here: ");
        reply_print_moves(reported.board, TTT_FIRST_X);
        print("\n");
        return false;
    case ANIMATION_BEST:
        print("# Best moves: %s\n", CELLS(animation->cells));
        return false;
    case ANIMATION_REFUSED:
        print("# You can't tap %s now.\n", CELLS(animation->cells));
        return false;
    case ANIMATION_FIX:
        print("# Cells changed: %s\n", CELLS(animation->cells));
        return true;
    case ANIMATION_RIGHT:
    case ANIMATION_WRONG:
        print("# %s! Score: %s of %s.\n", NTH("Wrong\0Right", animation->kind == ANIMATION_RIGHT),
              reported.score, reported.asked);
        return true;
    case ANIMATION_WON:
    case ANIMATION_DREW:
    case ANIMATION_LOST:
        print("# You %s.\n", NTH("won\0drew\0lost", animation->kind - ANIMATION_WON));
        return true;
    default:
        return reported.mode != MODE_TEST;
    }
}

static void tell(const struct news *news, bool new_mode)
{
#define MODE_DESCRIPTION(constant, name, buttons, description) description "\0"
    print_set_optional(true);
    if (new_mode)
        print("# Mode %s: %s\n", NTH_OF(mode_names, reported.mode),
              NTH(MODES(MODE_DESCRIPTION), reported.mode));
    bool board_is_new = tell_animation(&news->animation);
    if (reported.hidden)
        print("# Question %s: %s\n# Tap 1 for impossible, 2 for in play or 3 for final.\n",
              reported.asked, reported.board);
    else if (board_is_new)
        tell_board();
    print_set_optional(false);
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
    if (news.animation.kind == ANIMATION_NONE)
        return;

    struct view before = reported;
    look(&reported);

    bool new_board =
        ttt_differences(before.board, reported.board) || before.hidden != reported.hidden;
    bool new_mode = before.mode != reported.mode;
    bool new_question = reported.mode == MODE_QUIZ && before.asked != reported.asked;
    if (new_board)
        see_panels_board();

    console_wipe_line();
    if (session.watch)
        print_events(&news, new_board || new_mode || new_question);

    if (news.bead && (session.watch || console_is_on()))
        print_bead(&news);
    enum animation_kind kind = news.animation.kind;
    if (reported.mode == MODE_LEARN && kind >= ANIMATION_WON && kind <= ANIMATION_LOST)
        print_reward((enum outcome)(ANIMATION_LOST - kind));

    if (console_is_on() || (session.watch && (kind == ANIMATION_RIGHT || kind == ANIMATION_WRONG)))
        tell(&news, new_mode);
    // Whoever tests the wiring may have nothing but a serial monitor.
    if (kind == ANIMATION_TEST_PRESS)
        print("# button %s pressed\n", CELLS(news.animation.cells));
}
