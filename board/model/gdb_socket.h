// The packets of gdb's remote protocol, over TCP, for one debugger at a time.
#ifndef BOARD_MODEL_GDB_SOCKET_H
#define BOARD_MODEL_GDB_SOCKET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define GDB_PACKET_SIZE 1024 // at most, between the $ and the #

#define GDB_OK          "OK"
#define GDB_REFUSED     "E01"
#define GDB_UNSUPPORTED ""

// Two things come as if they were packets.
#define GDB_INTERRUPT '\3' // Ctrl-C
#define GDB_HUNG_UP   '\4'

typedef struct {
    int listener, connection; // the second is -1 while there is none
    char packet[GDB_PACKET_SIZE + sizeof "$#00"];
    size_t length; // of the packet so far
} gdb_socket;

// Returns the port, or -1 with errno set.
int gdb_socket_open(gdb_socket *gdb, uint16_t port);
void gdb_socket_close(gdb_socket *gdb);

// The text of the next packet, or NULL after that long a silence.
const char *gdb_socket_receive(gdb_socket *gdb, int timeout_ms);

void gdb_socket_send(const gdb_socket *gdb, const char *text);

#endif
