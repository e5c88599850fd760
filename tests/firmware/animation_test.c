// Cues and other animations on the host: commands, and what the LEDs show so many ms later.
#include "firmware/panel/panel.h"
#include "tests/support/boards.h"
#include "tests/support/device.h"

#define IMPOSSIBLE 1
#define IN_PLAY    2
#define FINAL      4

struct sight {
    unsigned ms;
    const char *cells; // X is red and O green
    unsigned lamps;
};

struct film {
    const char *commands;
    struct sight sights[14];
};

static const struct film films[] = {
    {"",
     {{40, "X........", IN_PLAY},
      {120, "O........", IN_PLAY},
      {1400, "........O", IN_PLAY},
      {1490, ".........", IN_PLAY}}},
    {"panel XO.......\n",
     {{10, "XO.......", IN_PLAY}, {3100, "XO.......", IN_PLAY}, {6900, "XO.......", IN_PLAY}}},
    {"panel XXXOO...O\n",
     {{10, "XXXOO...O", IMPOSSIBLE},
      {2990, "XXXOO...O", IMPOSSIBLE},
      {3020, "XXXOOXXXO", IMPOSSIBLE},
      {3540, "XXXOOXXXO", IMPOSSIBLE},
      {3580, ".........", IMPOSSIBLE},
      {4100, ".........", IMPOSSIBLE},
      {4140, "XXX......", IMPOSSIBLE},
      {5220, "XXX......", IMPOSSIBLE},
      {5260, "XXXOO...O", IMPOSSIBLE},
      {6800, "XXXOOXXXO", IMPOSSIBLE},
      {8000, "XXX......", IMPOSSIBLE},
      {9000, "XXXOO...O", IMPOSSIBLE},
      {12100, "XXXOO...O", IMPOSSIBLE}}},
    {"panel OX.OX.O.X\n",
     {{3100, "O........", FINAL},
      {3400, "O..O.....", FINAL},
      {3800, "O..O..O..", FINAL},
      {5300, "OX.OX.O.X", FINAL},
      {6800, "O........", FINAL}}},
    {"panel XXXOOXOOX\n", {{4400, "XXX..X..X", FINAL}}},
    {"panel XOXXOOOXX\n",
     {{3050, "X........", FINAL},
      {3700, "XOXXO....", FINAL},
      {4350, "XOXXOOOXX", FINAL},
      {5200, "XOXXOOOXX", FINAL}}},
    {"mode duel\ntap 1\ntap 4\ntap 2\ntap 5\ntap 3\n",
     {{2900, "XXXOO....", FINAL}, {3100, "X........", FINAL}}},
    {"panel XXXOO....\nhold 7\n",
     {{300, ".........", FINAL},
      {900, "X........", FINAL},
      {1500, "X..O.....", FINAL},
      {2700, "XX.OO....", FINAL},
      {3300, "XXXOO....", FINAL},
      {3700, "X........", FINAL}}},
    {"panel OO.......\nhold 7\n",
     {{100, "OOXXXXXXX", IMPOSSIBLE},
      {800, ".........", IMPOSSIBLE},
      {1200, "OO.......", IMPOSSIBLE}}},
    {"panel XX.OO....\nhold 8\n",
     {{250, "..X......", IN_PLAY}, {750, "XX.OO....", IN_PLAY}, {2600, "XX.OO....", IN_PLAY}}},
    {"panel X........\nhold 8\n", {{250, "....O....", IN_PLAY}}},
    {"panel XXXOO...O\nhold 9\n",
     {{250, "........X", FINAL}, {750, "XXXOO....", FINAL}, {4600, "X........", FINAL}}},
    {"mode duel\ntap 1\ntap 5\ntap 5\n",
     {{100, ".........", IN_PLAY}, {300, "....O....", IN_PLAY}, {1100, "X...O....", IN_PLAY}}},
    {"leds single\npanel XO.......\n",
     {{128, "XX.......", IN_PLAY}, {384, "X........", IN_PLAY}, {640, "XX.......", IN_PLAY}}},
    {"leds single\npanel OX.OX.O.X\n", {{3900, "X..X..X..", FINAL}, {4150, "X..X..X..", FINAL}}},
    {"mode duel\n",
     {{200, "X.XXXXXXX", IN_PLAY},
      {600, ".X.......", IN_PLAY},
      {1000, "X.XXXXXXX", IN_PLAY},
      {1400, ".X.......", IN_PLAY},
      {1800, ".........", IN_PLAY}}},
    {"mode easy\n", {{600, "...X.....", IN_PLAY}}},
    {"leds single\nmode perfect\n", {{200, "XXXXX.XXX", IN_PLAY}, {700, ".....X...", IN_PLAY}}},
    {"mode learn\n", {{600, "...X.X...", IN_PLAY}, {1800, ".........", IN_PLAY}}},
    {"panel XO.......\nmode edit\n", {{600, "X........", IN_PLAY}, {1800, "XO.......", IN_PLAY}}},
    {"mode quiz 42\n", {{600, "..X......", 0}, {1800, "......XXO", 0}}},
    {"mode test\n",
     {{200, "X........", 0},
      {600, "O........", 0},
      {7000, "........O", 0},
      {7400, ".........", IMPOSSIBLE},
      {7800, ".........", IN_PLAY},
      {8200, ".........", FINAL},
      {8600, "X........", 0}}},
};

