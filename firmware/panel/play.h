// What is going on at the panel: the board, the mode, and how far a game or a quiz has got.
#ifndef FIRMWARE_PANEL_PLAY_H
#define FIRMWARE_PANEL_PLAY_H

#include "core/learner.h"
#include "firmware/panel/mode_table.h"
#include "firmware/panel/outcome.h"

#define MODE_ENUM(constant, ...) MODE_##constant,
enum __attribute__((packed)) mode {
    MODES(MODE_ENUM) MODE_COUNT
};

// For a predicate that is false without its feature. Unless it is inlined early, the data of the
// code that it guards stays in the image.
#define FOLDED __attribute__((always_inline)) static inline

FOLDED bool mode_is_quiz(enum mode mode)
{
    return FEATURE_QUIZ && mode == MODE_QUIZ;
}

FOLDED bool mode_is_learn(enum mode mode)
{
    return FEATURE_LEARNER && mode == MODE_LEARN;
}

// Any other mode starts with an empty board, or with a question.
static inline bool mode_keeps_board(enum mode mode)
{
    return mode == MODE_EDIT || mode == MODE_TEST;
}

// Games against the chip, since the mode was entered.
struct match {
    uint16_t results[OUTCOME_COUNT]; // the person's
    bool chip_is_x;
    ttt_lesson lesson; // the learner's, in this game
};

struct quiz {
    uint16_t seed;
    uint16_t asked; // includes the open question
    uint16_t score;
    uint8_t round_left, round_score; // the first doesn't include the open question

    // The search for the next question.
    uint8_t topic;
    ttt_random random;
    ttt_board next;
    bool next_is_ready;
};

// All that survives a reset. All zeros is an empty board in edit mode.
struct play {
    ttt_board board;
    enum mode mode;
    bool asking; // the board is a question of the quiz, and awaits its answer
    ttt_random random;
    union {
        struct quiz quiz;
        struct match match; // in every mode but the quiz
    };
};

#endif
