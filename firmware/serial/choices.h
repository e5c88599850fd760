// What each command takes on this device, which has modes and baud rates that the reader can't
// know.
#ifndef FIRMWARE_SERIAL_CHOICES_H
#define FIRMWARE_SERIAL_CHOICES_H

#include "firmware/reader/command.h"

// A list of texts, or NULL.
ttt_text choices_of(enum command command);

// Prints what a command takes, such as "x, o or any".
void choices_describe(enum command command);

#endif
