// The console: echo, a prompt and explanations, for a person at a terminal.
//
// It only mirrors the reader's line on the screen, so the reader works the same with it on or off.
// While it is off, it only listens for the Enter that turns it on.
#ifndef FIRMWARE_SERIAL_CONSOLE_H
#define FIRMWARE_SERIAL_CONSOLE_H

#include "firmware/features.h"
#include "firmware/reader/reader.h"

// Only the console's own commands call these two.
void console_switch(bool on);
void console_play(void); // on, with no welcome, and a lone digit is a tap from now on

#if FEATURE_CONSOLE

void console_start(void);
bool console_is_on(void);

// On, and not in the middle of a paste.
bool console_is_echoing(void);

// Echoing, with no input waiting, so that a drawing would cost nothing.
bool console_has_time(void);

// Input is waiting. `alone` says that the wire was quiet for 100 ms before it.
void console_take_input(struct reader *reader, bool alone);

// The reader has taken this key. Call it before any reply.
void console_take_key(struct reader *reader, enum key key);

// Keeps the line of the latest request for the up arrow. Call it after the reply.
void console_remember(struct reader *reader);

// The wire has gone quiet, so there is time for explanations and the prompt.
void console_settle(const struct line *line);

// It has stayed so for 100 ms. Returns the button that a lone digit stands for, or 0.
uint8_t console_take_quiet(struct reader *reader);

// Takes the prompt and a half-typed line off the screen, so that other text can come first.
// console_settle brings them back.
void console_wipe_line(void);

#else // a console that is always off

#define console_start()                   ((void)0)
#define console_is_on()                   false
#define console_is_echoing()              false
#define console_has_time()                false
#define console_take_input(reader, alone) ((void)0)
#define console_take_key(reader, key)     ((void)0)
#define console_remember(reader)          ((void)0)
#define console_settle(line)              ((void)0)
#define console_take_quiet(reader)        0
#define console_wipe_line()               ((void)0)

#endif
#endif
