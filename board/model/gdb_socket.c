// A packet is $TEXT#SUM, and is acknowledged with a plus. TCP damages nothing, so sums are only
// sent.
#include "board/model/gdb_socket.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

static const int on = 1;

int gdb_socket_open(gdb_socket *gdb, uint16_t port)
{
    // The protocol has no password, so no other computer may reach it.
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener < 0)
        return -1;
    if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        bind(listener, (struct sockaddr *)&address, size) != 0 || listen(listener, 1) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0) {
        close(listener);
        return -1;
    }
    *gdb = (gdb_socket){.listener = listener, .connection = -1};
    return ntohs(address.sin_port);
}

static const char *hang_up(gdb_socket *gdb)
{
    static const char hung_up[] = {GDB_HUNG_UP, '\0'};
    if (gdb->connection >= 0)
        close(gdb->connection);
    gdb->connection = -1;
    gdb->length = 0;
    return hung_up;
}

void gdb_socket_close(gdb_socket *gdb)
{
    hang_up(gdb);
    close(gdb->listener);
}

// Returns the packet's text once it is whole. Whoever doesn't speak the protocol is cut off, which
// keeps out a web page that has a browser post to this port.
static const char *take(gdb_socket *gdb, char byte)
{
    static const char interrupt[] = {GDB_INTERRUPT, '\0'};
    if (gdb->length == 0 && byte == '+')
        return NULL;
    if (gdb->length == 0 && byte != '$')
        return byte == GDB_INTERRUPT ? interrupt : hang_up(gdb);
    if (gdb->length == sizeof gdb->packet)
        return hang_up(gdb);
    gdb->packet[gdb->length++] = byte;
    if (gdb->length < 3 || gdb->packet[gdb->length - 3] != '#')
        return NULL;
    gdb->packet[gdb->length - 3] = '\0';
    gdb->length = 0;
    send(gdb->connection, "+", 1, MSG_NOSIGNAL);
    return gdb->packet + 1;
}

const char *gdb_socket_receive(gdb_socket *gdb, int timeout_ms)
{
    const char *text = NULL;
    while (!text) {
        int awaited = gdb->connection < 0 ? gdb->listener : gdb->connection;
        if (poll(&(struct pollfd){.fd = awaited, .events = POLLIN}, 1, timeout_ms) <= 0)
            return NULL;
        char byte = 0;
        if (awaited == gdb->listener) {
            gdb->connection = accept4(gdb->listener, NULL, NULL, SOCK_CLOEXEC);
            if (setsockopt(gdb->connection, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) != 0)
                text = hang_up(gdb);
        } else {
            text = recv(gdb->connection, &byte, 1, 0) == 1 ? take(gdb, byte) : hang_up(gdb);
        }
    }
    return text;
}

void gdb_socket_send(const gdb_socket *gdb, const char *text)
{
    char packet[sizeof gdb->packet];
    uint8_t sum = 0;
    for (const char *byte = text; *byte; byte++)
        sum += (uint8_t)*byte;
    int size = snprintf(packet, sizeof packet, "$%s#%02x", text, sum);
    send(gdb->connection, packet, (size_t)size, MSG_NOSIGNAL); // a failure shows in the next recv
}
