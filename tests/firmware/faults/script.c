// Reads, prints and plays scripts.
#include "tests/firmware/faults/script.h"

#include <stdlib.h>

#include "hal/uart.h"
#include "tests/firmware/faults/listen.h"
#include "tests/support/device.h"

void script_add(struct script *script, struct step step)
{
    assert_true(script->count < SCRIPT_LIMIT);
    script->steps[script->count++] = step;
}

static void add_byte(struct script *script, unsigned long byte)
{
    script_add(script, (struct step){STEP_BYTE, (uint8_t)byte});
}

// Leaves `text` after the number's closing bracket.
static uint16_t take_number(const char **text, char bracket)
{
    char *end = NULL;
    unsigned long number = strtoul(*text, &end, 10);
    assert_int_equal(*end, bracket);
    *text = end + 1;
    return (uint16_t)number;
}

// `text` starts after the backslash. Returns what follows the escape.
static const char *write_escape(struct script *script, const char *text)
{
    char letter = *text++;
    if (letter == 'n' || letter == 'r') {
        add_byte(script, letter == 'n' ? '\n' : '\r');
    } else if (letter == 't') {
        add_byte(script, '\t');
    } else if (letter == 'x') {
        add_byte(script, strtoul((char[]){text[0], text[1], '\0'}, NULL, 16));
        text += 2;
    } else if (letter == '(') {
        for (unsigned times = take_number(&text, ')'); times > 1; times--)
            script_add(script, script->steps[script->count - 1]);
    } else if (letter == '{') {
        script_add(script, (struct step){STEP_PAUSE, take_number(&text, '}')});
    } else {
        assert_int_equal(letter, '!');
        script_add(script, (struct step){STEP_DAMAGE, 0});
    }
    return text;
}

void script_write(struct script *script, const char *text)
{
    while (*text) {
        if (*text == '\\')
            text = write_escape(script, text + 1);
        else
            add_byte(script, (uint8_t)*text++);
    }
}

void script_print(const struct script *script)
{
    for (const struct step *step = script->steps; step < script->steps + script->count; step++) {
        if (step->kind == STEP_DAMAGE)
            print_error("\\!");
        else if (step->kind == STEP_PAUSE)
            print_error("\\{%u}", step->value);
        else if (step->value == '\n' || step->value == '\r')
            print_error("\\%c", step->value == '\n' ? 'n' : 'r');
        else if (step->value < ' ' || step->value > '~' || step->value == '\\')
            print_error("\\x%02x", step->value);
        else
            print_error("%c", step->value);
    }
    print_error("\n");
}

void script_step_on_host(struct step step)
{
    if (step.kind == STEP_BYTE)
        device_send_bytes(&(uint8_t){(uint8_t)step.value}, 1);
    else if (step.kind == STEP_DAMAGE)
        host_receive_damaged();
    else
        device_wait(step.value);
}

const char *script_on_host(const struct script *script)
{
    device_power_on();
    for (size_t i = 0; i < script->count; i++)
        script_step_on_host(script->steps[i]);
    device_wait(LONG_QUIET_MS);
    return device_output();
}

const char *script_on_host_in_bursts(const struct script *script)
{
    device_power_on();
    for (const struct step *step = script->steps; step < script->steps + script->count; step++) {
        while (uart_waiting() >= (step->kind == STEP_PAUSE ? 1 : UART_WINDOW))
            device_wait(1);
        if (step->kind == STEP_BYTE)
            host_receive((uint8_t)step->value);
        else
            script_step_on_host(*step);
    }
    device_wait(2 * LONG_QUIET_MS);
    return device_output();
}

const char *script_on_chip(const struct script *script)
{
    sim_chip *chip = rig_start();
    sim_cycles sent = 0;
    for (const struct step *step = script->steps; step < script->steps + script->count; step++) {
        if (step->kind == STEP_PAUSE) {
            rig_run_to(chip, sent);
            rig_run(chip, SIM_MS(step->value));
        } else {
            sim_fault fault = step->kind == STEP_DAMAGE ? SIM_FRAMING_ERROR : SIM_NO_FAULT;
            sent = sim_send_faulty(chip, (uint8_t)step->value, fault);
        }
    }
    const char *output = listen_until_quiet(chip);
    rig_finish(chip);
    return output;
}
