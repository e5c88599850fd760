// Fills in forms, wraps notes, and waits for room without holding up the panel.
#include "firmware/serial/print.h"

#include "core/crc.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/session.h"
#include "hal/system.h"
#include "hal/uart.h"

// More than what may trail a single line: its LF, and the end of a bracketed paste.
#define BACKED_UP_BYTES 8

// A note's line ends at the first space after this column, so words of up to 13 letters
// keep it within 78.
#define WRAP_COLUMN 64

static struct printer {
    ttt_text form;  // what is left of it
    uint8_t column; // outside a note it stops at 1, since only the line's start matters
    bool in_note;
    bool optional, muted;
} printer;

void print_start(void)
{
    printer = (struct printer){0};
}

// ---- Bytes ----

__attribute__((noinline)) static void wait_for_room(uint8_t count)
{
    while (uart_room() < count) {
        system_sleep();
        panel_step();
    }
    // Only now, so that a queue which never drains still counts as a hang.
    system_feed_watchdog();
}

void print_drain(void)
{
    wait_for_room(UART_SEND_ROOM);
}

__attribute__((noinline)) static void write_in_due_course(const char *bytes, uint8_t count)
{
    wait_for_room(count);
    uart_write(bytes, count);
    while (session_is_checking() && count--)
        session.crc_out = ttt_crc32(session.crc_out, (uint8_t)*bytes++);
}

// It ends in either call, so a verdict saves no registers.
void print_line(const char *line, uint8_t length)
{
    if (uart_room() < length || session_is_checking())
        write_in_due_course(line, length);
    else
        uart_write(line, length);
}

bool print_is_backed_up(void)
{
    return uart_waiting() >= BACKED_UP_BYTES;
}

void print_set_optional(bool optional)
{
    printer.optional = optional;
    printer.muted = false;
}

// ---- Lines and notes ----

static void put(char character)
{
    if (character == '\n')
        put('\r');
    else if (!printer.column && printer.optional && print_is_backed_up())
        printer.muted = true;

    if (!printer.column)
        printer.in_note = character == '#';
    if (character == '\r' || character == '\n')
        printer.column = 0;
    else if (printer.in_note || !printer.column)
        printer.column++;

    if (!printer.muted)
        print_line(&character, 1);
}

#ifdef PACKED_TEXTS
// In the image, a byte beyond ASCII stands for two others, and a %s has lost its s; see
// board/make/pack_texts.c.
#define PLACEHOLDER "%"
extern const TTT_FLASH char text_pairs[][2];

// Prints all but the last of the characters that a byte stands for, and returns that one.
__attribute__((noinline)) static char unpack(char byte)
{
    while (byte & 0x80) {
        const TTT_FLASH char *pair = text_pairs[byte & 0x7F];
        print_char(pair[0]);
        byte = pair[1];
    }
    return byte;
}
#else
#define PLACEHOLDER  "%s"
#define unpack(byte) (byte)
#endif

void print_char(char character)
{
    character = unpack(character);
    if (printer.in_note &&
        (character == '\n' || (character == ' ' && printer.column > WRAP_COLUMN))) {
        put('\n');
        put('#');
        character = ' ';
    }
    put(character);
}

__attribute__((noinline)) void print_line_end(void)
{
    put('\n');
}

void print_pad(uint8_t column)
{
    while (printer.column < column)
        put(' ');
}

// ---- Forms ----

static void go_on(void)
{
    char character = 0;
    while ((character = unpack(*printer.form++)) && character != '%')
        (character == '\n' ? put : print_char)(character);
    printer.form += sizeof PLACEHOLDER - sizeof "%";
}

__attribute__((noinline)) void print_form(ttt_text form)
{
    printer.form = form;
    go_on();
}

void print_text(ttt_text text)
{
    ttt_write_text(print_char, text);
    go_on();
}

void print_nth(ttt_text list, uint8_t index)
{
    print_text(ttt_nth_text(list, index));
}

void print_board(ttt_board board)
{
    ttt_write_board(print_char, board);
    go_on();
}

void print_letter(char letter)
{
    print_char(letter);
    go_on();
}

void print_cells(struct cell_list list)
{
    ttt_write_cells(print_char, list.cells);
    go_on();
}

void print_signed(int8_t number)
{
    if (number < 0)
        print_char('-');
    print_number((uint8_t)(number < 0 ? -number : number));
}

// Widening the number here, once, takes less flash than at each call.
void print_number(uint16_t number)
{
    print_long_number(number);
}

void print_long_number(uint32_t number)
{
    ttt_write_number(print_char, number);
    go_on();
}

void print_list(ttt_cells cells, const uint8_t *values, ttt_text names)
{
    if (!cells)
        ttt_write_cells(print_char, cells);
    for (; cells; cells >>= 1, values++) {
        if (!(cells & 1))
            continue;
        if (names)
            ttt_write_text(print_char, ttt_nth_text(names, *values));
        else
            ttt_write_number(print_char, *values);
        if (cells > 1)
            print_char(',');
    }
}
