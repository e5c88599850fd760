// What the parts of the model share. Its users include only the other headers.
#ifndef BOARD_MODEL_MODEL_H
#define BOARD_MODEL_MODEL_H

#include <sim_avr.h>
#include <stdio.h>

#include "board/model/eeprom.h"
#include "board/model/line.h"
#include "board/model/panel.h"

// All that an address of 16 bits can name. The model has that much of RAM and of flash.
#define SIM_ADDRESS_SPACE 0x10000

// A set of pins has PB0 in bit 0, PC0 in bit 8 and PD0 in bit 16.
#define SIM_PIN(group, index) (1U << ((group##_PORT - 'B') * 8 + group##_BIT + (index)))
#define SIM_PIN_RX            (1U << 16)
#define SIM_PIN_TX            (1U << 17)

// A first-in, first-out list that grows as needed. Its items are [head] to [tail - 1].
typedef struct {
    void *items;
    size_t head, tail, capacity;
} sim_queue;

typedef struct {
    sim_queue unsent;   // of sim_frame
    sim_queue received; // of sim_byte
    double free_at;     // when the last queued frame ends
    sim_line from_chip;
    bool awaited; // the run ends when a byte arrives
} sim_wire;

typedef struct {
    uint8_t value, errors; // FE0 and DOR0 travel with their byte
} sim_uart_slot;

typedef struct {
    sim_line from_pc;
    sim_uart_slot slots[3]; // the two-byte FIFO, then the shift register
    unsigned filled;
    bool lost; // the next byte gets DOR0
    unsigned overruns;
    sim_cycles clock_start; // the baud clock has ticked once a bit since then
    bool shifting, buffered;
    uint8_t buffer;
} sim_uart;

typedef struct {
    uint8_t bytes[SIM_EEPROM_SIZE];
    sim_cycles armed_until, write_end;
    bool writing;
    uint16_t address;
    uint8_t value;
    unsigned writes;
} sim_eeprom_state;

typedef struct {
    uint16_t down;
    uint16_t chatter; // the bouncing contacts that are for now the other way
    sim_cycles bounce_end[SIM_CELLS];
    sim_stress stress;
} sim_pins;

// Sets of LEDs hold the nine X, then the nine O, then the lamps.
#define SIM_LEDS (2 * SIM_CELLS + SIM_LAMPS)

typedef struct {
    uint32_t on, glowing;
    sim_cycles start, changed, dark_since[SIM_LEDS];
    sim_led leds[SIM_LEDS];
} sim_meter;

typedef struct {
    sim_frame frame;
    int bit; // the next to be written
} sim_vcd_line;

typedef struct {
    FILE *file; // NULL if nothing is recorded
    uint64_t tick;
    uint32_t levels; // the pins that the file has as high
    sim_vcd_line rx, tx;
} sim_vcd;

struct sim_chip {
    avr_t *avr;
    sim_cycles run_end;
    uint32_t requests; // one bit for each interrupt vector that wants service
    unsigned short noise[3];
    char crash[160];
    sim_usage usage;
    sim_tracer *tracer;
    void *tracer_context;
    sim_wire wire;
    sim_uart uart;
    sim_eeprom_state eeprom;
    sim_pins pins;
    sim_meter meter;
    sim_vcd vcd;
    struct sim_debugger *debugger; // or NULL
    bool halted, stepping;         // by the debugger
};

// chip.c. The handlers and events get the chip as their parameter.
void *sim_allocated(void *memory); // ends the process if it is NULL
void sim_claim(sim_chip *chip, int address, avr_io_read_t read, avr_io_write_t write);
void sim_schedule(sim_chip *chip, double time, avr_cycle_timer_t event); // INFINITY cancels
void sim_watchdog_reset(sim_chip *chip);
void sim_fail(sim_chip *chip, const char *what);
uint8_t sim_noise(sim_chip *chip);

// cpu.c. The request stands for as long as its cause does; entering the handler doesn't end it.
enum {
    SIM_VECTOR_RECEIVED = 18,
    SIM_VECTOR_BUFFER_EMPTY,
    SIM_VECTOR_SENT,
    SIM_VECTOR_EEPROM_READY = 22,
};
void sim_request(sim_chip *chip, unsigned vector, bool wanted);

// Each part takes its registers from simavr and returns to its state after a reset.
void sim_uart_reset(sim_chip *chip);
void sim_wire_reset(sim_chip *chip);
void sim_eeprom_reset(sim_chip *chip);
void sim_pins_reset(sim_chip *chip);

// Between the two ends of the cable. A frame replaces the one before it from `start` on.
void sim_uart_hear(sim_chip *chip, sim_frame frame);
void sim_wire_hear(sim_chip *chip, sim_frame frame);
void sim_uart_acknowledge_sent(sim_chip *chip);

// pins.c. The set of the panel's pins that a logic analyser would show as high.
uint32_t sim_panel_levels(const sim_chip *chip);

// light.c
void sim_meter_show(sim_chip *chip, uint32_t on, uint32_t glowing);

// vcd.c. Call these when a frame begins, and when a pin of the panel may have changed.
void sim_vcd_frame(sim_chip *chip, sim_vcd_line *line, sim_frame frame);
void sim_vcd_panel(sim_chip *chip);

// debugger.c
void sim_debugger_follow(sim_chip *chip); // after each step of a chip that has one
bool sim_debugger_wait(sim_chip *chip);   // false if the chip is still halted

#endif
