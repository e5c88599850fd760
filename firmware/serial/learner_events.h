// Tells what the learner does in a game on the panel.
#ifndef FIRMWARE_SERIAL_LEARNER_EVENTS_H
#define FIRMWARE_SERIAL_LEARNER_EVENTS_H

#include "firmware/panel/panel.h"

void learner_report_bead(const struct news *news);

// `result` is how the game ended. The learner is X.
void learner_report_reward(ttt_state result);

#endif
