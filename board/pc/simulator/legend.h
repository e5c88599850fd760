// The holds that the virtual board lists, and the key that stands for each.
#ifndef BOARD_PC_SIMULATOR_LEGEND_H
#define BOARD_PC_SIMULATOR_LEGEND_H

#include <stddef.h>
#include <stdint.h>

struct hold {
    char key;
    uint16_t buttons;
    const char *name, *description;
};

struct legend {
    const char *title, *prompt;
    const struct hold *holds;
    size_t count;
};

extern const struct legend plain_holds, reset_holds;

// Each returns NULL if the legend has no such hold. A key may be in either case.
const struct hold *legend_find_key(const struct legend *legend, int key);
const struct hold *legend_find_buttons(const struct legend *legend, uint16_t buttons);

#endif
