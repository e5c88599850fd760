// Plays the queue of presses on the panel's buttons, in simulated time.
#include "board/sim/program/finger.h"

#include <string.h>

#define BOUNCE          SIM_MS(3)
#define BETWEEN_PRESSES SIM_MS(40)

void finger_add(struct finger *finger, int cell, sim_cycles duration)
{
    if (finger->queued < sizeof finger->queue / sizeof *finger->queue)
        finger->queue[finger->queued++] = (struct finger_press){cell, duration};
}

void finger_lift(struct finger *finger)
{
    for (size_t i = 0; i < finger->queued; i++)
        if (finger->queue[i].duration == FINGER_UNTIL_LIFT)
            finger->queue[i].duration = FINGER_TAP;
}

void finger_move(struct finger *finger, sim_chip *chip)
{
    sim_cycles wait = finger->down ? finger->queue[0].duration : BETWEEN_PRESSES;
    if (finger->queued == 0 || sim_now(chip) < finger->since + wait)
        return;
    if (finger->down)
        memmove(finger->queue, finger->queue + 1, --finger->queued * sizeof *finger->queue);
    finger->down = !finger->down;
    finger->since = sim_now(chip);
    sim_set_buttons(chip, (uint16_t)(finger->down ? 1 << (finger->queue[0].cell - 1) : 0), BOUNCE);
}
