// Every button, LED and lamp, on whichever pins board/pins.h gives them.
#include "tests/support/rig.h"

#define PORTD 0x2B

TEST(each_button_lights_its_cell_in_both_colours)
{
    sim_chip *chip = rig_start_panel();
    for (int cell = 1; cell <= SIM_CELLS; cell++) {
        char board[] = ".........";
        for (const char *mark = "XO."; *mark; mark++) {
            rig_tap(chip, cell);
            board[cell - 1] = *mark;
            if (*mark == 'X')
                assert_string_equal(rig_look(chip).lamps, ".P.");

            // An impossible board blinks, so it takes a whole second to be sure of seeing it.
            sim_light light = rig_light_during(chip, SIM_MS(*mark == 'O' ? 1000 : 6));
            assert_string_equal(rig_view_of(&light).board, board);
            if (*mark == 'O')
                assert_string_equal(rig_view_of(&light).lamps, "I..");
        }
    }
    rig_ask(chip, "panel XXXOO....");
    assert_string_equal(rig_look(chip).lamps, "..F");
    assert_int_equal(sim_data(chip)[PORTD] & 1, 1); // the serial input's pull-up
    rig_finish(chip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_button_lights_its_cell_in_both_colours),
    };
    return cmocka_run_group_tests_name("the pin map", tests, NULL, NULL);
}
