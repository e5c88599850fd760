// Runs commands.
#ifndef FIRMWARE_SERIAL_COMMANDS_H
#define FIRMWARE_SERIAL_COMMANDS_H

#include "firmware/reader/request.h"

// Replies, or returns the error to reply with.
enum error commands_run(struct request *request);

#endif
