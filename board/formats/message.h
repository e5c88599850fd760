// Builds messages that quote the user's text.
#ifndef BOARD_FORMATS_MESSAGE_H
#define BOARD_FORMATS_MESSAGE_H

#include "board/formats/slice.h"

// Appends to a string. %s is a string and %z a size_t. %t is a slice of the user's text, which is
// shortened and freed of control characters. In upper case, each passes over its argument.
void say(char *message, size_t room, const char *format, ...);
#define SAY(array, ...) say(array, sizeof(array), __VA_ARGS__)

#endif
