// A command NAME is a row of firmware/reader/command_table.h, and a function run_NAME in one of the
// files *_commands.c. Its arguments have been checked, and the board that it is about is in
// `session`. It replies with one line, or leaves a job that will.
#ifndef FIRMWARE_SERIAL_HANDLERS_H
#define FIRMWARE_SERIAL_HANDLERS_H

#include "firmware/reader/arguments.h"
#include "firmware/serial/errors.h"
#include "firmware/serial/print.h"
#include "firmware/serial/reply.h"
#include "firmware/serial/session.h"

#define COMMAND_HANDLER(name, ...) void run_##name(struct arguments arguments);
COMMANDS(COMMAND_HANDLER)

#endif
