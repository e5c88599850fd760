// The firmware on the host HAL, as a link.
#include "board/pc/client/host_link.h"

#include <assert.h>
#include <string.h>

#include "firmware/firmware.h"
#include "hal/host/host.h"

// What the firmware has written in its last step, which is one reply with its text at most.
static struct {
    uint8_t bytes[1 << 16];
    size_t size, taken;
} output;

static void keep_output(uint8_t byte)
{
    assert(output.size < sizeof output.bytes);
    output.bytes[output.size++] = byte;
}

static void send_bytes(void *context, const char *bytes, size_t size)
{
    (void)context;
    for (size_t i = 0; i < size; i++)
        host_receive((uint8_t)bytes[i]);
}

static int receive_byte(void *context, uint32_t timeout_ms)
{
    (void)context;
    if (output.taken == output.size)
        output.taken = output.size = 0;
    for (uint32_t start = host.ms; !output.size && host.ms - start < timeout_ms;)
        firmware_step();
    return output.size ? output.bytes[output.taken++] : LINK_SILENT;
}

// There is no wire, so the two ends can't disagree.
static void set_baud(void *context, uint32_t baud)
{
    (void)context;
    (void)baud;
}

static uint64_t now_ms(void *context)
{
    (void)context;
    return host.ms;
}

struct link host_link(void)
{
    output.size = output.taken = 0;
    memset(host.eeprom, 0xFF, sizeof host.eeprom);
    host.on_output = keep_output;
    firmware_start();
    return (struct link){.send = send_bytes,
                         .receive = receive_byte,
                         .set_baud = set_baud,
                         .now_ms = now_ms,
                         .lossless = true};
}