TEST(each_animation_shows_its_frames_on_time)
{
    for (const struct film *film = films; film < films + COUNT_OF(films); film++) {
        device_power_on();
        device_send(film->commands);
        uint32_t began = *film->commands ? host.ms : 0;
        for (const struct sight *sight = film->sights; sight->ms; sight++) {
            device_wait(began + sight->ms - host.ms);
            if (strcmp(lit_cells(), sight->cells) != 0 || host.lamps != sight->lamps)
                fail_msg("%safter %u ms: %s, lamps %d", film->commands, sight->ms, lit_cells(),
                         host.lamps);
        }
    }
}

TEST(a_start_in_a_mode_shows_which)
{
    device_power_on();
    device_send("mode quiz 42\n");
    device_wait(5000);
    device_reset();
    device_wait(600);
    assert_string_equal(lit_cells(), "..X......");
    device_wait(1200);
    assert_string_equal(lit_cells(), "......XXO");
}

static struct flashes {
    uint16_t lit;
    uint32_t ms[TTT_CELL_COUNT][3]; // when each cell last came on, oldest first
} flashes;

static void count_flashes(void)
{
    for (int cell = 0; cell < TTT_CELL_COUNT; cell++) {
        uint32_t *ms = flashes.ms[cell];
        if (!((host.red | host.green) & ~flashes.lit & CELL(cell + 1)))
            continue;
        if (ms[0] && host.ms - ms[0] < 1000)
            fail_msg("cell %d flashes too often in animation %d", cell + 1, animation_playing());
        memmove(ms, ms + 1, 2 * sizeof *ms);
        ms[2] = host.ms;
    }
    flashes.lit = host.red | host.green;
}

// The pauses vary, so that each step meets O's blinking in every phase.
TEST(no_mode_flashes_more_than_three_times_a_second)
{
    static const char *const modes[] = {"edit", "duel", "quiz", "easy", "perfect", "learn"};
    for (unsigned i = 0; i < 2 * COUNT_OF(modes); i++) {
        device_power_on();
        flashes = (struct flashes){0};
        host.on_millisecond = count_flashes;
        device_ask("leds %s", i % 2 ? "single" : "bicolor");
        for (unsigned turn = 0; turn < 200; turn++) {
            if (turn % 40 == 0)
                device_ask("mode %s", modes[i / 2]);
            else
                device_ask("tap %u", turn % (panel_play()->asking ? 3 : 9) + 1);
            device_wait(16000 + 37 * turn % 512);
        }
        assert_true(flashes.ms[0][0] > 0);
    }
}

TEST(the_cue_waits_for_rest_and_gives_way_to_a_press)
{
    device_power_on();
    device_send("panel XX.......\n");
    device_wait(2900);
    host.buttons = CELL(5);
    for (int ms = 0; ms < 900; ms++) {
        device_wait(1);
        assert_string_equal(lit_cells(), "XX.......");
    }
    device_press(CELL(5), 1);
    device_wait(3000);
    assert_string_equal(lit_cells(), "XXXXXXXXX");
    host.buttons = CELL(4);
    device_wait(30);
    assert_string_equal(lit_cells(), "XX..X....");
}

// An O is lit for a quarter of a second, and dark for as long.
TEST(no_cell_blinks_in_the_cue_of_an_impossible_board)
{
    device_power_on();
    device_send("leds single\npanel XXX.X....\n");
    uint16_t lit = host.red;
    uint32_t changed_ms = 0;
    unsigned changes = 0;
    for (int ms = 0; ms < 10000; ms++) {
        device_wait(1);
        if (host.red != lit && changes++)
            assert_in_range(host.ms - changed_ms, 500, 3000);
        changed_ms = host.red != lit ? host.ms : changed_ms;
        lit = host.red;
    }
    assert_true(changes >= 6);
}

TEST(until_a_kind_of_leds_is_stored_o_shows_on_either)
{
    device_power_on_with(NULL, 0);
    device_wait(120);
    assert_string_equal(lit_cells(), "O........"); // the sweep still tries the green ones
    device_send("panel XO.......\n");
    device_wait(512);
    for (int blink = 0; blink < 10; blink++) {
        assert_string_equal(lit_cells(), blink % 2 ? "XO......." : "XX.......");
        device_wait(256);
    }
    device_send("mode quiz 42\ntap 2\n");
    for (int i = 0; i < 3; i++) {
        device_wait(256);
        assert_string_equal(lit_cells(), "XXXX.XXXX"); // a green ring would be dark on plain LEDs
    }
    assert_string_equal(device_ask("leds"), "ok leds=bicolor stored=no");
    assert_int_equal(host.eeprom_writes, 0);

    assert_string_equal(device_ask("leds bicolor"), "ok leds=bicolor");
    device_cut_power();
    device_send("panel XO.......\n");
    for (int blink = 0; blink < 4; blink++) {
        device_wait(256);
        assert_string_equal(lit_cells(), "XO.......");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_animation_shows_its_frames_on_time),
        cmocka_unit_test(a_start_in_a_mode_shows_which),
        cmocka_unit_test(no_mode_flashes_more_than_three_times_a_second),
        cmocka_unit_test(the_cue_waits_for_rest_and_gives_way_to_a_press),
        cmocka_unit_test(no_cell_blinks_in_the_cue_of_an_impossible_board),
        cmocka_unit_test(until_a_kind_of_leds_is_stored_o_shows_on_either),
    };
    return cmocka_run_group_tests_name("the LEDs, on the host", tests, NULL, NULL);
}
