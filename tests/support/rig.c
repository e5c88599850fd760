// Starts the real image, talks to it, presses its buttons and looks at its light.
#include "tests/support/rig.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATIENCE       SIM_MS(10000) // what `census` may take
#define MOST_MILLIAMPS 20
#define UNUSED_FLASH   0x77E0 // above the image, and below both bootloaders

// ---- The chip ----

const char *rig_build_folder(void)
{
    const char *folder = getenv("BUILD");
    return folder ? folder : "build";
}

const sim_image *rig_image(const char *name)
{
    static sim_image image;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", rig_build_folder(), name);
    const char *problem = sim_image_load(&image, path);
    if (problem)
        fail_msg("%s: %s", path, problem);
    return &image;
}

sim_chip *rig_start(void)
{
    sim_chip *chip = sim_new(rig_image("referee.elf"), NULL);
    static const uint8_t bicolor[] = {0xA1, 0};
    memcpy(sim_eeprom(chip), bicolor, sizeof bicolor);
    rig_await_ready(chip);
    return chip;
}

sim_chip *rig_start_panel(void)
{
    sim_chip *chip = rig_start();
    rig_run_to(chip, SIM_MS(1510));
    return chip;
}

const char *rig_await_ready(sim_chip *chip)
{
    static char ready[128];
    sim_set_baud(chip, SIM_DEFAULT_BAUD);
    const char *line = NULL;
    do { // what was on its way out at the reset comes first
        line = rig_line(chip, PATIENCE);
    } while (line && !strstr(line, "! ready "));
    assert_contains(line, "! ready ");
    snprintf(ready, sizeof ready, "%s", line ? strstr(line, "! ready ") : "");
    while ((line = rig_line(chip, SIM_MS(5))))
        assert_int_equal(line[0], '#');
    return ready;
}

static void assert_alive(const sim_chip *chip)
{
    if (sim_crash(chip))
        fail_msg("the chip crashed: %s", sim_crash(chip));
}

void rig_finish(sim_chip *chip)
{
    sim_stress stress = sim_stress_of(chip);
    assert_alive(chip);
    assert_false(stress.short_circuit);
    assert_false(stress.two_rows_lit);
    assert_false(stress.two_colours_in_a_cell);
    assert_true(stress.peak_milliamps <= MOST_MILLIAMPS);
    assert_int_equal(sim_usage_of(chip).watchdog_resets, 0);
    sim_free(chip);
}

void rig_run(sim_chip *chip, sim_cycles duration)
{
    sim_run(chip, duration);
    assert_alive(chip);
}

void rig_run_to(sim_chip *chip, sim_cycles time)
{
    rig_run(chip, time > sim_now(chip) ? time - sim_now(chip) : 0);
}

void rig_hang(sim_chip *chip, const uint16_t *code, size_t size)
{
    const uint16_t jump_to_itself = 0xCFFF;
    uint8_t *flash = sim_flash(chip) + UNUSED_FLASH;
    if (flash[-2] != 0xFF || flash[-1] != 0xFF)
        fail_msg("%s", "the image has grown into UNUSED_FLASH");
    for (size_t i = 0; i <= size / 2; i++) {
        uint16_t word = i < size / 2 ? code[i] : jump_to_itself;
        *flash++ = (uint8_t)word;
        *flash++ = (uint8_t)(word >> 8);
    }
    sim_jump(chip, UNUSED_FLASH);
}

// ---- The serial port ----

static sim_cycles line_start;

sim_cycles rig_send(sim_chip *chip, const char *text)
{
    return sim_send(chip, text, strlen(text));
}

const char *rig_line(sim_chip *chip, sim_cycles quiet)
{
    static char line[512];
    size_t size = 0;
    for (sim_byte byte; size < sizeof line - 1 && sim_receive(chip, quiet, &byte);) {
        line_start = size == 0 ? byte.start : line_start;
        if (byte.value == '\n' && size > 0 && line[size - 1] == '\r') {
            line[size - 1] = '\0';
            return line;
        }
        line[size++] = (char)(byte.value && !byte.framing_error ? byte.value : '?');
    }
    assert_alive(chip);
    line[size] = '\0';
    return size > 0 ? line : NULL;
}

