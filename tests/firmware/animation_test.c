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
     {{10, "XO.......", IN_PLAY}, {1600, "XO.......", IN_PLAY}, {4600, "XO.......", IN_PLAY}}},
    {"panel XXXOO...O\n",
     {{1490, "XXXOO...O", IMPOSSIBLE},
      {1600, "XXXOOXXXO", IMPOSSIBLE},
      {1850, ".........", IMPOSSIBLE},
      {2100, "XXX......", IMPOSSIBLE},
      {2350, ".........", IMPOSSIBLE},
      {2600, "XXX......", IMPOSSIBLE},
      {2800, ".........", IMPOSSIBLE},
      {3000, "XXXOO...O", IMPOSSIBLE},
      {4550, "XXXOOXXXO", IMPOSSIBLE},
      {5050, "XXX......", IMPOSSIBLE},
      {5950, "XXXOO...O", IMPOSSIBLE},
      {7500, "XXXOO...O", IMPOSSIBLE}}},
    {"panel OX.OX.O.X\n",
     {{1600, "O........", FINAL},
      {1900, "O..O.....", FINAL},
      {2300, "O..O..O..", FINAL},
      {3000, "OX.OX.O.X", FINAL},
      {4550, "O........", FINAL}}},
    {"panel XXXOOXOOX\n", {{2900, "XXX..X..X", FINAL}}},
    {"panel XOXXOOOXX\n",
     {{1550, "X........", FINAL}, {2200, "XOXXO....", FINAL}, {2850, "XOXXOOOXX", FINAL}}},
    {"panel XXXOO....\nhold 7\n",
     {{300, ".........", FINAL},
      {900, "X........", FINAL},
      {1500, "X..O.....", FINAL},
      {2700, "XX.OO....", FINAL},
      {3300, "XXXOO....", FINAL},
      {3700, "X........", FINAL}}},
    {"panel OO.......\nhold 7\n",
     {{100, "OOXXXXXXX", IMPOSSIBLE},
      {600, "OO.......", IMPOSSIBLE},
      {800, ".........", IMPOSSIBLE}}},
    {"panel XX.OO....\nhold 8\n",
     {{250, "..X......", IN_PLAY}, {750, "XX.OO....", IN_PLAY}, {2600, "XX.OO....", IN_PLAY}}},
    {"panel X........\nhold 8\n", {{250, "....O....", IN_PLAY}}},
    {"panel XXXOO...O\nhold 9\n",
     {{250, "........X", FINAL}, {750, "XXXOO....", FINAL}, {3100, "X........", FINAL}}},
    {"mode duel\ntap 1\ntap 5\ntap 5\n",
     {{100, ".........", IN_PLAY}, {300, "....O....", IN_PLAY}, {1100, "X...O....", IN_PLAY}}},
    {"leds single\npanel XO.......\n",
     {{128, "XX.......", IN_PLAY}, {384, "X........", IN_PLAY}, {640, "XX.......", IN_PLAY}}},
    {"leds single\npanel OX.OX.O.X\n", {{2400, "X..X..X..", FINAL}, {2650, "X..X..X..", FINAL}}},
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
            device_wait(12000 + 37 * turn % 512);
        }
        assert_true(flashes.ms[0][0] > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_animation_shows_its_frames_on_time),
        cmocka_unit_test(a_start_in_a_mode_shows_which),
        cmocka_unit_test(no_mode_flashes_more_than_three_times_a_second),
    };
    return cmocka_run_group_tests_name("the LEDs, on the host", tests, NULL, NULL);
}
