// Donald Michie's MENACE, which learns to play X with a matchbox of beads for each position.
//
// Each bead stands for a move, and it plays the one that it draws. After the game, the moves that
// it made gain or lose beads. It uses no other knowledge of the game.
#ifndef TTT_LEARNER_H
#define TTT_LEARNER_H

#include "random.h"
#include "rules.h"

TTT_BEGIN_C

#define TTT_WIN_BEADS     3
#define TTT_DRAW_BEADS    1
#define TTT_LOSS_BEADS    (-1)
#define TTT_MOST_BEADS    15
#define TTT_LEARNER_TURNS 4 // on its fifth, only one cell is left

// Four bits for each empty cell of each of the 304 boxes. All zeros is a fresh learner. Devices
// store these bytes, so their layout never changes.
#define TTT_LEARNER_SIZE 591
typedef struct {
    uint8_t counts[TTT_LEARNER_SIZE];
} ttt_learner;

// The beads that one game has drawn. Start from all zeros.
typedef struct {
    uint16_t slots[TTT_LEARNER_TURNS]; // each one's count in the learner, from 1, or 0 for none
    uint8_t last_count;                // how many beads of its kind the last one was drawn from
} ttt_lesson;

// Where a position's counts are. Its fields are private.
typedef struct {
    ttt_board canonical;
    ttt_cells moves;
    uint16_t first_slot;
    uint8_t view, turn;
} ttt_box;

// Returns false if the board has no box: it is not X's turn, or X has no choice.
bool ttt_find_box(ttt_box *box, ttt_board board);

// A board's box, as the board lies. Returns its moves, with only the lowest of
// cells that are alike. Fills in the beads of each cell, which are 0 for any other.
ttt_cells ttt_count_beads(const ttt_learner *learner, ttt_board board,
                          uint8_t beads[TTT_CELL_COUNT]);

// Draws a bead, and notes it in the lesson. Returns its move on the board as it lies: of cells that
// are alike, the lowest.
ttt_cells ttt_draw_bead(ttt_learner *learner, const ttt_box *box, ttt_lesson *lesson,
                        ttt_random *random);

// Each drawn bead's move gains 3 beads if X won, gains 1 for a draw, and otherwise loses 1.
void ttt_learn(ttt_learner *learner, const ttt_lesson *lesson, ttt_state result);

// Who plays O in training. A perfect opponent never gives a losing answer, so the boxes behind one
// stay shut, and a random one seldom punishes a mistake. A careful one does both.
typedef enum {
    TTT_RANDOM_OPPONENT,  // plays anywhere
    TTT_PERFECT_OPPONENT, // plays any of the best moves
    TTT_CAREFUL_OPPONENT, // takes a win, blocks, and otherwise plays anywhere
} ttt_opponent;

// Plays one whole game, and learns from it. Returns how it ended.
ttt_state ttt_train_against(ttt_learner *learner, ttt_opponent opponent, ttt_random *random);

// The same against a perfect or a random O.
ttt_state ttt_train(ttt_learner *learner, bool against_perfect, ttt_random *random);

TTT_END_C

#endif
