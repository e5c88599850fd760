// The signs that the button card draws, against what the LEDs show after games with the learner.
#include <stdio.h>

#include "core/board.h"
#include "tests/support/cmocka.h"
#include "tests/support/device.h"

#define CARD       "docs/lessons/button-card.md"
#define LIT        "●"
#define COLUMNS    3 // you won, you lost, a draw
#define MOST_GAMES 200

// Reads the card's next block of boards.
static void read_signs(FILE *card, ttt_cells signs[COLUMNS])
{
    char line[400];
    do
        assert_non_null(fgets(line, sizeof line, card));
    while (strcmp(line, "```boards\n") != 0);
    assert_non_null(fgets(line, sizeof line, card)); // the captions

    for (int row = 0; row < 3; row++) {
        assert_non_null(fgets(line, sizeof line, card));
        int i = 0;
        for (char *mark = strtok(line, " \n"); mark && i < 3 * COLUMNS;
             mark = strtok(NULL, " \n")) {
            if (strcmp(mark, LIT) == 0)
                signs[i / 3] |= TTT_CELL(3 * row + i % 3 + 1);
            i++;
        }
    }
}

// Taps the cells in turn until the game ends, and returns the card's column for its result.
static int play_a_game(void)
{
    static const char *const results[COLUMNS] = {"result=lost", "result=won", "result=drawn"};
    device_send("hold 5\n");
    for (int tap = 0; tap < 100; tap++) {
        char command[8];
        snprintf(command, sizeof command, "tap %d\n", tap % 9 + 1);
        for (int waited = 0; waited < 8; waited++) {
            const char *output = device_output();
            for (int column = 0; column < COLUMNS; column++)
                if (strstr(output, results[column]))
                    return column;
            device_wait(100);
        }
        device_send(command);
    }
    fail_msg("The game never ended.");
    return 0;
}

static void expect_soon(ttt_cells sign)
{
    for (int waited = 0; (host.red | host.green) != sign; waited++) {
        assert_true(waited < 30);
        device_wait(100);
    }
}

static void each_result_shows_its_sign_and_then_its_reward(void **state)
{
    (void)state;
    ttt_cells signs[COLUMNS] = {0};
    ttt_cells rewards[COLUMNS] = {0};
    FILE *card = fopen(CARD, "r");
    assert_non_null(card);
    read_signs(card, signs);
    read_signs(card, rewards);
    fclose(card);

    device_power_on();
    device_send("watch on\nmode learn\n");
    unsigned seen = 0;
    for (int game = 0; seen != (1 << COLUMNS) - 1; game++) {
        assert_true(game < MOST_GAMES);
        int column = play_a_game();
        expect_soon(signs[column]);
        expect_soon(rewards[column]);
        seen |= 1U << column;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_result_shows_its_sign_and_then_its_reward)};
    return cmocka_run_group_tests_name("the button card", tests, NULL, NULL);
}
