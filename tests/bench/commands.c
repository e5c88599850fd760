// How soon each command starts its output, and how long the ones that count take.
#include <math.h>
#include <stdio.h>

#include "core/rules.h"
#include "firmware/reader/command_table.h"
#include "tests/bench/bench.h"
#include "tests/support/game_tree.h"

// The rate only decides how long the benchmark itself takes.
#define BAUD 1000000

#define EXAMPLE_TRIES 2000 // for each state and each `first`

static sim_chip *chip;
static sim_cycles worst;

static void time_request(const char *command, const char *argument)
{
    char line[64];
    snprintf(line, sizeof line, "%s %s\n", command, argument);
    sim_cycles sent = rig_send(chip, line);
    const char *first = rig_line(chip, SIM_MS(1000));
    assert_non_null(first);
    if (rig_line_start() - sent > worst)
        worst = rig_line_start() - sent;
    if (*first == '#')
        rig_reply(chip);
}

static void time_boards(const char *command)
{
    for (int index = 0; index < TREE_BOARDS; index++)
        time_request(command, tree_at(index, 'X')->cells);
}

static void time_examples(const char *command)
{
    for (int i = 0; i < EXAMPLE_TRIES * TTT_STATE_COUNT; i++)
        time_request(command, ttt_state_name((ttt_state)(i % TTT_STATE_COUNT)));
}

// The seeds give every state of the generator, so no later question can take longer.
static void time_quizzes(const char *command)
{
    for (unsigned seed = 1; seed <= UINT16_MAX; seed++) {
        char argument[16];
        snprintf(argument, sizeof argument, "quiz %u", seed);
        time_request(command, argument);
    }
}

static void time_hints(const char *command)
{
    for (int index = 0; index < TREE_BOARDS; index += 13) {
        rig_ask_about(chip, "panel", tree_at(index, 'X')->cells);
        time_request(command, "8");
        time_request(command, "9");
    }
}

// Besides its example in `help`, a command gets these.
static const struct {
    void (*time)(const char *command);
    bool for_every_first;
} trials[COMMAND_COUNT] = {
    [COMMAND_check] = {time_boards, false}, [COMMAND_why] = {time_boards, false},
    [COMMAND_path] = {time_boards, true},   [COMMAND_fix] = {time_boards, true},
    [COMMAND_best] = {time_boards, true},   [COMMAND_moves] = {time_boards, true},
    [COMMAND_beads] = {time_boards, false}, [COMMAND_example] = {time_examples, true},
    [COMMAND_panel] = {time_boards, false}, [COMMAND_mode] = {time_quizzes, false},
    [COMMAND_hold] = {time_hints, false},
};

// Returns the worst time, in ms.
static double time_command(size_t index)
{
#define NAME_AND_EXAMPLE(name, feature, effect, takes, choices, usage, summary, example)           \
    {#name, example},
    static const char *const commands[][2] = {COMMANDS(NAME_AND_EXAMPLE)};
    static const char *const firsts[] = {"x", "o", "any"};
    const char *name = commands[index][0];

    chip = start_lit(BAUD);
    worst = 0;
    for (size_t i = 0; trials[index].time && i < (trials[index].for_every_first ? 3 : 1); i++) {
        rig_ask_about(chip, "first", firsts[i]);
        trials[index].time(name);
    }
    time_request(name, commands[index][1]);
    rig_finish(chip);
    printf("  %-34s %8.2f\n", name, (double)worst / CYCLES_PER_MS);
    return (double)worst / CYCLES_PER_MS;
}

double seconds_to_reply(const char *request)
{
    chip = start_lit(SIM_DEFAULT_BAUD);
    sim_cycles sent = sim_now(chip);
    assert_contains(rig_ask(chip, request), "ok ");
    double seconds = (double)(sim_now(chip) - sent) / BOARD_CLOCK_HZ;
    rig_finish(chip);
    return seconds;
}

void bench_commands(void)
{
    printf("%-36s %8s\n", "Milliseconds to the first output", "worst");
    double searches = 0;
    double others = 0;
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (i == COMMAND_best || i == COMMAND_fix || i == COMMAND_path)
            searches = fmax(searches, time_command(i));
        else if (i != COMMAND_census && i != COMMAND_games && i != COMMAND_train &&
                 i != COMMAND_forget && i != COMMAND_leds) // these count, train or store
            others = fmax(others, time_command(i));
    }
    report_at_most("best, fix and path", searches, "ms", 5, 5);
    report_at_most("the others", others, "ms", 10, 10);
    report_at_most("census", seconds_to_reply("census"), "s", 2, 2);
    report_at_most("games from the empty board", seconds_to_reply("games ........."), "s", 2, 2);
}
