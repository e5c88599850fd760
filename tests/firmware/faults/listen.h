// The PC's ear on the simulated chip, and the checks that follow every fault.
#ifndef TESTS_FIRMWARE_FAULTS_LISTEN_H
#define TESTS_FIRMWARE_FAULTS_LISTEN_H

#include "tests/support/rig.h"

// Long enough for whatever the device does after a second of quiet.
#define LONG_QUIET_MS 1100

// All output until everything is sent and both ends have been quiet that long. Fails unless it is
// harmless ASCII and dies down. The text is good until the next call.
const char *listen_until_quiet(sim_chip *chip);

// Sends the text, and returns all the replies as replies_in gives them. Works in the console too.
const char *replies_to(sim_chip *chip, const char *text);

// A number from the reply to `info`.
unsigned long info_field(sim_chip *chip, const char *key);

// The next board and the next grid get their verdicts, and nothing else comes.
void assert_recovered(sim_chip *chip);

#endif
