// Times ttt_judge and its baselines on every board, from the call to the end of the return.
#include <stdio.h>

#include "core/rules.h"
#include "tests/bench/bench.h"

#define CALL_CYCLES     4
#define STACK_POINTER   0x5D
#define RESULT_REGISTER 24

struct call {
    sim_chip *chip;
    uint32_t entry;
    unsigned stack_at_entry;
};

static unsigned stack_pointer(sim_chip *chip)
{
    return sim_data(chip)[STACK_POINTER] | (unsigned)sim_data(chip)[STACK_POINTER + 1] << 8;
}

static bool has_begun(void *context)
{
    const struct call *call = context;
    return sim_program_counter(call->chip) == call->entry;
}

static bool has_returned(void *context)
{
    const struct call *call = context;
    return stack_pointer(call->chip) > call->stack_at_entry;
}

// Returns the worst case.
static sim_cycles time_routine(const char *symbol, const char *description)
{
    struct call call = {sim_new(rig_image(WORK "bench/judges.elf"), NULL),
                        symbols_address(symbols_load(WORK "bench/judges.symbols"), symbol), 0};
    sim_cycles total = 0;
    sim_cycles worst = 0;
    ttt_board board = {0, 0};
    do {
        assert_true(sim_run_until(call.chip, SIM_MS(100), has_begun, &call));
        call.stack_at_entry = stack_pointer(call.chip);
        sim_cycles began = sim_now(call.chip);
        assert_true(sim_run_until(call.chip, SIM_MS(1), has_returned, &call));
        assert_int_equal(sim_data(call.chip)[RESULT_REGISTER], ttt_judge(board));

        sim_cycles cycles = CALL_CYCLES + sim_now(call.chip) - began;
        total += cycles;
        worst = cycles > worst ? cycles : worst;
    } while (ttt_next_board(&board));
    sim_free(call.chip);

    printf("  %-34s %8.1f %8u\n", description, (double)total / TTT_BOARD_COUNT, (unsigned)worst);
    return worst;
}

void bench_judge(void)
{
    printf("%-36s %8s %8s\n", "Cycles to judge a board", "mean", "worst");
    time_routine("judge_characters", "counting and scanning characters");
    time_routine("judge_masks", "a loop over eight masks");
    time_routine("judge_bitmap", "a 64-byte bitmap and popcount");
    sim_cycles worst = time_routine("ttt_judge", "ttt_judge");
    report_at_most("ttt_judge, worst with its call", (double)worst, "cycles", 36, 36);
}
