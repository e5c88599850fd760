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

void output(ttt_text format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ttt_write_with(output_put, format, arguments);
    va_end(arguments);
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

void note(ttt_text format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ttt_write_with(note_put, format, arguments);
    va_end(arguments);
}

void note_pad_to(uint8_t column)
{
    for (uint8_t at = notes.column; at < column; at++)
        note_put(' ');
}
