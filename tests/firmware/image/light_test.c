// The real image's light, seen at the pins: boards, lamps, duty, cues, currents and sleep.
#include <stdio.h>
#include <string.h>

#include "tests/support/rig.h"

#define PLAIN_TIME SIM_MS(3000)  // after a change, before the cue
#define CUES_TIME  SIM_MS(10000) // by when both cues are over

static void show(sim_chip *chip, const char *board)
{
    assert_contains(rig_ask_about(chip, "panel", board), board);
}

static void assert_steady(sim_chip *chip, const char *board, sim_cycles duration)
{
    sim_light light = rig_light_during(chip, duration);
    assert_string_equal(rig_view_of(&light).board, board); // so the others got no light at all
    for (int i = 0; i < SIM_CELLS; i++)
        if (board[i] != '.')
            rig_assert_even(board[i] == 'X' ? light.x[i] : light.o[i], light.duration);
}

TEST(tapped_boards_read_back_with_their_lamp)
{
    static const char *const boards[][2] = {
        {"OO..X....", "I.."}, {"XXXXXXXXX", "I.."}, {"OOOOOOOOO", "I.."}, {"XXXOOO...", "I.."},
        {"XXXOO...O", "I.."}, {"OOOXX.XX.", "I.."}, {"XXXOO....", "..F"}, {"OOOXX.X..", "..F"},
        {"XOXXOOOXX", "..F"}, {"XOXOXOXOX", "..F"}, {"X...O....", ".P."}, {"........X", ".P."},
    };
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        sim_chip *chip = rig_start_panel();
        rig_enter(chip, boards[i][0]);
        assert_string_equal(rig_look(chip).lamps, boards[i][1]);
        assert_steady(chip, boards[i][0], SIM_MS(1200));
        assert_contains(rig_ask(chip, "panel"), boards[i][0]);
        rig_finish(chip);
    }
}

// The pictures of the next `duration`, each once, such as "X........ .X....... ".
static const char *film(sim_chip *chip, sim_cycles duration)
{
    static char pictures[2048];
    size_t size = 0;
    struct rig_view last = {0};
    struct rig_view shown = {0};
    pictures[0] = '\0';
    for (sim_cycles end = sim_now(chip) + duration; sim_now(chip) < end;) {
        struct rig_view view = rig_look(chip);
        if (!strcmp(view.board, last.board) && strcmp(view.board, shown.board) != 0) {
            assert_true(size + sizeof view.board < sizeof pictures);
            size += (size_t)sprintf(pictures + size, "%s ", view.board);
            shown = view;
        }
        last = view; // a picture seen only once was a blend of two
    }
    return pictures;
}

// With only lit and dark told apart, and without the dark pictures.
static const char *lit_cells_of(const char *pictures)
{
    static char lit[2048];
    size_t size = 0;
    for (; *pictures; pictures += SIM_CELLS + 1)
        for (int i = 0; i <= SIM_CELLS && strncmp(pictures, ".........", SIM_CELLS) != 0; i++)
            lit[size++] = (char)(strchr("XO", pictures[i]) ? '#' : pictures[i]);
    lit[size] = '\0';
    return lit;
}

TEST(a_start_lights_each_led_in_turn)
{
    sim_chip *chip = rig_start();
    const char *pictures = lit_cells_of(film(chip, SIM_MS(1500)));
    for (int i = 0; i < SIM_CELLS; i++) {
        char alone[] = ".........";
        alone[i] = '#';
        assert_contains(pictures, alone);
        pictures = strstr(pictures, alone);
    }
    assert_steady(chip, ".........", SIM_MS(1000));
    rig_finish(chip);
}

TEST(an_impossible_board_gives_its_cue_twice_and_rests)
{
    sim_chip *chip = rig_start_panel();
    show(chip, "XXXOO...O");
    assert_steady(chip, "XXXOO...O", PLAIN_TIME - SIM_MS(50));
    assert_string_equal(lit_cells_of(film(chip, CUES_TIME)),
                        "#####...# ######### ###...... "
                        "#####...# ######### ###...... #####...# ");
    assert_steady(chip, "XXXOO...O", SIM_MS(5000));
    rig_finish(chip);
}

TEST(a_board_in_play_has_no_cue)
{
    sim_chip *chip = rig_start_panel();
    show(chip, "X...O....");
    assert_steady(chip, "X...O....", CUES_TIME);
    rig_finish(chip);
}

