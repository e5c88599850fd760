// The firmware on the host HAL, as a link.
#ifndef BOARD_PC_CLIENT_HOST_LINK_H
#define BOARD_PC_CLIENT_HOST_LINK_H

#include "board/pc/client/link.h"

// Starts the firmware, with a blank EEPROM. There can be only one at a time.
struct link host_link(void);

#endif
