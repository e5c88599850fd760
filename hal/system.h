// The processor itself: the watchdog, sleep and RAM.
#ifndef HAL_SYSTEM_H
#define HAL_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

// Starts the watchdog and lets interrupts in, so call it after the peripherals have started.
// Returns whether it was the watchdog that caused this start.
bool system_start(void);

// Without this for half a second, the firmware starts again.
void system_feed_watchdog(void);

// Sleeps until the next interrupt, which is a millisecond away at most.
void system_sleep(void);

// Sleeps until a byte is waiting or the buttons have been scanned.
void system_idle(void);

// The fewest bytes that there have been between the variables and the stack.
uint16_t system_free_ram(void);

// RAM that a reset leaves alone. After a loss of power it holds anything.
#define SYSTEM_KEPT_SIZE 80
extern volatile uint8_t system_kept[SYSTEM_KEPT_SIZE];

#endif
