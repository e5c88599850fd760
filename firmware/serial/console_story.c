// The panel's changes in words and grids. Each report opens with a sentence, since the Arduino
// monitor can't wipe the prompt, which would then push a grid's first row aside.
#include "firmware/serial/console_story.h"

#include "core/why.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/explain.h"
#include "firmware/serial/print.h"
#include "firmware/serial/reply.h"
#include "firmware/serial/session.h"

static void print_how_to_press(void)
{
    print("%s", NTH("Tap \0Type ", session.playing));
}

void story_list_answers(void)
{
    print_how_to_press();
    print("1 for impossible, 2 for in play or 3 for final.\n");
}

// Returns whether it was a hint, which leaves the board as it is.
static bool tell_hint(const struct view *now, const struct animation *animation)
{
    if (animation->kind == ANIMATION_PATH) {
        print("# Moves that lead here: ");
        reply_print_moves(now->board, TTT_FIRST_X);
        print("\n");
    } else if (FEATURE_GAMES && animation->kind == ANIMATION_BEST) {
        print("# Best moves: %s\n", CELLS(animation->cells));
    } else if (animation->kind == ANIMATION_REFUSED) {
        print("# You can't use %s now.\n", CELLS(animation->cells));
    } else {
        return false;
    }
    return true;
}

static void tell_verdict(ttt_board board)
{
    print("%s is %s. ", board, NTH(LAMP_NAMES, lamp_for(board)));
    ttt_explain(print_char, board, TTT_FIRST_X);
    print("\n");
}

static void tell_how_to_go_on(void)
{
    print("# ");
    print_how_to_press();
    print("1 to 9 to go on.\n");
}

static void tell_quiz(const struct view *now, enum animation_kind kind)
{
    if (now->hidden) {
        print("# Question %s: %s\n", now->asked, now->board);
        explain_turn(now->board);
        story_list_answers();
        return;
    }
    if (kind == ANIMATION_RIGHT || kind == ANIMATION_WRONG)
        print("# %s! Score: %s of %s.\n", NTH("Wrong\0Right", kind == ANIMATION_RIGHT), now->score,
              now->asked);
    print("# ");
    tell_verdict(now->board);
    tell_how_to_go_on();
}

static void tell_moves(ttt_text player, ttt_cells cells)
{
    if (cells)
        print("# %s took cell %s.\n", player, CELLS(cells));
}

static void tell_game(const struct view *before, const struct view *now)
{
    const struct match match = panel_play()->match;
    bool against_chip = mode_has_opponent(now->mode);
    ttt_state state = ttt_judge(now->board);

    if (!(now->board.x | now->board.o))
        print("# A new game.\n");
    tell_moves(against_chip && match.chip_is_x ? TTT_TEXT("The chip") : TTT_TEXT("X"),
               now->board.x & ~before->board.x);
    tell_moves(against_chip && !match.chip_is_x ? TTT_TEXT("The chip") : TTT_TEXT("O"),
               now->board.o & ~before->board.o);
    explain_turn(now->board);

    if (now->chips_turn) {
        print("The chip plays %s.\n", NTH("X\0O", state == TTT_O_TO_MOVE));
    } else if (ttt_is_in_play(state)) {
        print("Your turn, %s. ", NTH("X\0O", state == TTT_O_TO_MOVE));
        print_how_to_press();
        print("a cell's number.\n");
    } else {
        if (state == TTT_DRAW)
            print("It is a draw.");
        else if (against_chip)
            print("You %s.", NTH("won\0lost", (state == TTT_X_WON) == match.chip_is_x));
        else
            print("%s won.", NTH("X\0O", state == TTT_O_WON));
        if (against_chip)
            print(" Score: won %s, drawn %s, lost %s.", match.results[OUTCOME_WON],
                  match.results[OUTCOME_DRAWN], match.results[OUTCOME_LOST]);
        print("\n");
        tell_how_to_go_on();
    }
}

static void tell_board(const struct view *before, const struct view *now,
                       const struct animation *animation)
{
    if (now->mode == MODE_QUIZ) {
        tell_quiz(now, animation->kind);
    } else if (now->mode == MODE_DUEL || mode_has_opponent(now->mode)) {
        tell_game(before, now);
    } else if (now->mode != MODE_TEST) {
        print("# Panel: ");
        tell_verdict(now->board);
    }
}

void story_tell(const struct view *before, const struct view *now,
                const struct animation *animation)
{
#define MODE_DESCRIPTION(constant, name, buttons, description) description "\0"
    print_set_optional(true);
    if (now->mode != before->mode)
        print("# Mode %s: %s\n", NTH_OF(mode_names, now->mode),
              NTH(MODES(MODE_DESCRIPTION), now->mode));
    if (animation->kind == ANIMATION_FIX)
        print("# Cells changed: %s\n", CELLS(animation->cells));
    if (!tell_hint(now, animation))
        tell_board(before, now, animation);
    print_set_optional(false);
}
