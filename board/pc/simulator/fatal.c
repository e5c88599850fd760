// Ends referee-sim with a message.
#include "board/pc/simulator/fatal.h"

#include <err.h>
#include <stdarg.h>

#include "board/pc/program.h"

void (*before_fatal)(void);

void fatal(const char *format, ...)
{
    if (before_fatal)
        before_fatal();
    va_list arguments;
    va_start(arguments, format);
    verrx(STATUS_TROUBLE, format, arguments);
}
