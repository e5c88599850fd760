// Lays the chip's registers and memories out as avr-gdb expects them.
#include "board/model/gdb_memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/model/gdb_socket.h"
#include "board/model/model.h"

// gdb's registers are r0 to r31 and then these. They have one, two and four bytes.
enum {
    REGISTER_SREG = 32,
    REGISTER_SP,
    REGISTER_PC,
    REGISTER_BYTES = 32 + 1 + 2 + 4,
};

// ---- Numbers and bytes, which are all in hex ----

unsigned long gdb_next_number(const char **text)
{
    char *end = NULL;
    unsigned long number = strtoul(*text, &end, 16);
    *text = *end ? end + 1 : end;
    return number;
}

gdb_range gdb_next_range(const char **text)
{
    unsigned long address = gdb_next_number(text);
    return (gdb_range){address, gdb_next_number(text)};
}

static const char *to_hex(char *text, const uint8_t *bytes, size_t size)
{
    *text = '\0';
    for (size_t i = 0; i < size; i++)
        snprintf(text + 2 * i, 3, "%02x", bytes[i]);
    return text;
}

static bool from_hex(uint8_t *bytes, size_t size, const char *text)
{
    if (strspn(text, "0123456789abcdefABCDEF") != 2 * size)
        return false;
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)strtoul((char[]){text[2 * i], text[2 * i + 1], 0}, NULL, 16);
    return true;
}

// ---- Registers and memory ----

const char *gdb_read_registers(const sim_chip *chip, char *reply)
{
    const avr_t *avr = chip->avr;
    uint8_t bytes[REGISTER_BYTES] = {[REGISTER_SP] = avr->data[R_SPL],
                                     avr->data[R_SPH],
                                     (uint8_t)avr->pc,
                                     (uint8_t)(avr->pc >> 8)};
    memcpy(bytes, avr->data, REGISTER_SREG);
    for (int flag = 0; flag < 8; flag++)
        bytes[REGISTER_SREG] |= (uint8_t)((avr->sreg[flag] != 0) << flag);
    return to_hex(reply, bytes, sizeof bytes);
}

const char *gdb_write_register(sim_chip *chip, const char *text)
{
    avr_t *avr = chip->avr;
    unsigned long number = gdb_next_number(&text);
    uint8_t value[4] = {0};
    size_t size = number == REGISTER_PC ? 4 : number == REGISTER_SP ? 2 : 1;
    if (number > REGISTER_PC || !from_hex(value, size, text))
        return GDB_REFUSED;
    if (number == REGISTER_PC)
        sim_jump(chip, (uint32_t)(value[0] | value[1] << 8) % SIM_FLASH_SIZE);
    else if (number == REGISTER_SREG)
        for (int flag = 0; flag < 8; flag++)
            avr->sreg[flag] = value[0] >> flag & 1;
    else
        memcpy(&avr->data[number == REGISTER_SP ? R_SPL : number], value, size);
    return GDB_OK;
}

bool gdb_lies_in(gdb_range range, unsigned long base, unsigned long size)
{
    return range.address >= base && range.size <= size && range.address - base <= size - range.size;
}

// The RAM's whole space is there, since a backtrace reads past the top of the stack.
static uint8_t *memory_at(sim_chip *chip, gdb_range range)
{
    if (gdb_lies_in(range, 0, SIM_FLASH_SIZE))
        return sim_flash(chip) + range.address;
    if (gdb_lies_in(range, GDB_RAM_BASE, SIM_ADDRESS_SPACE))
        return sim_data(chip) + (range.address - GDB_RAM_BASE);
    if (gdb_lies_in(range, GDB_EEPROM_BASE, SIM_EEPROM_SIZE))
        return sim_eeprom(chip) + (range.address - GDB_EEPROM_BASE);
    return NULL;
}

const char *gdb_access_memory(sim_chip *chip, const char *text, bool writing, char *reply)
{
    gdb_range range = gdb_next_range(&text);
    uint8_t *memory = memory_at(chip, range);
    if (!memory || range.size > GDB_PACKET_SIZE / 2)
        return GDB_REFUSED;
    if (writing)
        return from_hex(memory, range.size, text) ? GDB_OK : GDB_REFUSED;
    return to_hex(reply, memory, range.size);
}
