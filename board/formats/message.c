// A small printf, since the page has none.
#include "board/formats/message.h"

#include <stdarg.h>
#include <string.h>

#define QUOTED_CHARACTERS 40

// What doesn't fit is left out whole, so that no character is cut.
static void append(char *message, size_t room, struct slice text)
{
    size_t size = strlen(message);
    if (size + text.size >= room)
        return;
    memcpy(message + size, text.at, text.size);
    message[size + text.size] = '\0';
}

static struct slice write_number(char digits[20], size_t number)
{
    size_t start = 20;
    do
        digits[--start] = (char)('0' + number % 10);
    while (number /= 10);
    return (struct slice){digits + start, 20 - start};
}

void say(char *message, size_t room, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (struct slice rest = slice_of(format); rest.size; rest = slice_after(rest, 2)) {
        size_t plain = slice_find(rest, "%");
        append(message, room, (struct slice){rest.at, plain});
        if (!(rest = slice_after(rest, plain)).size)
            break;
        char digits[20];
        char kind = to_lower(rest.at[1]);
        struct slice text = kind == 's'   ? slice_of(va_arg(arguments, const char *))
                            : kind == 'z' ? write_number(digits, va_arg(arguments, size_t))
                                          : va_arg(arguments, struct slice);
        if (kind != rest.at[1])
            continue;
        for (size_t i = 0; kind == 't' && text.size && i < QUOTED_CHARACTERS; i++)
            append(message, room, slice_take_visible(&text));
        append(message, room, kind == 't' && text.size ? slice_of("…") : text);
    }
    va_end(arguments);
}
