// Runs the named parts of the benchmark, or all. Exits with 1 if a figure misses what it must
// reach.
#include <stdio.h>
#include <string.h>

#include "tests/bench/bench.h"

static const struct {
    const char *name;
    void (*run)(void);
} parts[] = {
    {"judge", bench_judge},       {"streams", bench_streams}, {"latency", bench_latency},
    {"commands", bench_commands}, {"learner", bench_learner}, {"sleep", bench_sleep},
    {"size", bench_size},         {"cable", bench_cable},     {"profile", bench_profile},
    {"files", bench_files},
};

static bool over_budget;

static void report(const char *what, double figure, const char *unit, double must, double aim,
                   double sign)
{
    bool missed = sign * figure > sign * must;
    over_budget |= missed;
    printf("  %-34s %8.*f %-6s must %-7.0f %s", what, figure == (double)(long)figure ? 0 : 2,
           figure, unit, must, missed ? "MISSED" : "met");
    if (aim != must)
        printf(", and the aim of %.0f %s", aim, sign * figure <= sign * aim ? "too" : "is not");
    putchar('\n');
}

void report_at_most(const char *what, double figure, const char *unit, double must, double aim)
{
    report(what, figure, unit, must, aim, 1);
}

void report_at_least(const char *what, double figure, const char *unit, double must, double aim)
{
    report(what, figure, unit, must, aim, -1);
}

void report_pc_time(const char *what, double ms, double must, double aim)
{
    bool before = over_budget;
    report_at_most(what, ms, "ms", must, aim);
    over_budget = before;
}

static void run_part(const char *name)
{
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (name && strcmp(name, parts[i].name) != 0)
            continue;
        found = true;
        parts[i].run();
        putchar('\n');
    }
    if (!found)
        fail_msg("There is no part called %s; see docs/performance.md.", name);
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (argc == 1)
        run_part(NULL);
    for (int i = 1; i < argc; i++)
        run_part(argv[i]);
    return over_budget;
}
