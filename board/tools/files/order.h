// Puts nine cells where their names say, when a header or an object has them in another order.
#ifndef BOARD_TOOLS_FILES_ORDER_H
#define BOARD_TOOLS_FILES_ORDER_H

#include "board/formats/slice.h"
#include "core/notation.h"

// Start from all zeros.
struct cell_order {
    uint8_t count;
    uint16_t keys[TTT_CELL_COUNT];
    char separator; // of the header
};

// A number by which names such as `top-left`, `TL`, `NW`, `cell1` and `r1c1` sort into reading
// order, or 0 if this names no cell.
uint16_t order_key(struct slice name);

void order_add(struct cell_order *order, uint16_t key);

// A line with fewer than nine columns is no header, and changes nothing.
void order_read_header(struct cell_order *order, struct slice line);

// Takes the cells in the order of the names. Returns whether that is not reading order.
bool order_apply(const struct cell_order *order, ttt_board *board);

#endif
