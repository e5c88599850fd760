// The whole device, as two calls: the chip's main loops over them, and the host steps through them.
#ifndef FIRMWARE_FIRMWARE_H
#define FIRMWARE_FIRMWARE_H

// Does what a reset does. Nothing carries over but the kept RAM and the EEPROM.
void firmware_start(void);

// Does a little of whatever is waiting, or sleeps if nothing is.
void firmware_step(void);

#endif
