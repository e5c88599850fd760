// Tells a person at the console what happens on the panel.
#ifndef FIRMWARE_SERIAL_CONSOLE_STORY_H
#define FIRMWARE_SERIAL_CONSOLE_STORY_H

#include "firmware/serial/view.h"

// `animation` is what the panel showed for the change from one view to the other.
void story_tell(const struct view *before, const struct view *now,
                const struct animation *animation);

// Says how to answer a question of the quiz.
void story_list_answers(void);

#endif
