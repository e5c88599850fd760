// Images with features left out, in simavr. SETS names their folders, such as without-learner-tree.
#include <stdio.h>
#include <stdlib.h>

#include "firmware/panel/mode_table.h"
#include "firmware/reader/command_table.h"
#include "tests/support/game_tree.h"
#include "tests/support/rig.h"

#define SMALLEST_IMAGE_BUDGET 17000

struct row {
    const char *name, *feature, *example;
};

#define COMMAND_ROW(name, feature, effect, takes, choices, usage, summary, example)                \
    {#name, #feature, #name example},
static const struct row commands[] = {COMMANDS(COMMAND_ROW)};

#define MODE_ROW(constant, name, buttons, description, feature, ...) {name, #feature, "mode " name},
static const struct row modes[] = {MODES(MODE_ROW)};

static const sim_image *image_of(const char *set)
{
    char name[200];
    snprintf(name, sizeof name, WORK "images/%s/referee.elf", set);
    return rig_image(name);
}

// `eeprom` may be NULL, for a new chip.
static sim_chip *start(const char *set, const uint8_t *eeprom)
{
    sim_chip *chip = sim_new(image_of(set), NULL);
    if (eeprom)
        memcpy(sim_eeprom(chip), eeprom, SIM_EEPROM_SIZE);
    rig_await_ready(chip);
    return chip;
}

static bool lacks(const char *set, const char *feature)
{
    return strcasestr(set, feature);
}

static void judges(const char *set)
{
    sim_chip *chip = start(set, NULL);
    for (int index = 0; index < TREE_BOARDS; index += 37) {
        const struct tree_board *board = tree_at(index, 'X');
        char grid[16];
        snprintf(grid, sizeof grid, "%.3s\n%.3s\n%.3s", board->cells, board->cells + 3,
                 board->cells + 6);
        assert_string_equal(rig_ask(chip, board->cells), tree_verdict(board, false));
        assert_string_equal(rig_ask(chip, grid), tree_verdict(board, true));
    }
    rig_enter(chip, "XXXOO....");
    assert_string_equal(rig_look(chip).lamps, "..F");
    rig_finish(chip);
}

static void assert_reply(const char *reply, const char *name, bool is_absent)
{
    char start[64] = "ok";
    if (is_absent)
        snprintf(start, sizeof start, "error absent %s ", name);
    if (strncmp(reply, start, strlen(start)) != 0)
        fail_msg("%s got \"%s\"", name, reply);
}

static bool help_lists(sim_chip *chip, const char *name)
{
    char start[32];
    snprintf(start, sizeof start, "# %s ", name);
    rig_send(chip, "help all\n");
    bool listed = false;
    for (const char *line = NULL; (line = rig_line(chip, SIM_MS(20)));)
        listed |= !strncmp(line, start, strlen(start));
    return listed;
}

static void has_its_commands_and_no_others(const char *set)
{
    for (const struct row *row = commands; row < commands + COUNT_OF(commands); row++) {
        sim_chip *chip = start(set, NULL);
        bool is_absent = lacks(set, row->feature);
        assert_int_equal(help_lists(chip, row->name), !is_absent);
        assert_reply(rig_ask_about(chip, "help", row->name), row->name, is_absent);
        assert_reply(rig_ask(chip, row->example), row->name, is_absent);
        rig_finish(chip);
    }
}

static void has_its_modes_and_no_others(const char *set)
{
    sim_chip *chip = start(set, NULL);
    char offer[200];
    snprintf(offer, sizeof offer, "%s", rig_ask(chip, "mode chess"));
    for (const struct row *row = modes; row < modes + COUNT_OF(modes); row++) {
        bool is_absent = lacks(set, row->feature);
        assert_int_equal(strstr(offer, row->name) == NULL, is_absent);
        assert_reply(rig_ask(chip, row->example), row->name, is_absent);
        bool entered = !strcmp(rig_field(rig_ask(chip, "panel"), "mode"), row->name);
        assert_int_equal(entered, !is_absent);
    }
    rig_finish(chip);
}

static void names_what_it_lacks(const char *set)
{
    char names[200];
    snprintf(names, sizeof names, "%s", set + strlen("without-"));
    for (char *dash = names; (dash = strchr(dash, '-'));)
        *dash = ',';
    sim_chip *chip = start(set, NULL);
    assert_string_equal(rig_field(rig_ask(chip, "info"), "without"), names);
    rig_finish(chip);
}

static void leaves_the_stored_learner_whole(const char *set)
{
    static uint8_t eeprom[SIM_EEPROM_SIZE];
    sim_chip *chip = start("full", NULL);
    rig_ask(chip, "train 30 random");
    char beads[100];
    snprintf(beads, sizeof beads, "%s", rig_ask(chip, "beads ........."));
    assert_null(strstr(beads, "beads=4,4,4"));
    memcpy(eeprom, sim_eeprom(chip), sizeof eeprom);
    rig_finish(chip);

    chip = start(set, eeprom);
    rig_ask(chip, "leds single");
    rig_ask(chip, "exhibit on");
    rig_ask(chip, "exhibit off");
    rig_run(chip, SIM_MS(300));
    memcpy(eeprom, sim_eeprom(chip), sizeof eeprom);
    rig_finish(chip);

    chip = start("full", eeprom);
    assert_string_equal(rig_ask(chip, "beads ........."), beads);
    assert_string_equal(rig_ask(chip, "leds"), "ok leds=single");
    rig_finish(chip);
}

static void try_set(void **state)
{
    const char *set = *state;
    unsigned full_size = image_of("full")->end;
    bool lacks_just_one = strchr(set, '-') == strrchr(set, '-');
    assert_in_range(image_of(set)->end, 1, lacks_just_one ? full_size - 1 : SMALLEST_IMAGE_BUDGET);

    judges(set);
    has_its_commands_and_no_others(set);
    has_its_modes_and_no_others(set);
    names_what_it_lacks(set);
    leaves_the_stored_learner_whole(set);
}

int main(void)
{
    char *sets = getenv("SETS");
    if (!sets || !*sets)
        return EXIT_FAILURE;
    int failures = 0;
    for (char *set = NULL; (set = strsep(&sets, " "));) {
        const struct CMUnitTest tests[] = {{set, try_set, NULL, NULL, set}};
        failures += cmocka_run_group_tests_name("a set of features", tests, NULL, NULL);
    }
    return failures;
}
