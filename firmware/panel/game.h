// Games on the panel: a duel between two people, or a match against the chip.
#ifndef FIRMWARE_PANEL_GAME_H
#define FIRMWARE_PANEL_GAME_H

#include "core/best.h"
#include "firmware/panel/animation.h"
#include "firmware/panel/play.h"

// The chip's turn. Set `ms` to 0 to start one.
struct turn {
    uint16_t ms;
    bool has_box;
    ttt_cells moves; // that it will choose among
    union {
        ttt_best_search search;
        ttt_box box;
    };
};

// One short step of a player's thinking, the first of which sees a `turn->ms` of 0. It has to leave
// at least one move in `turn->moves` before the turn is over.
typedef void game_player(struct turn *turn, struct play *play);

// Empties the board.
struct animation game_start(struct play *play);

struct animation game_tap_duel(struct play *play, ttt_cells button);
struct animation game_tap_match(struct play *play, ttt_cells button);

// The rest is for a match.
bool game_is_chips_turn(const struct play *play);

// Lets `ms` of the chip's turn pass. Returns its move once that is due, and until then no cell.
ttt_cells game_think(struct turn *turn, struct play *play, game_player *player, uint8_t ms);

// Puts the mark whose turn it is in an empty cell, and counts the result if that ends the game.
struct animation game_move(struct play *play, ttt_cells cell);

#endif
