// How fast the learner learns, and what that costs the EEPROM. Core runs on the host here.
#include <stdio.h>

#include "core/learner.h"
#include "tests/bench/bench.h"

#define SEEDS          1000
#define TRAINING_GAMES 1000
#define TRIAL_GAMES    100

static const char *const names[] = {
    [TTT_RANDOM_OPPONENT] = "random",
    [TTT_PERFECT_OPPONENT] = "perfect",
    [TTT_CAREFUL_OPPONENT] = "careful",
};

// The games, from and to, whose endings are counted together.
static const int spans[][2] = {{1, 20},    {21, 40},   {41, 60},   {61, 100},
                               {101, 180}, {181, 220}, {481, 500}, {981, TRAINING_GAMES}};

// Sums over all seeds, for one teacher.
struct course {
    unsigned endings[COUNT_OF(spans)][TTT_STATE_COUNT];
    unsigned lost_to[COUNT_OF(names)]; // in the trial games afterwards
};

static void teach(struct course *course, ttt_opponent teacher, ttt_random random)
{
    ttt_learner learner = {0};
    for (int game = 1; game <= TRAINING_GAMES; game++) {
        ttt_state ending = ttt_train_against(&learner, teacher, &random);
        for (size_t i = 0; i < COUNT_OF(spans); i++)
            course->endings[i][ending] += game >= spans[i][0] && game <= spans[i][1];
    }
    for (ttt_opponent player = 0; player < COUNT_OF(names); player++) {
        for (int game = 0; game < TRIAL_GAMES; game++) {
            ttt_learner copy = learner; // so that the trial teaches nothing
            course->lost_to[player] += ttt_train_against(&copy, player, &random) == TTT_O_WON;
        }
    }
}

static double percent_lost(const struct course *course, ttt_opponent player)
{
    return 100.0 * course->lost_to[player] / (SEEDS * TRIAL_GAMES);
}

static void print_course(const struct course *course, const char *teacher)
{
    printf("Against %s: %% won, drawn and lost\n", teacher);
    for (size_t i = 0; i < COUNT_OF(spans); i++) {
        const unsigned *endings = course->endings[i];
        double percent = SEEDS * (spans[i][1] - spans[i][0] + 1) / 100.0;
        printf("  games %4d to %-6d %8.1f %5.1f %5.1f\n", spans[i][0], spans[i][1],
               endings[TTT_X_WON] / percent, endings[TTT_DRAW] / percent,
               endings[TTT_O_WON] / percent);
    }
    for (ttt_opponent player = 0; player < COUNT_OF(names); player++)
        printf("  then lost to %-7s %20.1f\n", names[player], percent_lost(course, player));
}

static void time_training(const char *teacher)
{
    char request[32];
    snprintf(request, sizeof request, "train 200 %s", teacher);
    sim_chip *chip = rig_start();
    rig_ask(chip, request);
    printf("  %-34s %8u EEPROM writes\n", request, sim_eeprom_writes(chip));
    rig_finish(chip);
    report_at_most(request, seconds_to_reply(request), "s", 5, 5);
}

void bench_learner(void)
{
    struct course courses[COUNT_OF(names)] = {0};
    for (ttt_opponent teacher = 0; teacher < COUNT_OF(names); teacher++) {
        for (unsigned seed = 1; seed <= SEEDS; seed++)
            teach(&courses[teacher], teacher, (ttt_random)(seed * 40503U));
        print_course(&courses[teacher], names[teacher]);
        time_training(names[teacher]);
    }
    const struct course *careful = &courses[TTT_CAREFUL_OPPONENT];
    report_at_most("taught by careful, lost to careful",
                   percent_lost(careful, TTT_CAREFUL_OPPONENT), "%", 5, 5);
    report_at_most("taught by careful, lost to perfect",
                   percent_lost(careful, TTT_PERFECT_OPPONENT), "%", 5, 5);
}
