// The holds that the virtual board lists, and the key that stands for each.
#ifndef BOARD_PC_SIMULATOR_LEGEND_H
#define BOARD_PC_SIMULATOR_LEGEND_H

#include <stddef.h>
#include <stdint.h>

#define LEGEND_MOST_HOLDS 26

struct hold {
    char key;
    uint16_t buttons;
    const char *name;
    char description[29];
};

struct legend {
    const char *title, *prompt;
    struct hold holds[LEGEND_MOST_HOLDS];
    size_t count;
};

extern struct legend plain_holds, reset_holds;

// Fills both legends, for an image that lacks the features which this text names.
void legend_fill(const char *without);

// Each returns NULL if the legend has no such hold. A key may be in either case.
const struct hold *legend_find_key(const struct legend *legend, int key);
const struct hold *legend_find_buttons(const struct legend *legend, uint16_t buttons);

#endif
