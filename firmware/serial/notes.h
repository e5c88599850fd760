// Notes are text for people: each line starts with "# ", and long ones are wrapped.
#ifndef FIRMWARE_SERIAL_NOTES_H
#define FIRMWARE_SERIAL_NOTES_H

#include <stdbool.h>
#include <stdint.h>

void notes_start(void);

void notes_put(char character);
void notes_pad_to(uint8_t column);

// While set, notes stop at the first line that finds the input backed up.
void notes_set_optional(bool optional);

#endif
