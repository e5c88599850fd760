// Where the cycles go, by function. A function that was inlined is charged to its caller.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/bench/bench.h"
#include "tests/support/game_tree.h"

#define SMALLEST_SHARE 0.02

static sim_cycles cycles_at[SIM_FLASH_SIZE];

struct cost {
    const char *name;
    sim_cycles cycles;
};

static void charge(void *context, uint32_t address, unsigned cycles)
{
    (void)context;
    cycles_at[address] += cycles;
}

static int by_cost(const void *one, const void *other)
{
    sim_cycles a = ((const struct cost *)one)->cycles;
    sim_cycles b = ((const struct cost *)other)->cycles;
    return (a < b) - (a > b);
}

static const char *plain_name(const char *name)
{
    static const char *const names[][2] = {{"__vectors", "(entering interrupts)"},
                                           {"__vector_14", "(the tick interrupt)"},
                                           {"__vector_18", "(the receive interrupt)"},
                                           {"__vector_19", "(the send interrupt)"}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(name, names[i][0]) == 0)
            return names[i][1];
    return name;
}

static void print_profile(const char *title)
{
    const struct symbols *symbols = symbols_load("referee.symbols");
    struct cost costs[COUNT_OF(symbols->list)] = {0};
    sim_cycles total = 0;
    size_t symbol = 0;
    for (uint32_t address = 0; address < SIM_FLASH_SIZE; address++) {
        while (symbols->list[symbol + 1].address <= address)
            symbol++;
        costs[symbol].name = plain_name(symbols->list[symbol].name);
        costs[symbol].cycles += cycles_at[address];
        total += cycles_at[address];
    }
    qsort(costs, symbols->count, sizeof *costs, by_cost);

    printf("%s: %.0f cycles a board\n", title, (double)total / TREE_BOARDS);
    for (struct cost *cost = costs; (double)cost->cycles >= SMALLEST_SHARE * (double)total; cost++)
        printf("  %-34s %8.0f %7.0f%%\n", cost->name, (double)cost->cycles / TREE_BOARDS,
               100.0 * (double)cost->cycles / (double)total);
}

static sim_chip *start_tracing(uint32_t baud)
{
    sim_chip *chip = start_lit(baud);
    memset(cycles_at, 0, sizeof cycles_at);
    sim_trace(chip, charge, NULL);
    return chip;
}

// A window's worth at a time, at the fastest rate, so that the chip always has work and loses none.
static void profile_stream(const struct spelling *spelling)
{
    int boards_in_flight = 200 / (int)strlen(spelling->pattern);
    sim_chip *chip = start_tracing(1000000);
    for (int index = 0; index < TREE_BOARDS + boards_in_flight; index++) {
        if (index < TREE_BOARDS)
            send_board(chip, index, spelling);
        if (index >= boards_in_flight)
            rig_reply(chip);
    }
    rig_finish(chip);

    char title[64];
    snprintf(title, sizeof title, "Profile of %s", spelling->name);
    print_profile(title);
}

void bench_profile(void)
{
    profile_stream(&as_lines);
    profile_stream(&as_grids);
    profile_stream(&as_quoted_rows);

    sim_chip *chip = start_tracing(SIM_DEFAULT_BAUD);
    rig_ask(chip, "census");
    rig_finish(chip);
    print_profile("Profile of census");
}
