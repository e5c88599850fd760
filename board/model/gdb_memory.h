// gdb's requests for registers and memory.
#ifndef BOARD_MODEL_GDB_MEMORY_H
#define BOARD_MODEL_GDB_MEMORY_H

#include "board/model/chip.h"

// gdb sees the three memories in one address space, with the flash first.
enum {
    GDB_RAM_BASE = 0x800000,
    GDB_EEPROM_BASE = 0x810000,
};

typedef struct {
    unsigned long address, size;
} gdb_range;

// Each reads from a request, and steps over the sign that follows.
unsigned long gdb_next_number(const char **text);
gdb_range gdb_next_range(const char **text);

bool gdb_lies_in(gdb_range range, unsigned long base, unsigned long size);

// Each returns its reply, which it may build in `reply`. That must have room for a packet.
const char *gdb_read_registers(const sim_chip *chip, char *reply);
const char *gdb_write_register(sim_chip *chip, const char *text);
const char *gdb_access_memory(sim_chip *chip, const char *text, bool writing, char *reply);

#endif
