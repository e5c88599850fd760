// The quiz's questions and score. The same seed gives the same questions on every device.
#ifndef FIRMWARE_PANEL_QUIZ_H
#define FIRMWARE_PANEL_QUIZ_H

#include "firmware/panel/animation.h"
#include "firmware/panel/play.h"

// Asks the first question. With a seed of 0, it chooses one.
void quiz_start(struct play *play, uint16_t seed);

// Makes one short try at the next question. Called in spare moments, it spares quiz_ask a search
// that could hold up the serial port. The questions are the same either way.
void quiz_prepare(struct quiz *quiz);

// Puts the next question on the board.
void quiz_ask(struct play *play);

// Answers the question, or asks for the next.
struct animation quiz_tap(struct play *play, ttt_cells button);

#endif
