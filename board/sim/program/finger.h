// Presses the buttons for the user, one after another. A terminal doesn't report a key's release,
// and a click can be quicker than any finger, so each press is given a human length.
#ifndef BOARD_SIM_PROGRAM_FINGER_H
#define BOARD_SIM_PROGRAM_FINGER_H

#include "board/sim/panel.h"

#define FINGER_TAP        SIM_MS(60)
#define FINGER_HOLD       SIM_MS(2100)
#define FINGER_UNTIL_LIFT SIM_MS(3600000)

struct finger_press {
    int cell; // 1 to 9
    sim_cycles duration;
};

struct finger {
    struct finger_press queue[64];
    size_t queued;
    bool down;        // on the first press of the queue
    sim_cycles since; // it went down, or came up
};

// A press is dropped if the queue is full, as when a key repeats.
void finger_add(struct finger *finger, int cell, sim_cycles duration);

// Ends the presses that were FINGER_UNTIL_LIFT, though none before it has been a tap.
void finger_lift(struct finger *finger);

// Call between runs of the chip.
void finger_move(struct finger *finger, sim_chip *chip);

#endif