sim_cycles rig_line_start(void)
{
    return line_start;
}

const char *rig_reply(sim_chip *chip)
{
    sim_cycles deadline = sim_now(chip) + 2 * PATIENCE;
    for (const char *line; sim_now(chip) < deadline && (line = rig_line(chip, PATIENCE));)
        if (line[0] != '#' && line[0] != '!')
            return line;
    fail_msg("%s", "no reply came");
    return "";
}

const char *rig_ask(sim_chip *chip, const char *request)
{
    rig_send(chip, request);
    rig_send(chip, "\n");
    return rig_reply(chip);
}

const char *rig_ask_about(sim_chip *chip, const char *command, const char *argument)
{
    rig_send(chip, command);
    rig_send(chip, " ");
    return rig_ask(chip, argument);
}

const char *rig_field(const char *reply, const char *key)
{
    static char value[64];
    char start[32];
    snprintf(start, sizeof start, " %s=", key);
    assert_contains(reply, start);
    const char *found = strstr(reply, start) + strlen(start);
    snprintf(value, sizeof value, "%.*s", (int)strcspn(found, " "), found);
    return value;
}

unsigned long rig_number(const char *reply, const char *key)
{
    return strtoul(rig_field(reply, key), NULL, 10);
}

void rig_set_baud(sim_chip *chip, uint32_t baud)
{
    char text[32];
    snprintf(text, sizeof text, "baud %u", baud);
    const char *reply = rig_ask(chip, text);
    snprintf(text, sizeof text, "ok baud=%u", baud);
    assert_string_equal(reply, text);
    rig_run(chip, SIM_MS(2));
    sim_set_baud(chip, baud);
}

// ---- The panel ----

void rig_press(sim_chip *chip, uint16_t buttons, sim_cycles duration)
{
    sim_set_buttons(chip, buttons, RIG_BOUNCE);
    rig_run(chip, duration);
    sim_set_buttons(chip, 0, RIG_BOUNCE);
    rig_run(chip, RIG_BOUNCE + SIM_MS(30));
}

void rig_tap(sim_chip *chip, int cell)
{
    rig_press(chip, CELL(cell), SIM_MS(60));
}

void rig_hold(sim_chip *chip, int cell)
{
    rig_press(chip, CELL(cell), SIM_MS(2050));
}

void rig_enter(sim_chip *chip, const char *board)
{
    for (int cell = 1; cell <= SIM_CELLS; cell++)
        for (const char *mark = ".XO"; *mark != board[cell - 1]; mark++)
            rig_tap(chip, cell);
}

sim_light rig_light_during(sim_chip *chip, sim_cycles duration)
{
    sim_take_light(chip);
    rig_run(chip, duration);
    return sim_take_light(chip);
}

static bool shines(sim_led led)
{
    return led.on > 0 || led.glowing > 0;
}

struct rig_view rig_view_of(const sim_light *light)
{
    struct rig_view view = {0};
    for (int cell = 0; cell < SIM_CELLS; cell++)
        view.board[cell] = ".XO*"[shines(light->x[cell]) + 2 * shines(light->o[cell])];
    for (int lamp = 0; lamp < SIM_LAMPS; lamp++)
        view.lamps[lamp] = (shines(light->lamp[lamp]) ? "IPF" : "...")[lamp];
    return view;
}

struct rig_view rig_look(sim_chip *chip)
{
    sim_light light = rig_light_during(chip, SIM_MS(6));
    return rig_view_of(&light);
}

void rig_assert_even(sim_led led, sim_cycles duration)
{
    assert_in_range(led.on, duration * 30 / 100, duration * 36 / 100);
    assert_in_range(led.longest_dark, 0, SIM_MS(5) * 7 / 10);
}
