// Sends a job's inputs to a device and prints the replies: what referee-sim, referee-host and
// referee-send have in common.
#ifndef BOARD_PC_CLIENT_CLIENT_H
#define BOARD_PC_CLIENT_CLIENT_H

#include "board/pc/client/job.h"
#include "board/pc/client/link.h"

// The device may be just starting, or long running. Returns the program's exit status.
enum status client_run(const struct link *link, const struct job *job);

#endif
