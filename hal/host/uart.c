// The serial port on the host. Output is handed over at once, but takes up room for as long as the
// wire would need.
#include "hal/uart.h"

#include "hal/host/host.h"

#define BITS_PER_BYTE 10

static struct host_uart {
    uint8_t received[UART_WINDOW + 1];
    uint8_t head, tail;
    uint32_t lost;
    uint32_t unsent; // as of `unsent_ms`
    uint32_t unsent_ms;
} port;

void uart_start(void)
{
    port = (struct host_uart){0};
    uart_set_rate(UART_FIRST_RATE);
}

void uart_set_rate(enum uart_rate rate)
{
#define BAUD(baud) baud,
    static const uint32_t bauds[] = {UART_RATES(BAUD)};
    host.baud = bauds[rate];
}

static void enqueue(uint8_t byte)
{
    if (uart_waiting() < UART_WINDOW) {
        port.received[port.head++] = byte;
        return;
    }
    // Full. This byte is dropped, and the newest one in the queue gives way to mark the gap.
    port.received[(uint8_t)(port.head - 1)] = UART_DAMAGE;
    port.lost++;
}

void host_receive(uint8_t byte)
{
    enqueue(byte == UART_DAMAGE ? 0 : byte);
}

void host_receive_damaged(void)
{
    enqueue(UART_DAMAGE);
}

uint8_t uart_waiting(void)
{
    return (uint8_t)(port.head - port.tail);
}

uint8_t uart_read(void)
{
    uint8_t byte = port.received[port.tail++];
    port.lost += byte == UART_DAMAGE;
    return byte;
}

uint8_t uart_peek(uint8_t index)
{
    return port.received[(uint8_t)(port.tail + index)];
}

void uart_skip(uint8_t count)
{
    port.tail += count;
}

uint32_t uart_lost(void)
{
    return port.lost;
}

uint8_t uart_room(void)
{
    uint64_t sent = (uint64_t)(host.ms - port.unsent_ms) * (host.baud / BITS_PER_BYTE / 1000 + 1);
    port.unsent = sent < port.unsent ? port.unsent - (uint32_t)sent : 0;
    port.unsent_ms = host.ms;
    return (uint8_t)(UART_SEND_ROOM - port.unsent);
}

void uart_write(const char *bytes, uint8_t count)
{
    port.unsent += count;
    while (count--)
        host.on_output((uint8_t)*bytes++);
}
