// The boxes lie in the order of the table of positions, each with a slot for every empty cell of
// its canonical board. Of cells that are alike, only the lowest one's slot is used.
#include "learner.h"

#include "best.h"
#include "lines.h"
#include "positions.h"
#include "symmetry.h"

#define SLOT_MASK 0x0F

static uint8_t empty_cells_on(uint8_t turn)
{
    return (uint8_t)(TTT_CELL_COUNT - 2 * turn);
}

static uint8_t first_beads_on(uint8_t turn)
{
    return TTT_LEARNER_TURNS - turn;
}

// A slot holds the bits in which its count differs from the first, so that fresh is zero.
static uint8_t count_in(const ttt_learner *learner, uint16_t slot, uint8_t turn)
{
    uint8_t pair = learner->counts[slot / 2];
    return ((slot % 2 ? pair >> 4 : pair) & SLOT_MASK) ^ first_beads_on(turn);
}

static void add_beads(ttt_learner *learner, uint16_t slot, uint8_t turn, int8_t beads)
{
    uint8_t before = count_in(learner, slot, turn);
    int8_t after = (int8_t)(before + beads);
    if (after < 0)
        return;
    uint8_t change = before ^ (after > TTT_MOST_BEADS ? TTT_MOST_BEADS : (uint8_t)after);
    learner->counts[slot / 2] ^= (uint8_t)(slot % 2 ? change << 4 : change);
}

bool ttt_find_box(ttt_box *box, ttt_board board)
{
    box->turn = ttt_count(board.x);
    if (box->turn >= TTT_LEARNER_TURNS)
        return false;
    box->canonical = board;
    box->view = ttt_canonicalize(&box->canonical);
    uint8_t place = ttt_find_position(ttt_board_index(box->canonical), TTT_FIRST_TURN + box->turn);
    if (place == TTT_UNLISTED)
        return false;

    box->moves = ttt_distinct_moves(box->canonical);
    box->first_slot = (uint16_t)(place * empty_cells_on(box->turn));
    for (uint8_t turn = 0; turn < box->turn; turn++)
        box->first_slot += (uint16_t)(ttt_group_size(TTT_FIRST_TURN + turn) * empty_cells_on(turn));
    return true;
}

// The place among a box's slots of the first of a set of moves on its canonical board.
__attribute__((noinline)) static uint8_t place_of(const ttt_box *box, ttt_cells moves)
{
    ttt_cells before = ttt_first_cell(moves) - 1;
    return ttt_count(ttt_empty_cells(box->canonical) & before);
}

// Fills in the count of each slot, which is 0 for one that is not used. Returns their sum.
static uint8_t read_box(const ttt_learner *learner, const ttt_box *box, uint8_t *counts)
{
    uint8_t total = 0;
    uint16_t slot = box->first_slot;
    for (ttt_cells cells = ttt_empty_cells(box->canonical); cells;
         cells = ttt_without_first(cells), slot++) {
        *counts = ttt_first_cell(cells) & box->moves ? count_in(learner, slot, box->turn) : 0;
        total += *counts++;
    }
    return total;
}

// An empty box gets its beads when it is next drawn from, but counts as having them already.
ttt_cells ttt_count_beads(const ttt_learner *learner, ttt_board board,
                          uint8_t beads[TTT_CELL_COUNT])
{
    ttt_box box;
    uint8_t counts[TTT_CELL_COUNT];
    ttt_cells moves = ttt_find_box(&box, board) ? ttt_distinct_moves(board) : 0;
    bool is_empty = !moves || !read_box(learner, &box, counts);
    TTT_EACH_CELL (cell) {
        uint8_t count = (moves & cell) != 0;
        if (count && !is_empty)
            count =
                counts[place_of(&box, ttt_alike_cells(box.canonical, ttt_to_view(cell, box.view)))];
        *beads++ = count;
    }
    return moves;
}

ttt_cells ttt_draw_bead(ttt_learner *learner, const ttt_box *box, ttt_lesson *lesson,
                        ttt_random *random)
{
    uint8_t counts[TTT_CELL_COUNT] = {0};
    uint8_t total = 0;
    while (!(total = read_box(learner, box, counts)))
        for (ttt_cells moves = box->moves; moves; moves = ttt_without_first(moves))
            add_beads(learner, box->first_slot + place_of(box, moves), box->turn, 1);

    ttt_cells cells = ttt_empty_cells(box->canonical);
    uint8_t place = 0;
    for (uint8_t bead = ttt_random_below(random, total); bead >= counts[place]; place++) {
        bead -= counts[place];
        cells = ttt_without_first(cells);
    }
    lesson->slots[box->turn] = (uint16_t)(box->first_slot + place + 1);
    lesson->last_count = counts[place];

    ttt_cells move = ttt_alike_cells(box->canonical, ttt_first_cell(cells));
    return ttt_first_cell(ttt_from_view(move, box->view));
}

static int8_t reward_for(ttt_state result)
{
    if (result == TTT_X_WON)
        return TTT_WIN_BEADS;
    return result == TTT_DRAW ? TTT_DRAW_BEADS : TTT_LOSS_BEADS;
}

void ttt_learn(ttt_learner *learner, const ttt_lesson *lesson, ttt_state result)
{
    for (uint8_t turn = 0; turn < TTT_LEARNER_TURNS; turn++)
        if (lesson->slots[turn])
            add_beads(learner, lesson->slots[turn] - 1, turn, reward_for(result));
}

// The moves that O chooses among.
static ttt_cells answers_of(ttt_opponent opponent, ttt_board board)
{
    ttt_cells empty = ttt_empty_cells(board);
    if (opponent == TTT_RANDOM_OPPONENT)
        return empty;
    if (opponent == TTT_PERFECT_OPPONENT)
        return ttt_best(board, TTT_FIRST_X).moves;
    ttt_cells wins = ttt_threats(board.o) & empty;
    ttt_cells blocks = ttt_threats(board.x) & empty;
    return wins ? wins : blocks ? blocks : empty;
}

ttt_state ttt_train_against(ttt_learner *learner, ttt_opponent opponent, ttt_random *random)
{
    ttt_lesson lesson = {0};
    ttt_board board = {0, 0};
    ttt_state state = TTT_X_TO_MOVE;
    for (; ttt_is_in_play(state); state = ttt_judge(board)) {
        ttt_box box;
        if (state == TTT_O_TO_MOVE)
            board.o |= ttt_random_cell(random, answers_of(opponent, board));
        else if (ttt_find_box(&box, board))
            board.x |= ttt_draw_bead(learner, &box, &lesson, random);
        else
            board.x |= ttt_empty_cells(board);
    }
    ttt_learn(learner, &lesson, state);
    return state;
}

ttt_state ttt_train(ttt_learner *learner, bool against_perfect, ttt_random *random)
{
    return ttt_train_against(learner, against_perfect ? TTT_PERFECT_OPPONENT : TTT_RANDOM_OPPONENT,
                             random);
}
