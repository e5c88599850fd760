// The firmware that the recipes of docs/extending.md make, in simavr.
#include "tests/support/rig.h"

static sim_chip *start(void)
{
    sim_chip *chip = sim_new(rig_image(WORK "recipes/build/referee.elf"), NULL);
    rig_await_ready(chip);
    return chip;
}

TEST(the_new_command_answers_and_has_its_help)
{
    sim_chip *chip = start();
    assert_string_equal(rig_ask(chip, "marks XXXOO...."), "ok board=XXXOO.... marks=5");
    assert_string_equal(rig_ask(chip, "marks"), "ok board=XXXOO.... marks=5");
    assert_contains(rig_ask(chip, "marks XXX"), "error length");

    rig_send(chip, "help all\n");
    bool listed = false;
    for (const char *line = NULL; (line = rig_line(chip, SIM_MS(20)));)
        listed |= strstr(line, "# marks [B]") && strstr(line, "how many marks it has");
    assert_true(listed);
    rig_finish(chip);
}

TEST(the_new_mode_starts_from_its_pair_of_buttons_or_by_name)
{
    sim_chip *chip = start();
    rig_run(chip, SIM_MS(1600));
    rig_press(chip, CELL(1) | CELL(3), SIM_MS(2200));
    rig_run(chip, RIG_SHOWING_MODE);
    rig_tap(chip, 5);
    rig_tap(chip, 6);
    rig_tap(chip, 5);
    assert_string_equal(rig_ask(chip, "panel"), "ok board=.....X... state=o-to-move mode=flip");

    assert_contains(rig_ask(chip, "mode test"), "mode=test");
    assert_contains(rig_ask(chip, "mode flip"), "mode=flip");
    rig_finish(chip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_new_command_answers_and_has_its_help),
        cmocka_unit_test(the_new_mode_starts_from_its_pair_of_buttons_or_by_name),
    };
    return cmocka_run_group_tests_name("the manual's recipes", tests, NULL, NULL);
}
