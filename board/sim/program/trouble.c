// Ends referee-sim with a message.
#include "board/sim/program/trouble.h"

#include <err.h>
#include <stdarg.h>

#include "board/tools/program.h"

void (*before_trouble)(void);

void trouble(const char *format, ...)
{
    if (before_trouble)
        before_trouble();
    va_list arguments;
    va_start(arguments, format);
    verrx(STATUS_TROUBLE, format, arguments);
}
