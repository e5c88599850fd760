// Steps through the levels of quiet by the clock.
#include "firmware/serial/quiet.h"

#include "core/flash.h"
#include "hal/clock.h"

// The clock's readings are up to 1 ms out, so "over 50" is 52 and "at least 100" is 99.
static const TTT_FLASH uint16_t quiet_ms[] = {
    [QUIET_SETTLED] = 20,
    [QUIET_PAUSE] = 52,
    [QUIET_ALONE] = 99,
    [QUIET_SECOND] = 1000,
};

bool quiet_deepens(struct quiet *quiet)
{
    if (quiet->level == QUIET_SECOND)
        return false;
    uint16_t now = clock_ms();
    if (quiet->level == QUIET_NOT) {
        quiet->level = QUIET_BEGUN;
        quiet->since = now;
        return false;
    }
    if ((uint16_t)(now - quiet->since) < quiet_ms[quiet->level + 1])
        return false;
    quiet->level++;
    return true;
}
