// What the image takes of the chip: flash, RAM, and time awake.
#include <stdio.h>

#include "firmware/reader/command_table.h"
#include "tests/bench/bench.h"

void bench_sleep(void)
{
    sim_chip *chip = start_lit(SIM_DEFAULT_BAUD);
    rig_run(chip, SIM_MS(10000)); // until the cues are over
    sim_cycles before = sim_usage_of(chip).asleep;
    sim_cycles duration = SIM_MS(10000);
    rig_run(chip, duration);
    double share = (double)(sim_usage_of(chip).asleep - before) / (double)duration;
    rig_finish(chip);

    printf("Idle, with the panel lit\n");
    report_at_least("asleep", 100 * share, "%", 98, 98);
}

// The stack is deepest when the panel searches in the middle of a long reply, and an interrupt
// comes on top. So each button is held while the port is flooded with `flood` and with damage.
static void hold_during(sim_chip *chip, const char *board, int button, const char *flood)
{
    sim_reset(chip);
    rig_await_ready(chip);
    rig_ask(chip, board);
    rig_ask(chip, "console on");
    rig_ask(chip, "watch on");
    rig_run(chip, SIM_MS(30));

    sim_set_buttons(chip, CELL(button), 0);
    rig_run(chip, SIM_MS(1900));
    for (sim_cycles end = sim_now(chip) + SIM_MS(200); rig_send(chip, flood) < end;)
        continue;
    sim_send_faulty(chip, 'X', SIM_FRAMING_ERROR);
    rig_run(chip, SIM_MS(200));
    sim_set_buttons(chip, 0, 0);
    while (rig_line(chip, SIM_MS(1100)))
        continue;
}

static unsigned deepest_stack(void)
{
#define EXAMPLE(name, feature, effect, takes, choices, usage, summary, example)                    \
    [COMMAND_##name] = #name example "\n",
    static const char *const floods[] = {COMMANDS(EXAMPLE) "why XXXOOXOOX\n", "XXZ\n", "tap 0\n"};

    sim_chip *chip = rig_start();
    for (size_t i = 0; i < COUNT_OF(floods); i++) {
        if (i == COMMAND_census || i == COMMAND_games || i == COMMAND_train)
            continue;
        hold_during(chip, "panel .........", 8, floods[i]);
        hold_during(chip, "panel OOOOOOOOO", 9, floods[i]);
        hold_during(chip, "panel XXXOOXOOX", 7, floods[i]);
        hold_during(chip, "panel .........", 3, floods[i]);
        hold_during(chip, "mode learn", 8, floods[i]);
    }
    // A flood of these would take minutes.
    rig_ask(chip, "census");
    rig_ask(chip, "games");
    rig_ask(chip, "train 200 perfect");
    unsigned depth = SIM_RAM_END - sim_usage_of(chip).lowest_stack_pointer;
    rig_finish(chip);
    return depth;
}

void bench_size(void)
{
    unsigned flash = rig_image("referee.elf")->end;
    unsigned variables =
        symbols_address(symbols_load("referee.symbols"), "__heap_start") - SIM_RAM_START;
    unsigned stack = deepest_stack();

    printf("Memory: %u bytes of variables, and a stack of %u at its deepest\n", variables, stack);
    report_at_most("flash", flash, "bytes", 30720, 30720);
    report_at_most("variables and stack", variables + stack, "bytes", 1800, 1800);
}
