// A real serial port on Linux, as a link.
#ifndef BOARD_PC_CLIENT_PORT_H
#define BOARD_PC_CLIENT_PORT_H

#include "board/pc/client/link.h"

struct port {
    struct link link;
    int descriptor;
    const char *fault;
    size_t size, taken;
    uint8_t received[256];
};

// The one USB serial port there is. Otherwise it says what to do, and returns NULL. The environment
// variable REFEREE_DEV names a folder to search in place of /dev.
const char *port_find(void);

// Opening resets most boards. On failure it names the cause and the cure, and returns false.
bool port_open(struct port *port, const char *path);
void port_close(struct port *port);

#endif
