// The one place that prints an error.
#ifndef FIRMWARE_SERIAL_ERRORS_H
#define FIRMWARE_SERIAL_ERRORS_H

#include "firmware/reader/request.h"

// Replies with the code and, unless input is backed up, the cause and the cure. A handler
// passes NULL for `request`, and an error whose whole sentence is in the table.
void errors_reply(enum error error, const struct request *request);

// Refuses a command or a mode, given by its place in a list of names, unless this image has it.
// Returns `is_present`.
bool errors_require(bool is_present, ttt_text names, uint8_t index);

#endif
