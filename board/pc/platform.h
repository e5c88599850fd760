// What the file reader needs of a PC: memory, and a parser of JSON.
#ifndef BOARD_PC_PLATFORM_H
#define BOARD_PC_PLATFORM_H

#include "board/formats/files/files.h"

extern const struct file_platform platform;

// Frees all that files have taken so far.
void platform_free(void);

#endif
