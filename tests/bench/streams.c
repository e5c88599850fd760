// All boards back to back with no flow control.
#include <stdio.h>
#include <string.h>

#include "tests/bench/bench.h"
#include "tests/support/game_tree.h"

#define BITS_PER_BYTE 10

// A finger that taps the last button five times in a second, then waits for the cue. That takes the
// board from impossible to final and back.
static void keep_tapping(sim_chip *chip, bool *down)
{
    sim_cycles tenths = sim_now(chip) / SIM_MS(100) % 40;
    bool due = tenths < 10 && tenths % 2;
    if (due != *down)
        sim_set_buttons(chip, due ? CELL(9) : 0, SIM_MS(5));
    *down = due;
}

// Returns whether every board got its verdict.
static bool stream(uint32_t baud, const struct spelling *spelling)
{
    sim_chip *chip = start_lit(baud);
    sim_cycles began = sim_now(chip);
    for (int index = 0; index < TREE_BOARDS; index++)
        send_board(chip, index, spelling);

    int answered = 0;
    bool down = false;
    for (; answered < TREE_BOARDS; answered++) {
        const char *line = rig_line(chip, SIM_MS(100));
        if (!line || strcmp(line, verdict_for(answered, spelling, 'X')) != 0)
            break;
        keep_tapping(chip, &down);
    }

    double seconds = (double)(sim_now(chip) - began) / BOARD_CLOCK_HZ;
    double limit = (double)baud / BITS_PER_BYTE / (double)strlen(spelling->pattern);
    printf("  %-14s %8u baud %10.0f %10.0f   ", spelling->name, baud, answered / seconds, limit);
    if (answered == TREE_BOARDS)
        printf("none lost\n");
    else
        printf("overflows after %d boards\n", answered);
    sim_free(chip);
    return answered == TREE_BOARDS;
}

// The fastest of the rates at which both spellings, and all slower rates, lose nothing.
static uint32_t fastest_rate(const uint32_t rates[3], const struct spelling *one,
                             const struct spelling *other)
{
    uint32_t fastest = 0;
    for (int i = 0; i < 3; i++) {
        bool whole = stream(rates[i], one);
        if (!stream(rates[i], other) || !whole)
            break;
        fastest = rates[i];
    }
    return fastest;
}

void bench_streams(void)
{
    printf("%-30s %10s %10s\n", "All boards, lit and tapped", "boards/s", "wire");
    uint32_t plain = fastest_rate((uint32_t[]){115200, 500000, 1000000}, &as_lines, &as_grids);
    uint32_t spelled =
        fastest_rate((uint32_t[]){250000, 500000, 1000000}, &as_fields, &as_quoted_rows);
    report_at_least("plain, none lost", plain, "baud", 500000, 1000000);
    report_at_least("spelled, none lost", spelled, "baud", 250000, 1000000);
}
