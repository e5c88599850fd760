// The clock of the grader under test, so that a busy machine can't change what a test sees. The
// time in milliseconds is the size of the file `clock`, and a program takes time by making that
// longer.
#include <stdint.h>
#include <sys/stat.h>

// The linker's --wrap sends the calls of program_now_ms to this name.
uint64_t file_clock_ms(void) __asm__("__wrap_program_now_ms");

uint64_t file_clock_ms(void)
{
    struct stat clock;
    return stat("clock", &clock) == 0 ? (uint64_t)clock.st_size : 0;
}
