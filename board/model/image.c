// Reads Intel HEX and ELF. simavr's own readers print, trust the file and can't read from memory.
#include "board/model/image.h"

#include <ctype.h>
#include <elf.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_FILE (16 << 20) // an ELF file is mostly debugging information
#define ELF_RAM_BASE 0x800000   // avr-gcc puts RAM, EEPROM and the fuses from here up

// An Intel HEX record is a length, an address, a type, the data and a checksum.
enum {
    RECORD_DATA = 0,
    RECORD_END = 1,
    RECORD_SEGMENT = 2,
    RECORD_UPPER_ADDRESS = 4,
    RECORD_OVERHEAD = 5,
};

static const char damaged[] = "the file is damaged or cut short; build it again";
static const char too_big[] = "the program doesn't fit the ATmega328P's 32 KB of flash";

static bool place(sim_image *image, uint64_t address, const uint8_t *bytes, uint32_t size)
{
    if (size == 0)
        return true;
    if (address + size > SIM_FLASH_SIZE)
        return false;
    uint32_t start = (uint32_t)address;
    memcpy(image->flash + start, bytes, size);
    image->size += size;
    image->start = start < image->start ? start : image->start;
    image->end = start + size > image->end ? start + size : image->end;
    return true;
}

// Decodes the record after a colon, and returns where it ends, or NULL if it is unsound.
static const uint8_t *read_record(const uint8_t *text, const uint8_t *end, uint8_t *record)
{
    unsigned sum = 0;
    record[0] = 0;
    for (int i = 0; i < record[0] + RECORD_OVERHEAD; i++, text += 2) {
        if (end - text < 2 || !isxdigit(text[0]) || !isxdigit(text[1]))
            return NULL;
        record[i] = (uint8_t)strtoul((char[]){(char)text[0], (char)text[1], 0}, NULL, 16);
        sum += record[i];
    }
    return sum % 256 == 0 ? text : NULL;
}

static const char *parse_hex(sim_image *image, const uint8_t *text, const uint8_t *end)
{
    uint64_t base = 0;
    uint8_t record[UINT8_MAX + RECORD_OVERHEAD] = {0};
    while ((text = memchr(text, ':', (size_t)(end - text))) &&
           (text = read_record(text + 1, end, record))) {
        uint16_t address = (uint16_t)(record[1] << 8 | record[2]);
        uint8_t type = record[3];
        const uint8_t *data = record + 4;
        if (type == RECORD_END)
            return NULL;
        if (type == RECORD_SEGMENT || type == RECORD_UPPER_ADDRESS)
            base = (uint64_t)(data[0] << 8 | data[1]) << (type == RECORD_SEGMENT ? 4 : 16);
        if (type == RECORD_DATA && !place(image, base + address, data, record[0]))
            return too_big;
    }
    return damaged;
}

static const char *parse_elf(sim_image *image, const uint8_t *file, size_t size)
{
    Elf32_Ehdr header;
    if (size < sizeof header)
        return damaged;
    memcpy(&header, file, sizeof header);
    if (header.e_machine != EM_AVR)
        return "this program is not for an AVR; build it with avr-gcc";
    for (size_t i = 0; i < header.e_phnum; i++) {
        Elf32_Phdr segment;
        uint64_t offset = (uint64_t)header.e_phoff + i * sizeof segment;
        if (offset + sizeof segment > size)
            return damaged;
        memcpy(&segment, file + offset, sizeof segment);
        if (segment.p_type != PT_LOAD || segment.p_paddr >= ELF_RAM_BASE)
            continue;
        if ((uint64_t)segment.p_offset + segment.p_filesz > size)
            return damaged;
        if (!place(image, segment.p_paddr, file + segment.p_offset, segment.p_filesz))
            return too_big;
    }
    return NULL;
}

const char *sim_image_parse(sim_image *image, const void *contents, size_t size)
{
    const uint8_t *file = contents;
    const char *problem = "this is neither Intel HEX nor ELF; give a .hex or .elf file";
    memset(image->flash, 0xFF, sizeof image->flash);
    image->start = SIM_FLASH_SIZE;
    image->end = image->size = 0;
    if (size >= SELFMAG && memcmp(file, ELFMAG, SELFMAG) == 0)
        problem = parse_elf(image, file, size);
    else if (size > 0 && file[0] == ':')
        problem = parse_hex(image, file, file + size);
    return problem || image->end ? problem : "the file holds no program; build it again";
}

const char *sim_image_load(sim_image *image, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return strerror(errno);
    uint8_t *contents = malloc(LARGEST_FILE);
    size_t size = contents ? fread(contents, 1, LARGEST_FILE, file) : 0;
    const char *problem =
        !contents || ferror(file) ? strerror(errno) : sim_image_parse(image, contents, size);
    free(contents);
    fclose(file);
    return problem;
}
