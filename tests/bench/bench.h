// What the parts of the benchmark share. Every figure is simulated cycles or bytes, so it repeats.
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include "tests/support/rig.h"

#define CYCLES_PER_MS (BOARD_CLOCK_HZ / 1000.0)

// ---- The parts ----

void bench_judge(void);
void bench_streams(void);
void bench_cable(void);
void bench_files(void);
void bench_latency(void);
void bench_commands(void);
void bench_learner(void);
void bench_sleep(void);
void bench_size(void);
void bench_profile(void);

// ---- Reporting ----

// Prints a figure beside its budget. A figure that misses `must` fails the benchmark. `aim` may be
// the same.
void report_at_most(const char *what, double figure, const char *unit, double must, double aim);
void report_at_least(const char *what, double figure, const char *unit, double must, double aim);

// The same for a time on the PC. That varies with the machine's load, so a miss is only shown.
void report_pc_time(const char *what, double ms, double must, double aim);

// ---- Input ----

// How a board is written. In `pattern`, each ? stands for the next cell.
struct spelling {
    const char *name;
    const char *pattern;
    char empty; // the character for an empty cell
    bool is_grid;
};

extern const struct spelling as_lines, as_crlf_lines, as_grids, as_spaced_grids;
extern const struct spelling as_fields, as_quoted_rows;

// Queues one board, and returns when its last stop bit will end.
sim_cycles send_board(sim_chip *chip, int index, const struct spelling *spelling);

// `first` is as the game tree takes it.
const char *verdict_for(int index, const struct spelling *spelling, char first);

// A chip at this rate, with its panel lit and giving a cue.
sim_chip *start_lit(uint32_t baud);

// On a new chip, until the reply has ended.
double seconds_to_reply(const char *request);

// ---- Symbols, from `avr-nm` ----

struct symbol {
    uint32_t address;
    char name[64];
};

struct symbols {
    struct symbol list[1024]; // by address
    size_t count;
};

// `file` is in the build folder. Good until the next call.
const struct symbols *symbols_load(const char *file);
uint32_t symbols_address(const struct symbols *symbols, const char *name);

#endif
