// Plays the queue of presses on the panel's buttons, in simulated time.
#include "board/pc/simulator/press_queue.h"

#include <string.h>

#define BOUNCE          SIM_MS(8) // long enough to span a few scans in a trace
#define BETWEEN_PRESSES SIM_MS(40)

void press_queue_add(struct press_queue *queue, uint16_t buttons, sim_cycles duration)
{
    if (queue->count < sizeof queue->presses / sizeof *queue->presses)
        queue->presses[queue->count++] = (struct press){buttons, duration};
}

void press_queue_lift(struct press_queue *queue)
{
    for (size_t i = 0; i < queue->count; i++)
        if (queue->presses[i].duration == PRESS_UNTIL_LIFT)
            queue->presses[i].duration = PRESS_TAP;
}

void press_queue_play(struct press_queue *queue, sim_chip *chip)
{
    sim_cycles wait = queue->down ? queue->presses[0].duration : BETWEEN_PRESSES;
    if (queue->count == 0 || sim_now(chip) < queue->since + wait)
        return;
    if (queue->down)
        memmove(queue->presses, queue->presses + 1, --queue->count * sizeof *queue->presses);
    queue->down = !queue->down;
    queue->since = sim_now(chip);
    sim_set_buttons(chip, queue->down ? queue->presses[0].buttons : 0, BOUNCE);
}
