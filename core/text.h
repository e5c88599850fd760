// Text for people and programs, written a character at a time, so that it needs no buffer.
#ifndef TTT_TEXT_H
#define TTT_TEXT_H

#include <stdarg.h>

#include "board.h"
#include "flash.h"

// Where text goes.
typedef void ttt_put(char character);

// Writes `format`, with each of these replaced by the next argument:
//
//   %c  char        X
//   %s  ttt_text    x-won
//   %u  unsigned    958
//   %U  uint32_t    255168
//   %b  ttt_board   XXXOO....
//   %l  ttt_cells   1,5,9 or none
//   %L  ttt_text    a list of texts: x, o or any
void ttt_write(ttt_put *put, ttt_text format, ...);
void ttt_write_with(ttt_put *put, ttt_text format, va_list arguments);

// A list of texts is one literal in which each text ends in \0, so an empty text ends the list.
// That costs no table of pointers.
ttt_text ttt_nth_text(ttt_text list, uint8_t index);

#endif
