// Bytes become text here, for the file reader and the grader alike.
#ifndef BOARD_PC_DECODE_H
#define BOARD_PC_DECODE_H

#include "board/formats/slice.h"

bool decode_knows(const char *encoding);

// Gives UTF-8 with no byte-order mark. Such a mark says what the bytes are; without one they are in
// `encoding`, or in UTF-8 if that is NULL. Bytes that are no text become U+FFFD. A \0 follows the
// text, which lasts until it is freed. Exits if there is no memory.
struct slice decode(struct slice bytes, const char *encoding);
void decode_free(struct slice text);

#endif
