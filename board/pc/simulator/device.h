// The simulated device as referee-sim runs it: a chip, and the file that keeps its EEPROM.
#ifndef BOARD_PC_SIMULATOR_DEVICE_H
#define BOARD_PC_SIMULATOR_DEVICE_H

#include "board/model/eeprom.h"

// Any of these may be NULL.
struct device_files {
    const char *image, *bootloader, *eeprom;
};

// Powers the device on. This and device_check end the process, with a message, on any trouble.
sim_chip *device_open(struct device_files files);

// Saves the EEPROM if it has changed, and makes sure that the chip has not crashed.
void device_check(sim_chip *chip);

// Lets a write to the EEPROM finish, saves it, and frees the chip.
void device_close(sim_chip *chip);

#endif
