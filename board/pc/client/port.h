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

// A board outlives the program, which must not die in the middle of a command or at another baud
// rate. So after the first call, Ctrl-C and its like only make the link `interrupted`. The second
// call, once the port is closed, ends the program by the signal that came, if one did.
void port_defer_signals(void);
void port_raise_deferred_signal(void);

#endif
