// A formatter that knows boards, at a fraction of the size of the C library's.
#include "text.h"

static void write_text(ttt_put *put, ttt_text text)
{
    while (*text)
        put(*text++);
}

static void write_number(ttt_put *put, uint32_t number)
{
    char digits[10];
    uint8_t count = 0;
    for (; number >= 10; number /= 10)
        digits[count++] = (char)('0' + number % 10);
    put((char)('0' + number));
    while (count)
        put(digits[--count]);
}

static void write_board(ttt_put *put, ttt_board board)
{
    TTT_EACH_CELL (cell)
        put(ttt_mark(board, cell));
}

static void write_cells(ttt_put *put, ttt_cells cells)
{
    if (!cells)
        write_text(put, TTT_TEXT("none"));
    for (char digit = '1'; cells; digit++, cells >>= 1) {
        if (!(cells & 1))
            continue;
        put(digit);
        if (cells > 1)
            put(',');
    }
}

static void write_list(ttt_put *put, ttt_text list)
{
    write_text(put, list);
    while (*(list = ttt_nth_text(list, 1))) {
        write_text(put, *ttt_nth_text(list, 1) ? TTT_TEXT(", ") : TTT_TEXT(" or "));
        write_text(put, list);
    }
}

void ttt_write_with(ttt_put *put, ttt_text format, va_list arguments)
{
    for (; *format; format++) {
        if (*format != '%') {
            put(*format);
            continue;
        }
        switch (*++format) {
        case 'c':
            put((char)va_arg(arguments, int));
            break;
        case 's':
            write_text(put, va_arg(arguments, ttt_text));
            break;
        case 'u':
            write_number(put, va_arg(arguments, unsigned));
            break;
        case 'U':
            write_number(put, (uint32_t)va_arg(arguments, uint32_t));
            break;
        case 'b':
            write_board(put, va_arg(arguments, ttt_board));
            break;
        case 'l':
            write_cells(put, (ttt_cells)va_arg(arguments, unsigned));
            break;
        case 'L':
            write_list(put, va_arg(arguments, ttt_text));
            break;
        default: // any other % stands for itself
            put(*--format);
        }
    }
}

void ttt_write(ttt_put *put, ttt_text format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    ttt_write_with(put, format, arguments);
    va_end(arguments);
}

ttt_text ttt_nth_text(ttt_text list, uint8_t index)
{
    while (index)
        if (!*list++)
            index--;
    return list;
}
