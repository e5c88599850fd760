// The wait from a line's last stop bit to its verdict's first start bit, at 115200 baud.
#include <stdio.h>
#include <string.h>

#include "tests/bench/bench.h"
#include "tests/support/game_tree.h"

#define BYTE_CYCLES (10 * BOARD_CLOCK_HZ / SIM_DEFAULT_BAUD)

// Spreads the boards' line ends over 3 ms, which is every phase of the scan and of the baud clock.
static sim_cycles scatter(int index)
{
    return (sim_cycles)index * 7919 % SIM_MS(3);
}

static void leave_alone(sim_chip *chip, int index, sim_cycles sending)
{
    (void)sending;
    rig_run(chip, scatter(index));
}

// Keeps a final board or an impossible one in its cue.
static void give_cues(sim_chip *chip, int index, sim_cycles sending)
{
    if (index % 200 == 0) {
        rig_ask(chip, index % 400 ? "panel XXXOOXOOX" : "panel XXXOOO...");
        rig_run(chip, SIM_MS(1400));
    }
    leave_alone(chip, index, sending);
}

// A tap takes effect 6 to 12 ms after its release, and the line ends then.
static void tap_just_before(sim_chip *chip, int index, sim_cycles sending)
{
    rig_run(chip, SIM_MS(10));
    sim_set_buttons(chip, CELL(9), 0);
    rig_run(chip, SIM_MS(40));
    sim_set_buttons(chip, 0, 0);
    rig_run(chip, SIM_MS(6) + 2 * scatter(index) - sending);
}

// Keeps the perfect chip thinking about its first answer, which is its longest search in a game.
static void make_it_think(sim_chip *chip, int index, sim_cycles sending)
{
    if (index % 100 == 0) {
        rig_ask(chip, "mode perfect");
        rig_ask(chip, index % 200 ? "tap 1" : "tap 2");
    }
    leave_alone(chip, index, sending);
}

static const struct situation {
    const char *name;
    void (*before_line)(sim_chip *chip, int index, sim_cycles sending);
} situations[] = {{"lit", leave_alone}, {"cue", give_cues}, {"tapped", tap_just_before}};

static sim_cycles longer(sim_cycles one, sim_cycles other)
{
    return one > other ? one : other;
}

// Prints the mean and the worst case, and returns the worst.
static sim_cycles time_verdicts(const struct spelling *spelling, const struct situation *situation,
                                char first)
{
    sim_chip *chip = start_lit(SIM_DEFAULT_BAUD);
    rig_ask(chip, first == 'A' ? "first any" : "first x");
    rig_run(chip, SIM_MS(6000)); // until its first cues are over
    sim_cycles total = 0;
    sim_cycles worst = 0;
    for (int index = 0; index < TREE_BOARDS; index++) {
        situation->before_line(chip, index, strlen(spelling->pattern) * BYTE_CYCLES);
        sim_cycles sent = send_board(chip, index, spelling);
        assert_string_equal(rig_reply(chip), verdict_for(index, spelling, first));

        sim_cycles wait = rig_line_start() - sent;
        total += wait;
        worst = longer(worst, wait);
    }
    rig_finish(chip);
    printf(" %6.0f / %-5u", (double)total / TREE_BOARDS, (unsigned)worst);
    return worst;
}

// Prints one row, and returns its worst case.
static sim_cycles time_situations(const char *name, const struct spelling *spelling, char first)
{
    sim_cycles worst = 0;
    printf("\n  %-34s", name);
    for (size_t i = 0; i < COUNT_OF(situations); i++)
        worst = longer(worst, time_verdicts(spelling, &situations[i], first));
    return worst;
}

void bench_latency(void)
{
    const struct spelling spellings[] = {as_lines, as_grids, as_fields, as_quoted_rows};
    printf("%-36s", "Cycles to a verdict, mean / worst");
    for (size_t i = 0; i < COUNT_OF(situations); i++)
        printf(" %10s    ", situations[i].name);

    sim_cycles worst = 0;
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        worst = longer(worst, time_situations(spellings[i].name, &spellings[i], 'X'));
    // The slowest spelling with the slowest rule.
    worst = longer(worst, time_situations("grids, first any", &as_grids, 'A'));
    printf("\n  %-34s", "lines, during a search (no budget)");
    time_verdicts(&as_lines, &(struct situation){"", make_it_think}, 'X');
    putchar('\n');
    report_at_most("last stop bit to first start bit", (double)worst, "cycles", 1360, 400);
}
