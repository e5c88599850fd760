// The simulated device as referee-sim runs it: a chip, its files and its debugger's port.
#ifndef BOARD_PC_SIMULATOR_DEVICE_H
#define BOARD_PC_SIMULATOR_DEVICE_H

#include "board/model/eeprom.h"

struct device_options {
    const char *image, *bootloader, *eeprom, *vcd; // any of these files may be NULL
    bool debugged;
    uint16_t gdb_port;
};

// Powers the device on. This and device_check end the process, with a message, on any trouble.
sim_chip *device_open(const struct device_options *options);

// Brings the files up to date, and makes sure that the chip has not crashed. A debugger may look at
// a crash first.
void device_check(sim_chip *chip);

// Where the debugger connects, if there is one.
int device_gdb_port(void);

// Lets a write to the EEPROM finish, saves it, and frees the chip.
void device_close(sim_chip *chip);

#endif
