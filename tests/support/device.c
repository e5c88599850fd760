// The firmware on the host HAL, as a device on a test bench.
#include "tests/support/device.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "firmware/firmware.h"
#include "hal/system.h"
#include "hal/uart.h"
#include "tests/support/replies.h"

// A tap's effect is promised this soon after its release.
#define NOTICE_MS 30

static char output[1 << 22];
static size_t output_size;

static void keep_output(uint8_t byte)
{
    if (output_size + 1 == sizeof output)
        abort();
    output[output_size++] = (char)byte;
}

void device_power_on_with(const uint8_t *eeprom, size_t size)
{
    struct host_device fresh = {.on_output = keep_output};
    memset(fresh.eeprom, EEPROM_ERASED, sizeof fresh.eeprom);
    if (size)
        memcpy(fresh.eeprom, eeprom, size);
    host = fresh;
    for (size_t i = 0; i < SYSTEM_KEPT_SIZE; i++)
        system_kept[i] = 0;
    device_reset();
    device_output();
}

void device_power_on(void)
{
    static const uint8_t bicolor[] = {0xA1, 0};
    device_power_on_with(bicolor, sizeof bicolor);
}

void device_cut_power(void)
{
    device_power_on_with(host.eeprom, sizeof host.eeprom);
}

void device_reset(void)
{
    output_size = 0;
    firmware_start();
}

void device_wait(unsigned ms)
{
    for (uint32_t began = host.ms; host.ms - began < ms;)
        firmware_step();
}

static void drain(void)
{
    while (uart_waiting())
        firmware_step();
}

void device_send_bytes(const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        host_receive(((const uint8_t *)bytes)[i]);
        drain();
    }
    // A millisecond can also pass in the middle of a reply.
    size_t before = 0;
    do {
        before = output_size;
        device_wait(1);
    } while (output_size != before);
}

void device_send(const char *text)
{
    device_send_bytes(text, strlen(text));
}

static const char *flood;

static void deliver_a_millisecond(void)
{
    for (uint32_t bytes = host.baud / 10000; bytes && *flood; bytes--)
        host_receive((uint8_t)*flood++);
}

void device_flood(const char *text)
{
    flood = text;
    host.on_millisecond = deliver_a_millisecond;
    while (*flood)
        firmware_step();
    host.on_millisecond = NULL;
    drain();
    device_wait(1);
}

void device_press(unsigned buttons, unsigned ms)
{
    host.buttons |= (uint16_t)buttons;
    device_wait(ms);
    host.buttons &= (uint16_t)~buttons;
    device_wait(NOTICE_MS);
}

const char *device_ask(const char *format, ...)
{
    char line[200];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);

    output_size = 0;
    device_send(line);
    device_send("\n");
    return device_replies();
}

const char *device_output(void)
{
    output[output_size] = '\0';
    output_size = 0;
    return output;
}

const char *device_replies(void)
{
    return replies_in(device_output());
}
