// Games and the quiz at a terminal.
#include <stdio.h>

#include "firmware/panel/panel.h"
#include "tests/support/cmocka.h"
#include "tests/support/device.h"
#include "tests/support/replies.h"

#define EMPTY_GRID "#   1   2   3 \r\n#   4   5   6 \r\n#   7   8   9 \r\n"
#define ANSWERS    "# Type 1 for impossible, 2 for in play or 3 for final.\r\n"

// Returns all that comes back until the wire has been quiet for a moment.
static const char *type(const char *keys)
{
    device_send(keys);
    device_wait(150);
    return device_output();
}

static void start(const char *line)
{
    device_power_on();
    type(line);
}

TEST(play_starts_a_game_with_any_line_ending)
{
    static const char *const lines[][2] = {
        {"play\n", "5\n"}, {"play\r", "5\r"}, {"play\r\n", "5\r\n"}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        device_power_on();
        assert_string_equal(type(lines[i][0]),
                            "ok board=......... state=x-to-move mode=easy\r\n"
                            "# Mode easy: you against the chip\r\n"
                            "# Your turn, as X.\r\n" EMPTY_GRID "# Type a cell's number.\r\n> ");
        assert_string_equal(type(lines[i][1]),
                            "5\r\nok board=....X.... state=o-to-move mode=easy\r\n"
                            "# The chip's turn, as O.\r\n"
                            "#   1   2   3 \r\n#   4   X   6 \r\n#   7   8   9 \r\n"
                            "# Wait for it.\r\n> ");
        device_wait(1000);
        char move[64];
        snprintf(move, sizeof move, "# The chip took cell %d. Your turn, as X.\r\n",
                 ttt_cell_number(panel_play()->board.o));
        assert_contains(device_output(), move);
    }
}

TEST(a_game_ends_with_its_result_and_the_score)
{
    start("play perfect\n");
    while (ttt_is_in_play(ttt_judge(panel_play()->board))) {
        ttt_cells lowest = ttt_first_cell(ttt_empty_cells(panel_play()->board));
        type((char[]){(char)('0' + ttt_cell_number(lowest)), '\n', '\0'});
        device_wait(2500);
    }
    const char *screen = device_output();
    assert_contains(screen, "You lost. Your score: won=0 drawn=0 lost=1\r\n");
    assert_contains(screen, "# Type 1 to 9 to go on.\r\n");
    assert_contains(type("7\n"), "# The chip's turn, as X.\r\n" EMPTY_GRID);
}

TEST(a_duel_names_its_winner)
{
    static const char *const games[][2] = {{"14253", "# X won.\r\n"},
                                           {"142596", "# O won.\r\n"},
                                           {"123546879", "# It is a draw.\r\n"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        start("play duel\n");
        const char *screen = "";
        for (const char *move = games[i][0]; *move; move++)
            screen = type((char[]){*move, '\n', '\0'});
        assert_contains(screen, games[i][1]);
    }
}

static void assert_no_tap(const char *keys)
{
    assert_null(strstr(type(keys), "ok board="));
    assert_int_equal(panel_play()->board.x, 0);
}

TEST(a_digit_is_a_count_unless_a_person_typed_it_in_a_game)
{
    start("play duel\n");
    assert_no_tap("1\nXO.\n.X.\n...\n");
    assert_no_tap("end\n5\n");
    assert_no_tap("12\n");
    assert_no_tap("0\n");

    // Too soon after a line, too soon before one, and before one that was lost.
    device_send("end\n");
    device_wait(90);
    assert_no_tap("5\n");
    device_send("5\n");
    device_wait(90);
    assert_no_tap("end\n");
    device_send("5\n");
    host_receive_damaged();
    assert_no_tap("");

    start("play duel\nmode edit\n");
    assert_no_tap("5\n");
    start("play duel\nconsole off\n");
    assert_no_tap("5\n");
    start("console on\nmode duel\n");
    assert_no_tap("5\n");
}

TEST(a_tap_is_never_taken_for_a_second_count)
{
    start("play duel\n");
    type("12\n");
    assert_contains(type("5\n"), "ok board=....X.... ");
    assert_contains(type("1\n"), "ok board=O...X.... ");
    device_press(CELL(1), 2100); // to edit
    assert_string_equal(replies_in(type("1\nXO.\n.X.\n...\n")), "yes");
}

TEST(a_stray_space_does_not_spoil_a_move)
{
    start("play duel\n");
    assert_no_tap(" 12\n");
    assert_contains(type("5 \n"), "ok board=....X.... ");
    assert_contains(type(" 1\n"), "ok board=O...X.... ");
}

// The Arduino monitor can't wipe the prompt, which would push a grid's first row aside.
TEST(the_learners_box_does_not_start_on_the_prompts_line)
{
    start("play learn\n");
    device_wait(2500);
    assert_contains(device_output(), "\r# The learner opens a box.\r\n#    4   4  .\r\n");
}

TEST(a_question_is_drawn_and_lists_its_answers)
{
    device_power_on();
    assert_contains(type("play quiz 42\n"),
                    "# Question 1: ......XXO\r\n"
                    "#   1   2   3 \r\n#   4   5   6 \r\n#   X   X   O \r\n" ANSWERS);
    static const char *const words[] = {"yes\n", "valid\n", "No\n", "final\n"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        assert_contains(type(words[i]), ANSWERS);

    assert_contains(type("2\n"), "# Right! Score: 1 of 1.\r\n# Panel: ......XXO is in play.");
    assert_string_equal(type("yes\n"), "yes\r\n> ");
    assert_contains(type("2\n"), "# Question 2: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_starts_a_game_with_any_line_ending),
        cmocka_unit_test(a_game_ends_with_its_result_and_the_score),
        cmocka_unit_test(a_duel_names_its_winner),
        cmocka_unit_test(a_digit_is_a_count_unless_a_person_typed_it_in_a_game),
        cmocka_unit_test(a_tap_is_never_taken_for_a_second_count),
        cmocka_unit_test(a_stray_space_does_not_spoil_a_move),
        cmocka_unit_test(the_learners_box_does_not_start_on_the_prompts_line),
        cmocka_unit_test(a_question_is_drawn_and_lists_its_answers),
    };
    return cmocka_run_group_tests_name("play at the terminal, on the host", tests, NULL, NULL);
}
