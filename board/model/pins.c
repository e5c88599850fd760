// Ports B, C and D with the panel's circuit on them: what the inputs read, and where current flows.
//
// simavr's ports are left out altogether. That also keeps it from polling INT0 and INT1, which are
// LED columns here, on every cycle that they are low.
#include "board/model/model.h"

#include <math.h>

// Each port has PIN, DDR and PORT, in that order.
enum {
    PINB = 0x23,
    PORTS = 3,
    REGISTERS_PER_PORT = 3,
};

#define SUPPLY_VOLTS 5.0
#define LED_VOLTS    1.8 // a red LED's, the lowest, which draws the most
#define PIN_OHMS     25.0

#define CHATTER_TIME SIM_US(50) // how long a bouncing contact stays one way, at least

#define GROUP(group) (SIM_PIN(group, PINS_PER_GROUP) - SIM_PIN(group, 0))

struct drive {
    uint32_t high, low, pulled_up;
};

static struct drive drive_of(const avr_t *avr)
{
    uint32_t outputs = 0;
    uint32_t ones = 0;
    for (int port = 0; port < PORTS; port++) {
        outputs |= (uint32_t)avr->data[PINB + port * REGISTERS_PER_PORT + 1] << 8 * port;
        ones |= (uint32_t)avr->data[PINB + port * REGISTERS_PER_PORT + 2] << 8 * port;
    }
    return (struct drive){outputs & ones, outputs & ~ones, ~outputs & ones};
}

// Shares a current evenly among the pins.
static void carry(sim_stress *stress, uint32_t pins, double amps)
{
    double each = 1000 * amps / __builtin_popcount(pins);
    for (; pins; pins &= pins - 1) {
        int pin = __builtin_ctz(pins);
        double *peak = &stress->pin_milliamps[pin / 8][pin % 8];
        *peak = fmax(*peak, each);
    }
    stress->peak_milliamps = fmax(stress->peak_milliamps, each);
}

// Current from high pins, each with a resistor, into low ones.
static void flow(sim_stress *stress, uint32_t from, double ohms, uint32_t to, double volts)
{
    if (from && to) {
        double amps = volts / ((PIN_OHMS + ohms) / __builtin_popcount(from) +
                               PIN_OHMS / __builtin_popcount(to));
        carry(stress, from, amps);
        carry(stress, to, amps);
    }
}

// ---- Buttons ----

// These pins, and all that closed buttons join to them. With no diodes, any path will do.
static uint32_t joined(uint32_t pins, uint16_t closed)
{
    for (uint32_t before = 0; closed && pins != before;) {
        before = pins;
        for (int cell = 0; cell < SIM_CELLS; cell++) {
            uint32_t ends = SIM_PIN(BUTTON_ROW, cell / 3) | SIM_PIN(BUTTON_COLUMN, cell % 3);
            pins |= (closed >> cell & 1) && (pins & ends) ? ends : 0;
        }
    }
    return pins;
}

static uint16_t bouncing(const sim_chip *chip)
{
    uint16_t cells = 0;
    for (int cell = 0; cell < SIM_CELLS; cell++)
        cells |= (uint16_t)((chip->avr->cycle < chip->pins.bounce_end[cell]) << cell);
    return cells;
}

static void check_for_shorts(sim_chip *chip, struct drive pins)
{
    uint32_t high = pins.high & (GROUP(BUTTON_ROW) | GROUP(BUTTON_COLUMN));
    for (; high; high &= high - 1) {
        uint32_t net = joined(high & -high, chip->pins.down | bouncing(chip));
        chip->pins.stress.short_circuit |= (net & pins.low) != 0;
        flow(&chip->pins.stress, net & pins.high, 0, net & pins.low, SUPPLY_VOLTS);
    }
}

static uint16_t closed_contacts(const sim_chip *chip)
{
    return chip->pins.down ^ chip->pins.chatter;
}

static avr_cycle_count_t on_chatter(avr_t *avr, avr_cycle_count_t when, void *context)
{
    (void)avr;
    sim_chip *chip = context;
    uint16_t noise = (uint16_t)(sim_noise(chip) << 8);
    chip->pins.chatter = (noise | sim_noise(chip)) & bouncing(chip);
    sim_vcd_panel(chip);
    return bouncing(chip) ? when + CHATTER_TIME : 0;
}

