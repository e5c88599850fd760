// The simulated ATmega328P: power, reset and time. wire.h, eeprom.h and panel.h give the rest,
// and debugger.h and vcd.h look inside.
#ifndef BOARD_MODEL_CHIP_H
#define BOARD_MODEL_CHIP_H

#include <stdbool.h>

#include "board/model/image.h"
#include "board/pins.h"

typedef struct sim_chip sim_chip;

// All time is in clock cycles. It starts at sim_new and runs on through resets and power cuts.
typedef uint64_t sim_cycles;
#define SIM_US(n) ((sim_cycles)(n) * (BOARD_CLOCK_HZ / 1000000))
#define SIM_MS(n) (SIM_US(n) * 1000)

#define SIM_RAM_START 0x100
#define SIM_RAM_END   0x8FF

// A chip with blank EEPROM, just powered on with seed 1. The bootloader may be NULL. With one,
// every start is at its first address, and power-on sets EXTRF too, so that it listens.
sim_chip *sim_new(const sim_image *program, const sim_image *bootloader);
void sim_free(sim_chip *chip);

// Cuts the power and restores it: the registers and SRAM hold noise, the same for the same seed.
void sim_power_on(sim_chip *chip, uint32_t seed);

// Pulses the reset pin, which keeps SRAM.
void sim_reset(sim_chip *chip);

// Runs for that long, or up to one instruction longer. False if the chip has crashed.
bool sim_run(sim_chip *chip, sim_cycles duration);

// Runs until `done`, which is asked between instructions. False after `limit`, or on a crash.
bool sim_run_until(sim_chip *chip, sim_cycles limit, bool (*done)(void *context), void *context);

// NULL, or what the program did that no sound one does. The chip then stands still until a reset.
const char *sim_crash(const sim_chip *chip);

sim_cycles sim_now(const sim_chip *chip);

// Totals since sim_new.
typedef struct {
    sim_cycles asleep;
    uint16_t lowest_stack_pointer;
    unsigned watchdog_resets; // true resets; the watchdog's interrupt is not one
} sim_usage;

sim_usage sim_usage_of(const sim_chip *chip);

// ---- The inside ----
// For benchmarks and injected faults. Flash addresses count bytes.

// Called after each instruction. Entering an interrupt is charged to the address of its vector.
typedef void sim_tracer(void *context, uint32_t address, unsigned cycles);
void sim_trace(sim_chip *chip, sim_tracer *tracer, void *context);

// Lets time pass in which the CPU does nothing, not even take an interrupt.
void sim_stall(sim_chip *chip, unsigned cycles);

uint8_t *sim_data(sim_chip *chip); // r0 to r31, the I/O registers, then SRAM
uint8_t *sim_flash(sim_chip *chip);
uint32_t sim_program_counter(const sim_chip *chip);
void sim_jump(sim_chip *chip, uint32_t address);

#endif
