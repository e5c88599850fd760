// Debounce, holds and ghosts on the host: what the buttons read as over time, and the result.
#include "firmware/panel/panel.h"
#include "hal/buttons.h"
#include "tests/support/boards.h"
#include "tests/support/device.h"

#define ANNOUNCE_MS 1600

// For so many ms these buttons read as down; with `chatter`, only in every second ms.
struct moment {
    unsigned ms;
    const char *down;
    bool chatter;
};

struct gesture {
    const char *name;
    struct moment moments[7];
    const char *board; // from an empty one in edit mode, 30 ms after the last moment
    enum mode mode;
};

static const struct gesture gestures[] = {
    {"the shortest tap", {{40, "1", false}}, "X........", MODE_EDIT},
    {"the longest tap", {{1000, "9", false}}, "........X", MODE_EDIT},
    {"two taps", {{40, "5", false}, {40, "", false}, {40, "5", false}}, "....O....", MODE_EDIT},
    {"bounce at both ends",
     {{10, "5", true}, {30, "5", false}, {10, "5", true}},
     "....X....",
     MODE_EDIT},
    {"a glitch", {{4, "5", false}}, ".........", MODE_EDIT},
    {"a glitch in a press",
     {{50, "5", false}, {4, "", false}, {50, "5", false}},
     "....X....",
     MODE_EDIT},
    {"two at once", {{50, "19", false}}, "X.......X", MODE_EDIT},
    {"two that overlap",
     {{50, "1", false}, {50, "12", false}, {50, "2", false}},
     "XX.......",
     MODE_EDIT},
    {"a whole row", {{50, "456", false}}, "...XXX...", MODE_EDIT},
    {"beside a button that chatters", {{10, "1", true}, {50, "9", false}}, "........X", MODE_EDIT},
    {"a rectangle", {{100, "1245", false}}, ".........", MODE_EDIT},
    {"three corners, caught in mid-scan", {{100, "179", false}}, ".........", MODE_EDIT},
    {"a ghost during two presses",
     {{50, "13", false}, {50, "1379", false}, {50, "13", false}},
     "X.X......",
     MODE_EDIT},
    {"a palm that stays", {{50, "2", false}, {3000, "123456789", false}}, ".X.......", MODE_EDIT},
    {"let go during the warning", {{1100, "2", false}}, ".........", MODE_EDIT},
    {"let go just in time", {{1950, "2", false}}, ".........", MODE_EDIT},
    {"a hold", {{2000, "2", false}}, ".........", MODE_DUEL},
    {"a hold acts once",
     {{2500, "2", false}, {50, "25", false}, {70000, "2", false}},
     "....X....",
     MODE_DUEL},
    {"stuck until its time would wrap", {{65536 + 500, "9", false}}, ".........", MODE_EDIT},
    {"two that make no pair", {{2000, "29", false}}, ".........", MODE_DUEL},
    {"4 and 6 held together", {{2000, "46", false}}, ".........", MODE_LEARN},
    {"6 joins 4 late", {{900, "4", false}, {1200, "46", false}}, ".........", MODE_LEARN},
    {"6 joins 4 too late", {{1100, "4", false}, {1000, "46", false}}, ".....X...", MODE_EASY},
    {"a tap during a hold",
     {{500, "1", false}, {50, "13", false}, {1500, "1", false}},
     "..X......",
     MODE_EDIT},
};

static void act_out(const struct moment *moment)
{
    uint16_t down = 0;
    for (const char *digit = moment->down; *digit; digit++)
        down |= CELL(*digit - '0');
    for (unsigned ms = 0; ms < moment->ms; ms++) {
        host.buttons = moment->chatter && ms % 2 ? 0 : down;
        device_wait(1);
    }
    host.buttons = 0;
}

TEST(each_gesture_has_its_result_at_every_phase_of_the_scan)
{
    for (unsigned i = 0; i < COUNT_OF(gestures) * BUTTONS_SCAN_MS; i++) {
        const struct gesture *gesture = &gestures[i / BUTTONS_SCAN_MS];
        device_power_on();
        device_wait(1500 + i % BUTTONS_SCAN_MS);
        for (const struct moment *moment = gesture->moments; moment->ms; moment++)
            act_out(moment);
        device_wait(30);
        const char *board = cells_of(panel_play()->board);
        if (strcmp(board, gesture->board) != 0 || panel_play()->mode != gesture->mode)
            fail_msg("%s: %s in mode %d", gesture->name, board, panel_play()->mode);
        if (animation_playing() == ANIMATION_MODE)
            device_wait(ANNOUNCE_MS);
        assert_string_equal(lit_cells(), gesture->board);
    }
}

TEST(the_warning_lights_the_held_cell_alone)
{
    device_power_on();
    device_send("panel XO.......\n");
    device_wait(30);
    host.buttons = CELL(5);
    device_wait(1000);
    assert_string_equal(lit_cells(), "XO.......");
    device_wait(50);
    assert_string_equal(lit_cells(), "....X....");
    device_wait(1000);
    assert_string_equal(lit_cells(), ".........");
}