void sim_set_buttons(sim_chip *chip, uint16_t down, sim_cycles bounce)
{
    for (int cell = 0; cell < SIM_CELLS; cell++)
        if ((down ^ chip->pins.down) >> cell & 1)
            chip->pins.bounce_end[cell] = sim_now(chip) + bounce;
    chip->pins.down = down;
    check_for_shorts(chip, drive_of(chip->avr));
    sim_schedule(chip, (double)sim_now(chip), on_chatter);
}

// A floating pin reads as noise.
static uint8_t read_pins(avr_t *avr, avr_io_addr_t address, void *context)
{
    sim_chip *chip = context;
    struct drive pins = drive_of(avr);
    uint16_t closed = closed_contacts(chip);
    int shift = (address - PINB) / REGISTERS_PER_PORT * 8;
    uint32_t low = joined(pins.low, closed) >> shift;
    uint32_t high = joined(pins.high | pins.pulled_up, closed) >> shift;
    return (uint8_t)(~low & (high | sim_noise(chip)));
}

// sigrok has no third level, so a floating pin shows as idle: low for an anode, and else high.
uint32_t sim_panel_levels(const sim_chip *chip)
{
    struct drive pins = drive_of(chip->avr);
    uint32_t idle_high = GROUP(LED_ROW) | GROUP(BUTTON_ROW) | GROUP(BUTTON_COLUMN);
    return (pins.high | pins.pulled_up | idle_high) & ~joined(pins.low, closed_contacts(chip));
}

// ---- LEDs ----

// The LEDs that have one of these pins at the anode, and a low cathode.
static uint32_t leds_between(uint32_t anodes, uint32_t low)
{
    uint32_t x = (anodes & GROUP(X_COLUMN)) / SIM_PIN(X_COLUMN, 0);
    uint32_t o = (anodes & GROUP(O_COLUMN)) / SIM_PIN(O_COLUMN, 0);
    uint32_t leds = (anodes & GROUP(LAMP)) / SIM_PIN(LAMP, 0) << 2 * SIM_CELLS;
    for (int row = 0; row < PINS_PER_GROUP; row++)
        leds |= low & SIM_PIN(LED_ROW, row) ? (x | o << SIM_CELLS) << row * PINS_PER_GROUP : 0;
    return leds;
}

static void light_leds(sim_chip *chip, struct drive pins)
{
    sim_stress *stress = &chip->pins.stress;
    uint32_t on = leds_between(pins.high, pins.low);
    uint32_t columns = pins.high & (GROUP(X_COLUMN) | GROUP(O_COLUMN));
    uint32_t rows = pins.low & GROUP(LED_ROW);
    flow(stress, columns, COLUMN_OHMS, rows, SUPPLY_VOLTS - LED_VOLTS);
    for (int lamp = 0; lamp < SIM_LAMPS; lamp++)
        if (pins.high & SIM_PIN(LAMP, lamp))
            carry(stress, SIM_PIN(LAMP, lamp), (SUPPLY_VOLTS - LED_VOLTS) / (PIN_OHMS + LAMP_OHMS));
    stress->two_rows_lit |= columns && (rows & (rows - 1));
    stress->two_colours_in_a_cell |= (on & on >> SIM_CELLS & ((1U << SIM_CELLS) - 1)) != 0;
    sim_meter_show(chip, on, leds_between(pins.pulled_up, pins.low));
}

// ---- Registers ----

static void write_port(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    if ((address - PINB) % REGISTERS_PER_PORT == 0)
        avr->data[address + 2] ^= value; // a one written to PIN toggles PORT
    else
        avr->data[address] = value;
    struct drive pins = drive_of(avr);
    check_for_shorts(context, pins);
    light_leds(context, pins);
    sim_vcd_panel(context);
}

void sim_pins_reset(sim_chip *chip)
{
    for (int i = 0; i < PORTS * REGISTERS_PER_PORT; i++)
        sim_claim(chip, PINB + i, i % REGISTERS_PER_PORT ? NULL : read_pins, write_port);
    light_leds(chip, drive_of(chip->avr));
    sim_schedule(chip, (double)sim_now(chip), on_chatter);
}

sim_stress sim_stress_of(const sim_chip *chip)
{
    return chip->pins.stress;
}
