// Walks through a form from blank to blank.
#include "firmware/serial/forms.h"

// The form that is being filled in.
static ttt_put *form_put;
static ttt_text form_rest;

void fill_put(char character)
{
    form_put(character);
}

void fill_end(void)
{
    while (*form_rest) {
        char character = *form_rest++;
        if (character == '%')
            return;
        fill_put(character);
    }
}

void say(ttt_text form)
{
    form_put = output_put;
    form_rest = form;
    fill_end();
}

void note(ttt_text form)
{
    form_put = notes_put;
    form_rest = form;
    fill_end();
}

void fill_text(ttt_text text)
{
    ttt_write_text(fill_put, text);
    fill_end();
}

void fill_nth(ttt_text list, uint8_t index)
{
    fill_text(ttt_nth_text(list, index));
}

// Widening the number here, once, takes less flash than at each call.
void fill_number(uint16_t number)
{
    fill_long_number(number);
}

void fill_long_number(uint32_t number)
{
    ttt_write_number(fill_put, number);
    fill_end();
}

void fill_board(ttt_board board)
{
    ttt_write_board(fill_put, board);
    fill_end();
}

void fill_cells(ttt_cells cells)
{
    ttt_write_cells(fill_put, cells);
    fill_end();
}
