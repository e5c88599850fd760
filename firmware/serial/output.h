// Text on its way to the wire.
//
// A text is a form, in which each % is a blank. It goes out as far as its first blank, and each
// fill_ call writes a value there and goes on to the next:
//
//     output(TTT_TEXT("ok edits=% fixed=%\n"));
//     fill_number(edits);
//     fill_board(fixed);
//
// Unlike with printf, the compiler checks each value's type, and the calls take much less flash.
// Each \n goes out as CRLF. When the queue is full these calls sleep, and run the panel meanwhile.
#ifndef FIRMWARE_SERIAL_OUTPUT_H
#define FIRMWARE_SERIAL_OUTPUT_H

#include "core/text.h"

void output_start(void);

// Replies, events and echo, exactly as given.
void output(ttt_text form);
void output_put(char character);

// Text for people: each line starts with "# ", and long ones are wrapped.
void note(ttt_text form);
void note_put(char character);
void note_pad_to(uint8_t column);

void fill_text(ttt_text text);
void fill_nth(ttt_text list, uint8_t index);
void fill_number(uint16_t number);
void fill_long_number(uint32_t number);
void fill_board(ttt_board board);
void fill_cells(ttt_cells cells);

// For any other value: its characters, and then fill_end.
void fill_put(char character);
void fill_end(void);

// Queues a few bytes from RAM in one go, which is several times faster.
void output_whole(const char *bytes, uint8_t count);

// Waits until at most the last two bytes are still to go out.
void output_drain(void);

// Is input piling up unread? Then text that nobody asked for is better left out.
bool output_is_backed_up(void);

// While set, notes stop at the first line that finds the input backed up.
void notes_set_optional(bool optional);

#endif
