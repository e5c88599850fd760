// The firmware on the host HAL, as a device on a test bench. hal/host/host.h has its pins.
#ifndef TESTS_SUPPORT_DEVICE_H
#define TESTS_SUPPORT_DEVICE_H

#include <stddef.h>

#include "hal/host/host.h"

// Blank RAM, no button down, and the banner already taken. The EEPROM holds only `leds bicolor`.
void device_power_on(void);

// The same with an EEPROM that starts with these bytes and is otherwise erased, or with the one
// that is there.
void device_power_on_with(const uint8_t *eeprom, size_t size);
void device_cut_power(void);

// Keeps RAM, EEPROM and buttons, and leaves the banner to be taken.
void device_reset(void);

void device_wait(unsigned ms);

// Sends as a careful script does: each byte once the one before has been dealt with.
void device_send(const char *text);
void device_send_bytes(const void *bytes, size_t size);

// Sends at the wire's pace, however far behind the device is.
void device_flood(const char *text);

// Presses a set of buttons for so long, then lets go and waits until that has been noticed.
void device_press(unsigned buttons, unsigned ms);

// Drops the output so far, sends a line, and returns its replies.
__attribute__((format(printf, 1, 2))) const char *device_ask(const char *format, ...);

// Each takes all output since the last call to either. The text is good until the next call.
const char *device_output(void);
const char *device_replies(void); // as replies_in gives them

#endif
