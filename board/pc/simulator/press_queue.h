// Presses the buttons for the user, one after another. A terminal doesn't report a key's release,
// and a click can be quicker than any finger, so each press is given a human length.
#ifndef BOARD_PC_SIMULATOR_PRESS_QUEUE_H
#define BOARD_PC_SIMULATOR_PRESS_QUEUE_H

#include "board/model/panel.h"

#define BUTTON(number) (1U << ((number)-1))

#define PRESS_TAP           SIM_MS(60)
#define PRESS_HOLD          SIM_MS(2100)
#define PRESS_THROUGH_RESET SIM_MS(200)
#define PRESS_UNTIL_LIFT    SIM_MS(3600000)

struct press {
    uint16_t buttons;
    sim_cycles duration;
};

struct press_queue {
    struct press presses[64];
    size_t count;
    bool down;        // on the first press of the queue
    sim_cycles since; // it went down, or came up
};

// A press is dropped if the queue is full, as when a key repeats.
void press_queue_add(struct press_queue *queue, uint16_t buttons, sim_cycles duration);

// Ends the presses that were PRESS_UNTIL_LIFT, though none before it has been a tap.
void press_queue_lift(struct press_queue *queue);

// Call between runs of the chip.
void press_queue_play(struct press_queue *queue, sim_chip *chip);

#endif
