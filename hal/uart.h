// The serial port, 8N1, with a queue in each direction.
#ifndef HAL_UART_H
#define HAL_UART_H

#include <stdbool.h>
#include <stdint.h>

// Expands RATE(baud) once for each rate that the port offers.
#define UART_RATES(RATE)                                                                           \
    RATE(9600)                                                                                     \
    RATE(19200)                                                                                    \
    RATE(38400)                                                                                    \
    RATE(57600)                                                                                    \
    RATE(115200)                                                                                   \
    RATE(250000)                                                                                   \
    RATE(500000)                                                                                   \
    RATE(1000000)

#define UART_RATE_ENUM(baud) UART_##baud,
enum uart_rate {
    UART_RATES(UART_RATE_ENUM)
};

#define UART_FIRST_RATE UART_115200

// How many bytes each queue holds.
#define UART_WINDOW    255
#define UART_SEND_ROOM 63

// Stands in the input wherever bytes were damaged or lost, which is what ASCII has SUB for. A SUB
// that really was sent (Ctrl-Z) is read as NUL.
#define UART_DAMAGE 0x1A

void uart_start(void);

// Lets the bytes that are already queued go out at the old rate first. Call it after a write.
void uart_set_rate(enum uart_rate rate);

// How many bytes can be read, and the next of them.
uint8_t uart_waiting(void);
uint8_t uart_read(void);

// Looks at a waiting byte, counting from 0, without taking it; and takes several unseen.
uint8_t uart_peek(uint8_t index);
void uart_skip(uint8_t count);

// How many bytes can be written, and a write of one to that many.
uint8_t uart_room(void);
void uart_write(const char *bytes, uint8_t count);

// Bytes dropped since the start, and those that were read as UART_DAMAGE.
uint32_t uart_lost(void);

#endif
