// What taps and holds do to the board in each mode. No clock and no hardware: each call changes a
// `struct play` and answers with what the LEDs should show for it.
#ifndef FIRMWARE_PANEL_MODES_H
#define FIRMWARE_PANEL_MODES_H

#include "firmware/panel/game.h"

#define HOLD_ENUM(constant, name, buttons, ...) HOLD_##constant = (buttons),
enum hold {
    HOLDS(HOLD_ENUM)
};

// Of every mode, even those that this image lacks.
extern const TTT_FLASH char mode_names[];

// Does this image have it?
static inline bool mode_is_built(enum mode mode)
{
#define UNLESS_LEFT_OUT(constant, name, buttons, description, feature, ...)                        \
    &&(FEATURE_##feature || mode != MODE_##constant)
    return true MODES(UNLESS_LEFT_OUT);
}

ttt_cells mode_buttons(enum mode mode);

// The mode of this image that a hold of just these buttons starts, or MODE_COUNT.
enum mode mode_started_by(ttt_cells buttons);

// How the chip plays in a mode, or 0 if it doesn't.
game_player *mode_opponent(enum mode mode);

FOLDED bool mode_has_opponent(enum mode mode)
{
    return (FEATURE_GAMES || FEATURE_LEARNER) && mode_opponent(mode);
}

// Do X and O take turns in it?
FOLDED bool mode_is_game(enum mode mode)
{
    return (FEATURE_GAMES && mode == MODE_DUEL) || mode_has_opponent(mode);
}

// What the LEDs show to say which mode this is.
struct animation modes_announce(enum mode mode);

// `seed` chooses a quiz's questions; with 0 they are random.
struct animation modes_enter(struct play *play, enum mode mode, uint16_t seed);

// `button` is a set of one cell. A hold may also be a pair that starts a mode.
struct animation modes_tap(struct play *play, ttt_cells button);
struct animation modes_hold(struct play *play, ttt_cells buttons);

FOLDED bool modes_is_chips_turn(const struct play *play)
{
    return mode_has_opponent(play->mode) && game_is_chips_turn(play);
}

#endif
