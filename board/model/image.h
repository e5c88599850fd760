// A program for the chip's flash, read from Intel HEX or ELF.
#ifndef BOARD_MODEL_IMAGE_H
#define BOARD_MODEL_IMAGE_H

#include <stddef.h>
#include <stdint.h>

#define SIM_FLASH_SIZE 32768

typedef struct {
    uint8_t flash[SIM_FLASH_SIZE]; // 0xFF where the file says nothing
    uint32_t start, end;           // the program lies in flash[start] to flash[end - 1]
    uint32_t size;                 // how many of those bytes the file gives
} sim_image;

// Each returns NULL, or what is wrong. The contents tell the format; the file's name doesn't.
const char *sim_image_parse(sim_image *image, const void *contents, size_t size);
const char *sim_image_load(sim_image *image, const char *path);

#endif
