// Runs the table of modes, and holds the rules of those that every image has.
#include "firmware/panel/modes.h"

#include "core/best.h"
#include "core/fix.h"
#include "firmware/panel/learn.h"
#include "firmware/panel/opponent.h"
#include "firmware/panel/quiz.h"

// ---- Taps ----

static struct animation tap_in_edit(struct play *play, ttt_cells button)
{
    play->board = ttt_cycle_cell(play->board, button);
    return animation_of(ANIMATION_CHANGE, 0);
}

static struct animation tap_in_test(struct play *play, ttt_cells button)
{
    (void)play;
    return animation_of(ANIMATION_TEST_PRESS, button);
}

// ---- The table ----

#define MODE_NAME(constant, name, ...) name "\0"
const TTT_FLASH char mode_names[] = MODES(MODE_NAME);

// The row of an absent mode names no function, so the linker drops its files.
#define MODE_ROW(constant, name, buttons, description, feature, tap, opponent)                     \
    {buttons, FEATURE_##feature ? (tap) : 0, FEATURE_##feature ? (opponent) : (game_player *)0},
static const TTT_FLASH struct {
    ttt_cells buttons;
    struct animation (*tap)(struct play *play, ttt_cells button);
    game_player *opponent;
} modes[] = {MODES(MODE_ROW)};

ttt_cells mode_buttons(enum mode mode)
{
    return modes[mode].buttons;
}

enum mode mode_started_by(ttt_cells buttons)
{
    // As cases, two rows with the same buttons don't compile.
#define HOLD_CASE(constant, name, held, ...) case held:
#define MODE_CASE(constant, name, held, description, feature, ...)                                 \
    case held:                                                                                     \
        return FEATURE_##feature && (held) != 0 ? MODE_##constant : MODE_COUNT;
    switch (buttons) {
        MODES(MODE_CASE)
        HOLDS(HOLD_CASE)
    default:
        return MODE_COUNT;
    }
}

// Inlined, comparing this pointer in flash with 0 would crash avr-gcc 5.4.
__attribute__((noinline)) game_player *mode_opponent(enum mode mode)
{
    return modes[mode].opponent;
}

// ---- Every mode ----

__attribute__((noinline)) struct animation modes_announce(enum mode mode)
{
    return animation_of(mode == MODE_TEST ? ANIMATION_TEST : ANIMATION_MODE, mode_buttons(mode));
}

struct animation modes_enter(struct play *play, enum mode mode, uint16_t seed)
{
    play->mode = mode;
    play->asking = false;
    if (mode_is_quiz(mode)) {
        quiz_start(play, seed);
    } else {
        // The new game swaps sides, so the person is X first.
        play->match = (struct match){.chip_is_x = true};
        if (!mode_keeps_board(mode))
            game_start(play);
    }
    return modes_announce(mode);
}

struct animation modes_tap(struct play *play, ttt_cells button)
{
    return modes[play->mode].tap(play, button);
}

// Path, best and fix. Where one has nothing to show, the board's cue says why.
static struct animation give_hint(struct play *play, ttt_cells button)
{
    ttt_board board = play->board;
    enum lamp lamp = lamp_for(board);
    if (play->asking)
        return animation_of(ANIMATION_NONE, 0);
    if (button == HOLD_PATH && lamp != LAMP_IMPOSSIBLE)
        return animation_of(ANIMATION_PATH, 0);
    if (FEATURE_GAMES && button == HOLD_BEST && lamp == LAMP_IN_PLAY)
        return animation_of(ANIMATION_BEST, ttt_best(board, TTT_FIRST_X).moves);
    if (button == HOLD_FIX && lamp == LAMP_IMPOSSIBLE) {
        play->board = ttt_fix(board, TTT_FIRST_X);
        return animation_of(ANIMATION_FIX, ttt_differences(board, play->board));
    }
    return animation_of(ANIMATION_LAST_CUE, 0);
}

// Does this hold belong to a feature that the image lacks?
static bool is_left_out(ttt_cells buttons)
{
#define OR_LEFT_OUT(constant, name, held, description, feature, ...)                               \
    || (!FEATURE_##feature && buttons == (held))
    return false MODES(OR_LEFT_OUT) HOLDS(OR_LEFT_OUT);
}

struct animation modes_hold(struct play *play, ttt_cells buttons)
{
    if (play->mode == MODE_TEST)
        return modes_tap(play, buttons);

    enum mode mode = mode_started_by(buttons);
    if (mode != MODE_COUNT)
        return modes_enter(play, mode, 0);
    if (buttons == HOLD_CLEAR)
        return mode_is_quiz(play->mode) ? modes_enter(play, MODE_QUIZ, 0) : game_start(play);
    return is_left_out(buttons) ? animation_of(ANIMATION_REFUSED, buttons)
                                : give_hint(play, buttons);
}
