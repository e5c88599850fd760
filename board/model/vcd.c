// Writes each change of a pin, in the order of time. simavr's own writer watches simavr's ports,
// which this model leaves out.
#include "board/model/vcd.h"

#include <inttypes.h>
#include <math.h>

#include "board/model/model.h"

// Ten ticks to a bit at the fastest baud rate. A finer scale makes sigrok slow, as it fills in
// every sample.
#define TICK_NS         100
#define TICKS_PER_CYCLE (1e9 / TICK_NS / BOARD_CLOCK_HZ)

// clang-format off
#define NUMBERED(group) \
    {#group "_1", SIM_PIN(group, 0)}, {#group "_2", SIM_PIN(group, 1)}, {#group "_3", SIM_PIN(group, 2)}
// clang-format on

static const struct {
    const char *name;
    uint32_t pin;
} signals[] = {
    {"RX", SIM_PIN_RX},
    {"TX", SIM_PIN_TX},
    NUMBERED(LED_ROW),
    NUMBERED(X_COLUMN),
    NUMBERED(O_COLUMN),
    NUMBERED(BUTTON_ROW),
    NUMBERED(BUTTON_COLUMN),
    {"LAMP_IMPOSSIBLE", SIM_PIN(LAMP, SIM_LAMP_IMPOSSIBLE)},
    {"LAMP_IN_PLAY", SIM_PIN(LAMP, SIM_LAMP_IN_PLAY)},
    {"LAMP_FINAL", SIM_PIN(LAMP, SIM_LAMP_FINAL)},
};

#define SIGNALS      (int)(sizeof signals / sizeof *signals)
#define CODE(signal) ('A' + (signal)) // what the file calls it
#define SERIAL_PINS  (SIM_PIN_RX | SIM_PIN_TX)

// Gives those pins their bits of `levels`.
static void write_levels(sim_vcd *vcd, double time, uint32_t pins, uint32_t levels)
{
    uint32_t changed = pins & (vcd->levels ^ levels);
    uint64_t tick = (uint64_t)llround(time * TICKS_PER_CYCLE);
    if (changed && tick > vcd->tick) {
        fprintf(vcd->file, "#%" PRIu64 "\n", tick);
        vcd->tick = tick;
    }
    for (int i = 0; i < SIGNALS; i++)
        if (changed & signals[i].pin)
            fprintf(vcd->file, "%d%c\n", (levels & signals[i].pin) != 0, CODE(i));
    vcd->levels ^= changed;
}

static double next_bit_time(const sim_vcd_line *line)
{
    return line->bit < SIM_FRAME_BITS ? line->frame.start + line->bit * line->frame.bit_time
                                      : INFINITY;
}

// A frame is known whole when it begins, but its bits must wait their turn among the other changes.
static void write_bits_until(sim_vcd *vcd, double time)
{
    for (;;) {
        bool is_rx = next_bit_time(&vcd->rx) < next_bit_time(&vcd->tx);
        sim_vcd_line *line = is_rx ? &vcd->rx : &vcd->tx;
        if (next_bit_time(line) > time)
            return;
        uint32_t pin = is_rx ? SIM_PIN_RX : SIM_PIN_TX;
        write_levels(vcd, next_bit_time(line), pin,
                     sim_frame_bit(&line->frame, line->bit) ? pin : 0);
        line->bit++;
    }
}

void sim_vcd_frame(sim_chip *chip, sim_vcd_line *line, sim_frame frame)
{
    if (chip->vcd.file) {
        write_bits_until(&chip->vcd, fmin(frame.start, (double)sim_now(chip)));
        *line = (sim_vcd_line){frame, 0};
    }
}

void sim_vcd_panel(sim_chip *chip)
{
    if (chip->vcd.file) {
        double now = (double)sim_now(chip);
        write_bits_until(&chip->vcd, now);
        write_levels(&chip->vcd, now, ~SERIAL_PINS, sim_panel_levels(chip));
    }
}

void sim_vcd_start(sim_chip *chip, FILE *file)
{
    fprintf(file, SIM_VCD_START "$timescale %d ns $end\n$scope module referee $end\n", TICK_NS);
    for (int i = 0; i < SIGNALS; i++)
        fprintf(file, "$var wire 1 %c %s $end\n", CODE(i), signals[i].name);
    fputs("$upscope $end\n$enddefinitions $end\n#0\n", file);
    uint32_t levels = sim_panel_levels(chip) | SERIAL_PINS;
    chip->vcd = (sim_vcd){.file = file, .levels = ~levels};
    write_levels(&chip->vcd, 0, UINT32_MAX, levels);
}

bool sim_vcd_flush(sim_chip *chip)
{
    sim_vcd_panel(chip);
    return !chip->vcd.file || (fflush(chip->vcd.file) == 0 && !ferror(chip->vcd.file));
}
