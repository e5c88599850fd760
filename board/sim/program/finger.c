// Plays the queue of presses on the panel's buttons, in simulated time.
#include "board/sim/program/finger.h"

#include <string.h>

#define BOUNCE          SIM_MS(3)
#define BETWEEN_PRESSES SIM_MS(40)

void finger_add(finger *hand, int cell, sim_cycles duration)
{
    if (hand->queued < sizeof hand->queue / sizeof *hand->queue)
        hand->queue[hand->queued++] = (finger_press){cell, duration};
}

void finger_lift(finger *hand)
{
    for (size_t i = 0; i < hand->queued; i++)
        if (hand->queue[i].duration == FINGER_UNTIL_LIFT)
            hand->queue[i].duration = FINGER_TAP;
}

void finger_move(finger *hand, sim_chip *chip)
{
    sim_cycles wait = hand->down ? hand->queue[0].duration : BETWEEN_PRESSES;
    if (hand->queued == 0 || sim_now(chip) < hand->since + wait)
        return;
    if (hand->down)
        memmove(hand->queue, hand->queue + 1, --hand->queued * sizeof *hand->queue);
    hand->down = !hand->down;
    hand->since = sim_now(chip);
    sim_set_buttons(chip, (uint16_t)(hand->down ? 1 << (hand->queue[0].cell - 1) : 0), BOUNCE);
}