TEST(nothing_flashes_more_than_three_times_a_second)
{
    static const char *const requests[] = {"panel XXXOO...O", "panel XOXXOOOXX", "hold 7",
                                           "panel X...O....", "hold 8",          "leds single",
                                           "panel OOOXX.XX.", "hold 9"};
    sim_cycles flashes[SIM_CELLS][3] = {0}; // when each cell last came on, oldest first
    sim_chip *chip = rig_start_panel();
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        assert_contains(rig_ask(chip, requests[i]), "ok ");
        struct rig_view last = rig_look(chip);
        for (sim_cycles end = sim_now(chip) + CUES_TIME; sim_now(chip) < end;) {
            struct rig_view view = rig_look(chip);
            for (int cell = 0; cell < SIM_CELLS; cell++) {
                if (last.board[cell] == '.' && view.board[cell] != '.') {
                    assert_true(sim_now(chip) - flashes[cell][0] > SIM_MS(990));
                    memmove(flashes[cell], flashes[cell] + 1, 2 * sizeof(sim_cycles));
                    flashes[cell][2] = sim_now(chip);
                }
            }
            last = view;
        }
    }
    assert_true(flashes[0][0] > 0);
    rig_finish(chip);
}

TEST(a_single_colour_build_blinks_o_twice_a_second)
{
    sim_chip *chip = rig_start_panel();
    assert_string_equal(rig_ask(chip, "leds single"), "ok leds=single");
    show(chip, "X...O....");
    int blinks = 0;
    struct rig_view last = rig_look(chip);
    for (sim_cycles end = sim_now(chip) + SIM_MS(5000); sim_now(chip) < end;) {
        struct rig_view view = rig_look(chip);
        assert_string_equal(view.board, view.board[4] == '.' ? "X........" : "X...X....");
        blinks += last.board[4] == '.' && view.board[4] == 'X';
        last = view;
    }
    assert_in_range(blinks, 9, 11);
    rig_finish(chip);
}

// rig_finish would notice both colours in one cell, or a row that draws too much.
TEST(a_new_chip_shows_o_in_green_and_red_in_turn)
{
    sim_chip *chip = sim_new(rig_image("referee.elf"), NULL);
    rig_await_ready(chip);
    show(chip, "OOO.X....");
    assert_contains(film(chip, SIM_MS(2000)), "OOO.X.... XXX.X.... OOO.X.... XXX.X.... ");
    rig_finish(chip);
}

TEST(the_light_stays_even_through_a_census)
{
    sim_chip *chip = rig_start_panel();
    show(chip, "XOXOX.O..");
    rig_send(chip, "census\n");
    assert_steady(chip, "XOXOX.O..", SIM_MS(300));
    rig_tap(chip, 9);
    assert_steady(chip, "XOXOX.O.X", SIM_MS(300));
    rig_finish(chip);
}

TEST(a_full_row_sinks_about_17_milliamps)
{
    sim_chip *chip = rig_start_panel();
    show(chip, "XXXOOOXOX");
    rig_run(chip, CUES_TIME);
    assert_float_equal(sim_stress_of(chip).peak_milliamps, 17, 0.5);
    rig_finish(chip);
}

TEST(the_idle_chip_sleeps)
{
    sim_chip *chip = rig_start_panel();
    show(chip, "XXXOO...O");
    for (int second = 0; second < 10; second++) { // with a cue, and at rest
        sim_cycles before = sim_usage_of(chip).asleep;
        rig_run(chip, SIM_MS(1000));
        assert_in_range(sim_usage_of(chip).asleep - before, SIM_MS(950), SIM_MS(1000));
    }
    rig_finish(chip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tapped_boards_read_back_with_their_lamp),
        cmocka_unit_test(a_start_lights_each_led_in_turn),
        cmocka_unit_test(an_impossible_board_gives_its_cue_twice_and_rests),
        cmocka_unit_test(a_board_in_play_has_no_cue),
        cmocka_unit_test(nothing_flashes_more_than_three_times_a_second),
        cmocka_unit_test(a_single_colour_build_blinks_o_twice_a_second),
        cmocka_unit_test(a_new_chip_shows_o_in_green_and_red_in_turn),
        cmocka_unit_test(the_light_stays_even_through_a_census),
        cmocka_unit_test(a_full_row_sinks_about_17_milliamps),
        cmocka_unit_test(the_idle_chip_sleeps),
    };
    return cmocka_run_group_tests_name("light, in simavr", tests, NULL, NULL);
}
