// The cable to a device: a real port, the simulated chip, or the firmware on the host.
#ifndef BOARD_PC_CLIENT_LINK_H
#define BOARD_PC_CLIENT_LINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LINK_FIRST_BAUD 115200

enum {
    LINK_SILENT = -1,
    LINK_BROKEN = -2,
};

// Times are the link's own. A simulation's clock runs only while it is asked to receive.
struct link {
    void *context;

    // Queues bytes. The client keeps the queue short. A failure shows in the next `receive`.
    void (*send)(void *context, const char *bytes, size_t size);

    // The next byte, LINK_SILENT if none comes in time, or LINK_BROKEN. The timeout may be 0.
    int (*receive)(void *context, uint32_t timeout_ms);

    // Changes the PC's end only.
    void (*set_baud)(void *context, uint32_t baud);

    uint64_t (*now_ms)(void *context);

    // What happened, after LINK_BROKEN. A link that can't break may leave this out.
    const char *(*fault)(void *context);

    // Has the user asked the program to stop? A link whose device ends with it may leave this out.
    bool (*interrupted)(void *context);

    bool real_time; // the device runs on while the PC waits for something else
    bool lossless;  // there is no cable, so there is nothing to check
};

#endif
