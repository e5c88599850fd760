// Waits for room in the queue without holding up the panel.
#include "firmware/serial/output.h"

#include "firmware/out_of_line.h"
#include "firmware/panel/panel.h"
#include "hal/system.h"
#include "hal/uart.h"

// More than what may trail a single line: its LF, and the end of a bracketed paste.
#define BACKED_UP_BYTES 8

OUT_OF_LINE static void wait_for_room(uint8_t count)
{
    while (uart_room() < count)
        if (!panel_step())
            system_sleep();
    // Only now, so that a queue which never drains still counts as a hang.
    system_feed_watchdog();
}

void output_drain(void)
{
    wait_for_room(UART_SEND_ROOM);
}

void output_bytes(const char *bytes, uint8_t count)
{
    if (uart_room() < count)
        wait_for_room(count);
    uart_write(bytes, count);
}

void output_put(char character)
{
    if (character == '\n')
        output_put('\r');
    output_bytes(&character, 1);
}

bool output_is_backed_up(void)
{
    return uart_waiting() >= BACKED_UP_BYTES;
}
