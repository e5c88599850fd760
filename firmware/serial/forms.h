// Text with values in it.
//
// In a form, each % is a blank. The form goes out as far as its first blank, and each fill_ call
// writes a value there and goes on to the next:
//
//     say(TTT_TEXT("ok edits=% fixed=%\n"));
//     fill_number(edits);
//     fill_board(fixed);
//
// Unlike with printf, the compiler checks each value's type, and the calls take much less flash.
#ifndef FIRMWARE_SERIAL_FORMS_H
#define FIRMWARE_SERIAL_FORMS_H

#include "core/text.h"
#include "firmware/serial/notes.h"
#include "firmware/serial/output.h"

// Each begins a form: one that goes out as it is, or as a note.
void say(ttt_text form);
void note(ttt_text form);

void fill_text(ttt_text text);
void fill_nth(ttt_text list, uint8_t index);
void fill_number(uint16_t number);
void fill_long_number(uint32_t number);
void fill_board(ttt_board board);
void fill_cells(ttt_cells cells);

// For any other value: its characters, and then fill_end.
void fill_put(char character);
void fill_end(void);

#endif
