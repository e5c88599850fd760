// The device's learner, and how it outlasts the power and a reset.
#ifndef FIRMWARE_PANEL_LEARNER_STORAGE_H
#define FIRMWARE_PANEL_LEARNER_STORAGE_H

#include "core/learner.h"

// After changing it, call storage_save_learner.
ttt_learner *storage_learner(void);
void storage_save_learner(void);
void storage_forget_learner(void);

// While it is held, none of the learner is written. Letting go saves it.
void storage_hold_learner(bool held);

// A game on the panel teaches it in three steps. The reward counts at once. It is kept through a
// reset right after the game's score is, so that the two agree. After a reset, it is recalled.
void storage_reward_learner(const ttt_lesson *lesson, ttt_state result);
void storage_keep_reward(void);
void storage_recall_reward(void);

// For storage.c.
void storage_load_learner(void);
bool storage_write_learner(void);

#endif
