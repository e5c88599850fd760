// A light meter on every LED: how long it was on, and how long it stayed dark.
#include "board/model/model.h"

#include <string.h>

static void end_darkness(sim_meter *meter, int led, sim_cycles now)
{
    sim_cycles dark = now - meter->dark_since[led];
    if (dark > meter->leds[led].longest_dark)
        meter->leds[led].longest_dark = dark;
}

// Books the time since the last change, and notes the LEDs that now come on or go off.
static void record(sim_meter *meter, uint32_t on, uint32_t glowing, sim_cycles now)
{
    for (uint32_t leds = meter->on | meter->glowing | on; leds; leds &= leds - 1) {
        int led = __builtin_ctz(leds);
        if (meter->glowing >> led & 1)
            meter->leds[led].glowing += now - meter->changed;
        if (meter->on >> led & 1) {
            meter->leds[led].on += now - meter->changed;
            meter->dark_since[led] = now;
        } else if (on >> led & 1) {
            meter->leds[led].flashes++;
            end_darkness(meter, led, now);
        }
    }
    meter->on = on;
    meter->glowing = glowing;
    meter->changed = now;
}

void sim_meter_show(sim_chip *chip, uint32_t on, uint32_t glowing)
{
    if (on != chip->meter.on || glowing != chip->meter.glowing)
        record(&chip->meter, on, glowing, sim_now(chip));
}

sim_light sim_take_light(sim_chip *chip)
{
    sim_meter *meter = &chip->meter;
    sim_cycles now = sim_now(chip);
    record(meter, meter->on, meter->glowing, now);
    for (int led = 0; led < SIM_LEDS; led++) {
        end_darkness(meter, led, now);
        meter->dark_since[led] = now;
    }
    sim_light light = {.duration = now - meter->start};
    memcpy(light.x, &meter->leds[0], sizeof light.x);
    memcpy(light.o, &meter->leds[SIM_CELLS], sizeof light.o);
    memcpy(light.lamp, &meter->leds[SIM_LEDS - SIM_LAMPS], sizeof light.lamp);
    memset(meter->leds, 0, sizeof meter->leds);
    meter->start = now;
    return light;
}
