// The buttons, LEDs and lamps of board/pins.h, known only by what happens at the pins.
#ifndef BOARD_MODEL_PANEL_H
#define BOARD_MODEL_PANEL_H

#include "board/model/chip.h"

// A set of cells has cell 1 in bit 0, and an array of them has it at index 0.
#define SIM_CELLS 9

enum {
    SIM_LAMP_IMPOSSIBLE,
    SIM_LAMP_IN_PLAY,
    SIM_LAMP_FINAL,
    SIM_LAMPS,
};

// Sets which buttons are down; each joins its row to its column. Those that change chatter for
// `bounce` first. Buttons stay as they are through resets and power cuts.
void sim_set_buttons(sim_chip *chip, uint16_t down, sim_cycles bounce);

typedef struct {
    sim_cycles on;           // driven
    sim_cycles glowing;      // fed only by a pull-up, which shows in a dark room
    sim_cycles longest_dark; // the longest time not driven
    unsigned flashes;        // how often it came on
} sim_led;

typedef struct {
    sim_cycles duration;
    sim_led x[SIM_CELLS], o[SIM_CELLS], lamp[SIM_LAMPS];
} sim_light;

// The light since the last call, or since sim_new.
sim_light sim_take_light(sim_chip *chip);

// The worst since sim_new, however briefly.
typedef struct {
    double pin_milliamps[3][8]; // by port, from B, and by bit
    double peak_milliamps;      // the greatest of those
    bool short_circuit;         // buttons joined a high output to a low one
    bool two_rows_lit;
    bool two_colours_in_a_cell;
} sim_stress;

sim_stress sim_stress_of(const sim_chip *chip);

#endif
