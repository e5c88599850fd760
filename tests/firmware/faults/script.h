// What a PC sends, with its pauses and its damaged bytes, to be played to the host or to the chip.
#ifndef TESTS_FIRMWARE_FAULTS_SCRIPT_H
#define TESTS_FIRMWARE_FAULTS_SCRIPT_H

#include <stddef.h>
#include <stdint.h>

#define SCRIPT_LIMIT 16384

struct step {
    enum {
        STEP_BYTE,
        STEP_DAMAGE,
        STEP_PAUSE,
    } kind;
    uint16_t value; // the byte, or milliseconds
};

// Start with `count` at zero.
struct script {
    size_t count;
    struct step steps[SCRIPT_LIMIT];
};

void script_add(struct script *script, struct step step);

// Adds text with these escapes:
//   \n \r \t \xHH  as in C
//   \(120)         the byte before, 120 times in all
//   \{50}          a pause of 50 ms
//   \!             a damaged byte
void script_write(struct script *script, const char *text);

// Prints it with those escapes, so that a failure can be pasted into exchanges/.
void script_print(const struct script *script);

void script_step_on_host(struct step step);

// Each powers a device on, plays the script and waits out the quiet second. It returns the output
// that followed the banner, which is good until the next call for that device.
const char *script_on_host(const struct script *script);
const char *script_on_chip(const struct script *script);

// As script_on_host, but the buffer fills before the device reads, so whole lines are waiting.
const char *script_on_host_in_bursts(const struct script *script);

#endif
