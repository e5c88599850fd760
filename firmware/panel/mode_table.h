// The modes, and what every hold does. The virtual board and the page take their legends from here.
//
// Each row starts with a constant, a name, the buttons to hold, a description of at most 27
// characters, and the feature that it belongs to.
#ifndef FIRMWARE_PANEL_MODE_TABLE_H
#define FIRMWARE_PANEL_MODE_TABLE_H

#include "core/board.h"
#include "firmware/features.h"

// Any two buttons make a hold of their own, whatever each does alone.
#define PAIR(one, other) (TTT_CELL(one) | TTT_CELL(other))

// A mode's row goes on with what a tap does, and how the chip plays, if it does. Only modes.c
// expands those two. A stored exhibit names its mode by the buttons, so rows may come in any order
// after the first, which is the mode of a new device.
// clang-format off
#define MODES(MODE) \
    MODE(EDIT,    "edit",    TTT_CELL(1), "a tap gives X, O or empty", BASE,    tap_in_edit,    0) \
    MODE(DUEL,    "duel",    TTT_CELL(2), "two people take turns",     GAMES,   game_tap_duel,  0) \
    MODE(QUIZ,    "quiz",    TTT_CELL(3), "could this board happen?",  QUIZ,    quiz_tap,       0) \
    MODE(EASY,    "easy",    TTT_CELL(4), "you against the chip",      GAMES,   game_tap_match, opponent_easy) \
    MODE(PERFECT, "perfect", TTT_CELL(6), "a chip that never loses",   GAMES,   game_tap_match, opponent_perfect) \
    MODE(LEARN,   "learn",   PAIR(4, 6),  "a chip that learns",        LEARNER, game_tap_match, learn_think) \
    MODE(TEST,    "test",    0,           "try each LED and button",   BASE,    tap_in_test,    0)

// The holds that start no mode.
#define HOLDS(HOLD) \
    HOLD(CLEAR, "clear", TTT_CELL(5), "empty board, or new game",   BASE) \
    HOLD(PATH,  "path",  TTT_CELL(7), "replay a way to this board", BASE) \
    HOLD(BEST,  "best",  TTT_CELL(8), "show the best moves",        GAMES) \
    HOLD(FIX,   "fix",   TTT_CELL(9), "make the board possible",    BASE)

#define RESET_HOLDS(HOLD) \
    HOLD(TEST,    "test",    TTT_CELL(1),              "check the wiring",        BASE) \
    HOLD(EXHIBIT, "exhibit", TTT_CELL(7),              "start or end an exhibit", EXHIBIT) \
    HOLD(LEDS,    "leds",    TTT_CELL(9),              "bicolor or single LEDs",  BASE) \
    HOLD(FORGET,  "forget",  PAIR(4, 5) | TTT_CELL(6), "a fresh learner",         LEARNER)
// clang-format on

#endif
