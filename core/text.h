// Text for people and programs, written a character at a time, so that it needs no buffer.
#ifndef TTT_TEXT_H
#define TTT_TEXT_H

#include "board.h"
#include "flash.h"

TTT_BEGIN_C

// Where text goes.
typedef void ttt_put(char character);

void ttt_write_text(ttt_put *put, ttt_text text);
void ttt_write_number(ttt_put *put, uint32_t number);
void ttt_write_board(ttt_put *put, ttt_board board); // XXXOO....
void ttt_write_cells(ttt_put *put, ttt_cells cells); // 1,5,9 or none

static inline bool ttt_is_printable(char character)
{
    return character >= ' ' && character <= '~';
}

// Is this a byte of a UTF-8 character other than its first?
static inline bool ttt_continues_utf8(char character)
{
    return (character & 0xC0) == 0x80;
}

// A list of texts is one literal in which each text ends in \0, which costs no table of pointers.
// To go through a list of unknown length, stop at the first empty text.
ttt_text ttt_nth_text(ttt_text list, uint8_t index);

TTT_END_C

#endif
