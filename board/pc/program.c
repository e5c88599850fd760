// What all the PC programs share: their exit statuses, --help and --version.
#include "board/pc/program.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "firmware/version.h"

// Each stand-in is opened the wrong way round, so that using it still fails.
void program_start(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 &&
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
            err(STATUS_TROUBLE, "a standard stream is closed, and /dev/null can't stand in for it");
}

static _Noreturn void point_at_help(void)
{
    fprintf(stderr, "Try '%s --help'.\n", program_invocation_short_name);
    exit(STATUS_TROUBLE);
}

void program_other_option(int option, const char *help)
{
    if (option == 'h')
        fputs(help, stdout);
    else if (option == 'V')
        printf("%s %s\n", program_invocation_short_name, REFEREE_VERSION);
    else
        point_at_help(); // getopt_long has said what is wrong
    exit(program_finish(STATUS_GOOD));
}

void program_misused(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vwarnx(format, arguments);
    va_end(arguments);
    point_at_help();
}

uint64_t program_now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

enum status program_finish(enum status status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    warn("can't write the output");
    return STATUS_TROUBLE;
}
