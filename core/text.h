// Text for people and programs, written a character at a time, so that it needs no buffer.
#ifndef TTT_TEXT_H
#define TTT_TEXT_H

#include "board.h"
#include "flash.h"

// Where text goes.
typedef void ttt_put(char character);

void ttt_write_text(ttt_put *put, ttt_text text);
void ttt_write_number(ttt_put *put, uint32_t number);
void ttt_write_board(ttt_put *put, ttt_board board); // XXXOO....
void ttt_write_cells(ttt_put *put, ttt_cells cells); // 1,5,9 or none

// A list of texts is one literal in which each text ends in \0, so an empty text ends the list.
// That costs no table of pointers.
ttt_text ttt_nth_text(ttt_text list, uint8_t index);

#endif
