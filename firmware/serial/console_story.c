// The panel's changes in words and grids. Each report opens with a sentence, since the Arduino
// monitor can't wipe the prompt, which would then push a grid's first row aside.
#include "firmware/serial/console_story.h"

#include "core/why.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/explain.h"
#include "firmware/serial/print.h"
#include "firmware/serial/reply.h"
#include "firmware/serial/session.h"

static const TTT_FLASH char go_on[] = "1 to 9 to go on";

// Ends a note by saying which buttons to press.
static void invite(ttt_text buttons)
{
    print("%s %s.\n", NTH("Tap\0Type", session.playing), buttons);
}

void story_list_answers(void)
{
    invite(TTT_TEXT("1 for impossible, 2 for in play or 3 for final"));
}

// Returns whether it was a hint, which leaves the board as it is.
static bool tell_hint(const struct view *now, const struct animation *animation)
{
    if (animation->kind == ANIMATION_PATH) {
        print("# Moves that lead here: ");
        reply_print_moves(now->board, TTT_FIRST_X);
        print_line_end();
    } else if (FEATURE_GAMES && animation->kind == ANIMATION_BEST) {
        print("# Best moves: %s\n", CELLS(animation->cells));
    } else if (animation->kind == ANIMATION_REFUSED) {
        print("# You can't use %s now.\n", CELLS(animation->cells));
    } else {
        return false;
    }
    return true;
}

static void tell_result(const struct view *now, ttt_state state)
{
    const struct match *match = &panel_play()->match;
    enum outcome outcome = outcome_for_x(state);
    if (mode_has_opponent(now->mode)) {
        print("You %s. Your score:",
              NTH("won\0drew\0lost", match->chip_is_x ? outcome_reversed(outcome) : outcome));
        reply_print_results(match->results);
    } else {
        print("%s.\n", NTH("X won\0It is a draw\0O won", outcome));
    }
}

static void tell_game(const struct view *before, const struct view *now)
{
    ttt_state state = ttt_judge(now->board);
    ttt_cells taken = ttt_empty_cells(before->board) & ~ttt_empty_cells(now->board);
    print("# ");
    if (before->chips_turn && taken)
        print("The chip took cell %s. ", CELLS(taken));
    if (ttt_is_in_play(state))
        print("%s turn, as %s.\n", NTH("Your\0The chip's", now->chips_turn),
              NTH("X\0O", state == TTT_O_TO_MOVE));
    else
        tell_result(now, state);

    explain_turn(now->board);
    if (now->chips_turn)
        print("Wait for it.\n");
    else
        invite(ttt_is_in_play(state) ? TTT_TEXT("a cell's number") : go_on);
}

static void tell_board(const struct view *before, const struct view *now, enum animation_kind kind)
{
    if (FEATURE_QUIZ && now->hidden) {
        print("# Question %s: %s\n", now->asked, now->board);
        explain_turn(now->board);
        story_list_answers();
    } else if (mode_is_game(now->mode)) {
        tell_game(before, now);
    } else if (now->mode != MODE_TEST) {
        if (FEATURE_QUIZ && animation_is_answer(kind))
            print("# %s! Score: %s of %s.\n", NTH("Wrong\0Right", kind == ANIMATION_RIGHT),
                  now->score, now->asked);
        print("# Panel: %s is %s. ", now->board, NTH(LAMP_NAMES, lamp_for(now->board)));
        ttt_explain(print_char, now->board, TTT_FIRST_X);
        print_line_end();
        if (mode_is_quiz(now->mode)) {
            print("# ");
            invite(go_on);
        }
    }
}

void story_tell(const struct view *before, const struct view *now,
                const struct animation *animation)
{
#define MODE_DESCRIPTION(constant, name, buttons, description, feature, ...)                       \
    IF_FEATURE(feature, description) "\0"
    print_set_optional(true);
    if (now->mode != before->mode)
        print("# Mode %s: %s\n", NTH_OF(mode_names, now->mode),
              NTH(MODES(MODE_DESCRIPTION), now->mode));
    if (animation->kind == ANIMATION_FIX)
        print("# Cells changed: %s\n", CELLS(animation->cells));
    if (!tell_hint(now, animation))
        tell_board(before, now, animation->kind);
    print_set_optional(false);
}
