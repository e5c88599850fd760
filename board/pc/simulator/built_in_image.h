// The firmware as Intel HEX, inside the program, so that an installed copy needs no other file.
#ifndef BOARD_PC_SIMULATOR_BUILT_IN_IMAGE_H
#define BOARD_PC_SIMULATOR_BUILT_IN_IMAGE_H

extern const char built_in_image[]; // a string

#endif