TEST(buttons_held_through_a_reset)
{
    static const struct {
        int button;
        unsigned ms;
        const char *replies;
    } cases[] = {
        {9, 500, "ok leds=single|ok board=X........ state=o-to-move mode=edit"},
        {9, 4900, "ok leds=single|ok board=X........ state=o-to-move mode=edit"},
        {9, 5100, "ok leds=bicolor|ok board=X........ state=o-to-move mode=edit"},
        {9, 65536 + 500, "ok leds=bicolor|ok board=X........ state=o-to-move mode=edit"},
        {1, 500, "ok leds=bicolor|ok board=X........ state=o-to-move mode=test"},
        {5, 500, "ok leds=bicolor|ok board=X........ state=o-to-move mode=edit"},
        {5, 3000, "ok leds=bicolor|ok board=X........ state=o-to-move mode=edit"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        device_power_on();
        device_send("tap 1\n");
        host.buttons = CELL(cases[i].button);
        device_reset();
        device_press(CELL(cases[i].button), cases[i].ms);
        device_send("leds\npanel\n");
        assert_string_equal(device_replies(), cases[i].replies);
    }
}

TEST(the_wiring_test_names_and_lights_a_press_until_a_reset)
{
    device_power_on();
    device_send("mode duel\ntap 1\nmode test\n");
    device_wait(30);
    device_output();
    host.buttons = CELL(6);
    device_wait(2500);
    assert_string_equal(lit_cells(), ".....X...");
    device_press(CELL(6), 1);
    assert_string_equal(device_output(), "# button 6 pressed\r\n");

    device_send("hold 5\n");
    assert_contains(device_output(), "# button 5 pressed\r\n");
    device_reset();
    device_send("panel\n");
    assert_string_equal(device_replies(), "ok board=X........ state=o-to-move mode=duel");
}

TEST(a_program_can_follow_the_wiring_test)
{
    device_power_on();
    device_send("watch on\nmode test\n");
    device_wait(8500);
    device_press(CELL(6), 100);
    const char *output = device_output();
    assert_contains(output, "! light red=2 green=none lamps=none\r\n"
                            "! light red=none green=2 lamps=none\r\n");
    assert_contains(output, "! light red=none green=none lamps=3\r\n");
    assert_contains(output, "! light red=6 green=none lamps=none\r\n! press button=6\r\n");
}

TEST(a_pair_that_stays_down_acts_once)
{
    device_power_on();
    device_wait(100);
    device_press(CELL(4) | CELL(6), 2000 + ANNOUNCE_MS + 600);
    assert_int_equal(panel_play()->mode, MODE_LEARN);
    assert_int_equal(ttt_count(panel_play()->board.x), 1);
}

// Without diodes, three corners of a rectangle read as four.
static uint16_t as_read(uint16_t down)
{
    for (int pass = 0; pass < 2; pass++)
        for (int one = 0; one < 9; one += 3)
            for (int other = 0; other < 9; other += 3)
                if (down >> one & down >> other & 07)
                    down |= (uint16_t)((down >> one & 07) << other);
    return down;
}

// Resets a device with the first moment's buttons down. Returns whether a hold acted.
static bool acts_after_reset(const uint16_t *moments)
{
    device_power_on();
    host.buttons = as_read(*moments);
    device_reset();
    do {
        host.buttons = as_read(*moments);
        device_wait(100);
    } while (*moments++);
    return host.eeprom_writes || panel_play()->mode != MODE_EDIT;
}

TEST(a_hand_that_lifts_off_all_nine_after_a_reset_does_nothing)
{
    ttt_random random = 1;
    for (int tries = 0; tries < 2000; tries++) {
        uint16_t moments[10] = {TTT_ALL_CELLS};
        for (int i = 0; i < 9; i++)
            moments[i + 1] = moments[i] ^ ttt_random_cell(&random, moments[i]);
        assert_false(acts_after_reset(moments));
        assert_string_equal(cells_of(panel_play()->board), ".........");
    }
}

TEST(a_hold_through_a_reset_needs_its_own_buttons_and_no_other)
{
    enum {
        MIDDLE_ROW = CELL(4) | CELL(5) | CELL(6)
    };
    static const struct {
        uint16_t moments[5];
        bool acts;
    } cases[] = {
        {{MIDDLE_ROW, CELL(5) | CELL(6), CELL(5)}, true},
        {{CELL(4) | CELL(5), MIDDLE_ROW}, false},
        {{MIDDLE_ROW, CELL(5), CELL(5) | CELL(9), CELL(5)}, false},
        {{CELL(9)}, true},
        {{CELL(9) | CELL(2), CELL(9)}, false},
        {{CELL(9) | CELL(2), CELL(2)}, false},
        {{CELL(9) | CELL(1)}, false},
        {{CELL(1), CELL(1) | CELL(5), CELL(1)}, false},
        {{CELL(1), CELL(1) | CELL(2) | CELL(4), CELL(1)}, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(acts_after_reset(cases[i].moments), cases[i].acts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gesture_has_its_result_at_every_phase_of_the_scan),
        cmocka_unit_test(the_warning_lights_the_held_cell_alone),
        cmocka_unit_test(buttons_held_through_a_reset),
        cmocka_unit_test(the_wiring_test_names_and_lights_a_press_until_a_reset),
        cmocka_unit_test(a_program_can_follow_the_wiring_test),
        cmocka_unit_test(a_pair_that_stays_down_acts_once),
        cmocka_unit_test(a_hand_that_lifts_off_all_nine_after_a_reset_does_nothing),
        cmocka_unit_test(a_hold_through_a_reset_needs_its_own_buttons_and_no_other),
    };
    return cmocka_run_group_tests_name("the buttons, on the host", tests, NULL, NULL);
}
