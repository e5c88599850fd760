// Times the silences on the wire. A silence starts when the last byte has been dealt with.
#ifndef FIRMWARE_SERIAL_QUIET_H
#define FIRMWARE_SERIAL_QUIET_H

#include <stdbool.h>
#include <stdint.h>

// From shorter to longer.
enum quiet_level {
    QUIET_NOT,
    QUIET_BEGUN,
    QUIET_SETTLED, // a paste would have gone on by now
    QUIET_PAUSE,   // what comes next is another burst
    QUIET_ALONE,   // a CR with this on both sides is a person pressing Enter
    QUIET_SECOND,
};

// Input sets `level` back to QUIET_NOT.
struct quiet {
    enum quiet_level level;
    uint16_t since;
};

// Call this while no input is waiting. Returns true once for each level from QUIET_SETTLED on.
bool quiet_deepens(struct quiet *quiet);

#endif
