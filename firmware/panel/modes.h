// What taps and holds do to the board in each mode. No clock and no hardware: each call changes a
// `struct play` and answers with what the LEDs should show for it.
#ifndef FIRMWARE_PANEL_MODES_H
#define FIRMWARE_PANEL_MODES_H

#include "firmware/panel/quiz.h"
#include "firmware/panel/show.h"

enum __attribute__((packed)) mode {
    MODE_EDIT,
    MODE_DUEL,
    MODE_QUIZ,
    MODE_EASY,
    MODE_PERFECT,
    MODE_TEST,
};

extern const TTT_FLASH char mode_names[];

// All that survives a reset. All zeros is an empty board in edit mode.
struct play {
    ttt_board board;
    enum mode mode;
    bool chip_is_x;
    ttt_random luck;
    struct quiz quiz;
};

// `seed` chooses a quiz's questions; with 0 they are left to luck.
struct show modes_enter(struct play *play, enum mode mode, uint16_t seed);

// `button` is a set of one cell.
struct show modes_tap(struct play *play, ttt_cells button);
struct show modes_hold(struct play *play, ttt_cells button);

bool modes_is_chips_turn(const struct play *play);

// Puts the mark whose turn it is in an empty cell.
struct show modes_move(struct play *play, ttt_cells cell);

#endif
