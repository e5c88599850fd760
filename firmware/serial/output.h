// Text on its way to the wire. Formats are those of core/text.h, and each \n goes out as CRLF.
//
// When the queue is full these calls sleep until it has room, and run the panel meanwhile.
#ifndef FIRMWARE_SERIAL_OUTPUT_H
#define FIRMWARE_SERIAL_OUTPUT_H

#include "core/text.h"

void output_start(void);

// Replies, events and echo, exactly as given.
void output(ttt_text format, ...);
void output_put(char character);

// Queues a few bytes from RAM in one go, which is several times faster.
void output_whole(const char *bytes, uint8_t count);

// Waits until at most the last two bytes are still to go out.
void output_drain(void);

// Text for people: each line starts with "# ", and long ones are wrapped.
void note(ttt_text format, ...);
void note_put(char character);
void note_pad_to(uint8_t column);

// Is input piling up unread? Then text that nobody asked for is better left out.
bool output_is_backed_up(void);

// While set, notes stop at the first line that finds the input backed up.
void notes_set_optional(bool optional);

#endif
