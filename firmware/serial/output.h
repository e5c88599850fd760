// Bytes on their way to the wire.
//
// When the queue is full these calls sleep, and run the panel meanwhile. So the panel can change in
// the middle of a reply, and that is why it never prints.
#ifndef FIRMWARE_SERIAL_OUTPUT_H
#define FIRMWARE_SERIAL_OUTPUT_H

#include <stdbool.h>
#include <stdint.h>

// A \n goes out as CRLF.
void output_put(char character);

// Queues a few bytes from RAM in one go, which is several times faster.
void output_bytes(const char *bytes, uint8_t count);

// Waits until at most the last two bytes are still to go out.
void output_drain(void);

// Is input piling up unread? Then text that nobody asked for is better left out.
bool output_is_backed_up(void);

#endif
