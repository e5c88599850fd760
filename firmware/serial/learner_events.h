// Tells what the learner does in a game on the panel.
#ifndef FIRMWARE_SERIAL_LEARNER_EVENTS_H
#define FIRMWARE_SERIAL_LEARNER_EVENTS_H

#include "firmware/panel/panel.h"

void learner_report_bead(const struct news *news);

void learner_report_reward(enum outcome learners);

#endif
