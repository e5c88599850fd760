// Text on its way to the wire.
#include "firmware/serial/output.h"

#include "firmware/out_of_line.h"
#include "firmware/panel/panel.h"
#include "hal/system.h"
#include "hal/uart.h"

// More than what may trail a single line: its LF, and the end of a bracketed paste.
#define BACKED_UP_BYTES 8

// A note's line ends at the first space after this column, which keeps it within 78.
#define WRAP_COLUMN 64

static struct notes {
    uint8_t column;
    bool optional, dropped;
} notes;

// The form that is being filled in.
static ttt_put *form_put;
static ttt_text form_rest;

void output_start(void)
{
    notes = (struct notes){0};
}

OUT_OF_LINE static void wait_for_room(uint8_t count)
{
    while (uart_room() < count)
        if (!panel_step())
            system_sleep();
    // Only now, so that a queue which never drains still counts as a hang.
    system_feed_watchdog();
}

void output_drain(void)
{
    wait_for_room(UART_SEND_ROOM);
}

void output_whole(const char *bytes, uint8_t count)
{
    if (uart_room() < count)
        wait_for_room(count);
    uart_write(bytes, count);
}

void output_put(char character)
{
    if (character == '\n')
        output_put('\r');
    output_whole(&character, 1);
}

bool output_is_backed_up(void)
{
    return uart_waiting() >= BACKED_UP_BYTES;
}

void notes_set_optional(bool optional)
{
    notes.optional = optional;
    notes.dropped = false;
}

void note_put(char character)
{
    if (!notes.column) {
        if (notes.optional && output_is_backed_up())
            notes.dropped = true;
        if (notes.dropped)
            return;
        output_put('#');
        output_put(' ');
        notes.column = 2;
    }
    if (character == ' ' && notes.column > WRAP_COLUMN)
        character = '\n';
    notes.column = character == '\n' ? 0 : notes.column + 1;
    output_put(character);
}

void note_pad_to(uint8_t column)
{
    for (uint8_t at = notes.column; at < column; at++)
        note_put(' ');
}

// ---- Forms ----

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

void output(ttt_text form)
{
    form_put = output_put;
    form_rest = form;
    fill_end();
}

void note(ttt_text form)
{
    form_put = note_put;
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
