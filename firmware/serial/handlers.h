// A command NAME is a row of firmware/reader/command_table.h, and a function run_NAME in one of the
// files *_commands.c. Its arguments have been checked, so a handler can't fail, and the board that
// it is about is in `session`.
#ifndef FIRMWARE_SERIAL_HANDLERS_H
#define FIRMWARE_SERIAL_HANDLERS_H

#include "firmware/reader/arguments.h"
#include "firmware/serial/print.h"
#include "firmware/serial/reply.h"
#include "firmware/serial/session.h"

#define COMMAND_HANDLER(name, ...) void run_##name(struct arguments arguments);
COMMANDS(COMMAND_HANDLER)

#endif
