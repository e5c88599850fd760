// What tests of the real image share: a started chip, a patient client, a finger and an eye.
// Everything here fails the running cmocka test if the chip crashes or doesn't answer.
#ifndef TESTS_SUPPORT_RIG_H
#define TESTS_SUPPORT_RIG_H

#include "board/model/eeprom.h"
#include "board/model/panel.h"
#include "board/model/wire.h"
#include "tests/support/cmocka.h"

// ---- The chip ----

// What the environment's BUILD names, or "build".
const char *rig_build_folder(void);

// Starts the name of a file there that only tests use.
#define WORK "referee.work/"

// A file in that folder. Good until the next call.
const sim_image *rig_image(const char *name);

// The firmware, powered on with `leds bicolor` stored, and with its banner read.
sim_chip *rig_start(void);

// The same, once the LEDs have finished lighting in turn.
sim_chip *rig_start_panel(void);

// After a reset: sets the PC to 115200 baud, reads the banner, and returns its `! ready` line.
const char *rig_await_ready(sim_chip *chip);

// Frees the chip, once sure that it never overloaded a pin or had a watchdog reset.
void rig_finish(sim_chip *chip);

void rig_run(sim_chip *chip, sim_cycles duration);
void rig_run_to(sim_chip *chip, sim_cycles time);

// Hangs the firmware: runs these instructions, and then an endless loop, in unused flash.
#define RIG_SEI 0x9478
#define RIG_CLI 0x94F8
#define RIG_HANG(chip, ...)                                                                        \
    rig_hang(chip, (const uint16_t[]){__VA_ARGS__}, sizeof(const uint16_t[]){__VA_ARGS__})
void rig_hang(sim_chip *chip, const uint16_t *code, size_t size);

// ---- The serial port ----
// Lines come without their CRLF, and are good until the next is read.

sim_cycles rig_send(sim_chip *chip, const char *text); // as sim_send

// The next line of any kind, or NULL after that much quiet. An unended line is returned as it is.
const char *rig_line(sim_chip *chip, sim_cycles quiet);

// When the first start bit of that line began.
sim_cycles rig_line_start(void);

// The next line that is neither `#` text nor a `!` event.
const char *rig_reply(sim_chip *chip);

// Sends the request and a line feed, and returns the reply.
const char *rig_ask(sim_chip *chip, const char *request);
const char *rig_ask_about(sim_chip *chip, const char *command, const char *argument);

// The value of a field that the reply must have. The text is good until the next call.
const char *rig_field(const char *reply, const char *key);
unsigned long rig_number(const char *reply, const char *key);

// Moves both ends to that rate.
void rig_set_baud(sim_chip *chip, uint32_t baud);

// ---- The panel ----
// Cells count from 1, contacts bounce, and a board is nine of X, O and `.`.

#define RIG_BOUNCE SIM_MS(10)

// After a hold that starts a mode, or a start in one, the board comes back by then.
#define RIG_SHOWING_MODE SIM_MS(1610)

// Holds these buttons down for that long, then lets go and waits until the effect must show.
void rig_press(sim_chip *chip, uint16_t buttons, sim_cycles duration);
void rig_tap(sim_chip *chip, int cell);
void rig_hold(sim_chip *chip, int cell);

// Taps an empty board in edit mode into this one.
void rig_enter(sim_chip *chip, const char *board);

// Runs the chip for that long, and returns its light.
sim_light rig_light_during(sim_chip *chip, sim_cycles duration);

// What some light shows: an LED counts if it got any at all, and `*` is a cell with both colours.
struct rig_view {
    char board[SIM_CELLS + 1];
    char lamps[SIM_LAMPS + 1]; // I, P and F for IMPOSSIBLE, IN PLAY and FINAL, or `.`
};

struct rig_view rig_view_of(const sim_light *light);

// The next two scans of the panel.
struct rig_view rig_look(sim_chip *chip);

// On for 30% of the time or more, at 200 Hz or more, and for no more than its row's third.
void rig_assert_even(sim_led led, sim_cycles duration);

#endif
