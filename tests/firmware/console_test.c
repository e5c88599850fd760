// The console and the panel's reports: keys, pauses, and exactly what a terminal gets.
#include <stdio.h>

#include "firmware/panel/panel.h"
#include "tests/support/boards.h"
#include "tests/support/device.h"

#define WELCOME      "# Type a board, such as XXXOO...., or help.\r\n"
#define WAITING      "# Waiting for the line to end: press Enter, or set Newline.\r\n"
#define WIPE(spaces) "\r" spaces "\r"

// Sends, waits, and expects exactly this.
struct step {
    const char *keys;
    unsigned ms;
    const char *screen;
};

static void take_steps(const struct step *step)
{
    for (; step->keys; step++) {
        device_send(step->keys);
        device_wait(step->ms);
        assert_string_equal(device_output(), step->screen);
    }
}

#define STEPS(...) take_steps((const struct step[]){__VA_ARGS__, {NULL, 0, NULL}})

static void open_console(void)
{
    device_power_on();
    STEPS({"console on\n", 30, "ok console=on\r\n" WELCOME "> "});
}

TEST(only_a_lone_enter_on_a_quiet_wire_opens_it)
{
    device_power_on();
    STEPS({"\n", 200, ""}, {"\r\n", 200, ""}, {"\r", 90, ""}, {"\r", 200, ""},
          {"XXXOO....", 1100, "valid\r\n"}, {"\r", 200, ""}, {"\r", 95, ""}, {"", 10, WELCOME "> "},
          {"\r", 200, "\r\n> "}, {"console off\r", 200, "console off\r\nok console=off\r\n"});
}

TEST(it_echoes_erases_and_recalls)
{
    open_console();
    STEPS({"firz", 30, "firz"}, {"\x7f", 30, "\b \b"}, {"\x1b[D", 30, ""},
          {"st\r\n", 30, "st\r\nok first=x\r\n> "}, {"ab", 30, "ab"},
          {"\x1b[A", 30, WIPE("    ") "> first"}, {"\x15", 30, "\b \b\b \b\b \b\b \b\b \b"},
          {"\b", 30, ""}, {"\xC3\xA9\t\xC2\xA0.", 30, "??  ."},
          {"\b\b\b\b", 30, "\b \b\b \b\b \b\b \b\b \b"}, {"XXXOO....", 1100, "XXXOO...."});
}

TEST(the_up_arrow_recalls_a_line_of_any_length_or_nothing)
{
    for (int length = 9; length <= 120; length++) {
        char line[122];
        snprintf(line, sizeof line, "%*s\r", length, "XXXOO....");
        device_power_on();
        device_send("console on\n");
        device_wait(30);
        device_send(line);
        device_send("\x1b[A\x1b[A\r");
        // Typing this much overwrites a long line, which must not come back garbled.
        device_send("OOOOOOOOOOOOOOOOOOOO\x15\x1b[A\r");
        assert_string_equal(device_replies(), length <= 100 ? "ok console=on|valid|valid|valid"
                                                            : "ok console=on|valid|valid");
    }
}

TEST(the_up_arrow_does_not_hide_damage)
{
    open_console();
    device_send("XXXOO....\r");
    host_receive_damaged();
    device_send("\x1b[A\r");
    assert_contains(device_replies(), "valid|error damaged");
}

TEST(a_verdict_is_followed_by_its_reason)
{
    open_console();
    STEPS({"X........\r", 100,
           "X........\r\ninvalid\r\n#   X   .   . \r\n#   .   .   . \r\n#   .   .   . \r\n"
           "# X has 1 mark and O has 0. Nobody has a line, so it is O's turn.\r\n"
           "# This board can occur, but it is not the end of a game.\r\n> "});
    device_send("5\r");
    device_wait(100);
    assert_contains(device_output(), "tap 5");
}

TEST(the_reason_is_about_the_board_that_was_sent)
{
    open_console();
    device_send("XXXOO....\r");
    panel_tap(CELL(9));
    device_wait(100);
    assert_contains(device_output(), "#  [X] [X] [X]\r\n");
}

TEST(a_quiet_second_is_timed_across_the_wrap_of_the_clock)
{
    device_power_on();
    device_wait(UINT16_MAX - 500);
    STEPS({"XXXOO....", 990, ""}, {"", 20, "valid\r\n"});
}

TEST(an_open_line_gets_a_hint_for_each_burst_and_a_grid_for_each_row)
{
    device_power_on();
    STEPS({"XXX", 990, ""}, {"", 3000, WAITING}, {"OO....", 3000, WAITING},
          {"\x15X", 3000, WAITING}, {"..\n", 3000, "# Waiting for row 2 of the grid.\r\n"},
          {"# echo\n\n", 3000, ""}, {"...\n\n", 3000, "# Waiting for row 3 of the grid.\r\n"},
          {"...\n", 3000, "yes\r\n"});
}

TEST(rows_that_a_quiet_second_drops_are_owned_up_to)
{
    device_power_on();
    device_send("hlep\n");
    device_output();
    STEPS({"XXX\n", 3000, "# Rows right after a bad line don't count; send the grid again.\r\n"},
          {"XXX\nOO.\n...\n", 3000, "yes\r\n"});
}

TEST(the_panel_is_reported_without_spoiling_a_line)
{
    open_console();
    STEPS({"hold 2\r", 50,
           "hold 2\r\nok board=......... state=x-to-move mode=duel\r\n"
           "# Mode duel: two people take turns\r\n# Your turn, as X.\r\n"
           "#   1   2   3 \r\n#   4   5   6 \r\n#   7   8   9 \r\n# Tap a cell's number.\r\n> "},
          {"wh", 50, "wh"});
    device_press(CELL(5), 50);
    assert_string_equal(device_output(),
                        WIPE("    ") "# Your turn, as O.\r\n#   1   2   3 \r\n#   4   X   6 \r\n"
                                     "#   7   8   9 \r\n# Tap a cell's number.\r\n> wh");
}

TEST(each_action_on_the_panel_has_its_words)
{
    static const char *const cases[][2] = {
        {"panel OO.......\r", "is impossible. O has 2 marks"},
        {"hold 9\r", "# Cells changed: 2\r\n# Panel: OX....... is in play."},
        {"hold 7\r", "# Moves that lead here: 2,1\r\n"},
        {"hold 8\r", "# Best moves: 4,5,7,9\r\n"},
        {"mode easy\rtap 1\r", "The chip's turn, as O."},
        {"tap 1\r", "# You can't use 1 now.\r\n"},
        {"mode quiz 42\r", "# Question 1: "},
        {"why\r", "# Answer the quiz first."},
        {"tap 1\r", "! Score: "},
    };
    open_console();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        device_send(cases[i][0]);
        device_wait(50);
        assert_contains(device_output(), cases[i][1]);
    }
}

TEST(a_watcher_gets_one_event_for_each_change)
{
    device_power_on();
    device_send("watch on\n");
    device_wait(30);
    device_output();
    device_press(CELL(1), 50);
    device_press(CELL(8), 2100);
    device_press(CELL(1), 2100);
    device_press(CELL(2), 2100);
    assert_string_equal(device_output(), "! panel board=X........ state=o-to-move mode=edit\r\n"
                                         "! show name=best\r\n"
                                         "! panel board=......... state=x-to-move mode=duel\r\n");
}

TEST(a_watcher_gets_the_mended_board_and_then_the_hint)
{
    device_power_on();
    device_send("panel OO.......\nwatch on\n");
    device_wait(30);
    device_output();
    device_press(CELL(9), 2100);
    assert_string_equal(device_output(), "! panel board=OX....... state=x-to-move mode=edit\r\n"
                                         "! show name=fix\r\n");
}

TEST(a_pasted_file_of_boards_loses_nothing)
{
    static char file[2000 * 10 + 1];
    static char expected[2000 * 8 + 1];
    char *end = expected;
    for (size_t i = 0; i < 2000; i++) {
        const struct tree_board *board = tree_at((int)i * 9, 'X');
        stpcpy(stpcpy(file + 10 * i, board->cells), "\r");
        end = stpcpy(stpcpy(end, i ? "|" : ""), board->final ? "valid" : "invalid");
    }
    device_power_on();
    device_send("\r");
    device_wait(200);
    device_flood(file);
    device_wait(100);
    assert_string_equal(device_replies(), expected);
    STEPS({"X", 30, "X"});
}

TEST(a_report_stops_short_when_input_backs_up)
{
    open_console();
    device_send("panel XXXOOXOO.\r");
    device_wait(100);
    device_output();
    device_flood("tap 9\r                    \r");
    device_wait(100);
    assert_null(strstr(device_output(), "double win"));
    device_send("hold 9\r");
    device_wait(100);
    assert_contains(device_output(), "double win");
}

TEST(a_monitor_with_no_line_ending_is_never_met_with_silence)
{
    device_power_on();
    STEPS({"help", 2000, WAITING}, {"help", 2000, WAITING}, {"XXXOO....", 2000, WAITING});
}

// Sends a line in the console, and expects this between its echo and its reply.
static void assert_drawn(const char *line, const char *drawing)
{
    char expected[600];
    snprintf(expected, sizeof expected, "%s\n%sok ", line, drawing);
    open_console();
    device_send(line);
    assert_contains(device_output(), expected);
}

TEST(best_path_and_fix_are_drawn)
{
    assert_drawn(
        "best XX.OO....\r",
        "#   X   X  [.]\r\n#   O   O   . \r\n#   .   .   . \r\n"
        "# X plays best in brackets. With perfect play, X wins on move 1 from\r\n# here.\r\n");
    assert_drawn("path XXXOO....\r", "#   X1  X3  X5\r\n#   O2  O4  .\r\n#   .   .   .\r\n"
                                     "# Each mark has its turn in one game that gets here.\r\n");
    assert_drawn("fix XXXOO...O\r", "#   X   X   X \r\n#   O   O   . \r\n#   .   .  [.]\r\n"
                                    "# With the changes in brackets, this board can occur.\r\n");

    const char *const others[][2] = {{"best XXXOO....\r", "and won"},
                                     {"best X........\r", "O plays best in brackets"},
                                     {"path XXXOO...O\r", "O moved after"},
                                     {"moves XXXOO....\r", "and won"},
                                     {"fix XXXOO....\r", "no change"}};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        device_send(others[i][0]);
        assert_contains(device_output(), others[i][1]);
    }
}

TEST(the_moves_and_the_beads_are_drawn)
{
    assert_drawn("moves XX.OO....\r",
                 "#   X   X   x1\r\n#   O   O   =5\r\n#   o2  o2  o2\r\n"
                 "# With perfect play, x3 is a win for X in 3 moves, and = is a draw.\r\n");
    assert_drawn("beads X...O....\r",
                 "#   X    3   3\r\n#   .   O    3\r\n#   .   .    3\r\n"
                 "# The learner draws one of these beads, and plays that move.\r\n");
}

TEST(a_game_against_the_learner_is_told)
{
    open_console();
    device_send("mode learn\r");
    for (int cell = 1; cell <= 9; cell++) {
        char line[] = {'t', 'a', 'p', ' ', (char)('0' + cell), '\r', '\0'};
        device_wait(2200);
        if (ttt_is_in_play(ttt_judge(panel_play()->board)))
            device_send(line);
    }
    const char *output = device_output();
    assert_contains(output, "#    4   4  .\r\n#   .    4  .\r\n#   .   .   .\r\n");
    assert_contains(output, "and plays that move.\r\n# The chip took cell ");
    assert_contains(output, "# Beads for each move that the learner drew: ");
    assert_contains(output, "Your score: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_lone_enter_on_a_quiet_wire_opens_it),
        cmocka_unit_test(it_echoes_erases_and_recalls),
        cmocka_unit_test(the_up_arrow_recalls_a_line_of_any_length_or_nothing),
        cmocka_unit_test(the_up_arrow_does_not_hide_damage),
        cmocka_unit_test(a_verdict_is_followed_by_its_reason),
        cmocka_unit_test(the_reason_is_about_the_board_that_was_sent),
        cmocka_unit_test(a_quiet_second_is_timed_across_the_wrap_of_the_clock),
        cmocka_unit_test(an_open_line_gets_a_hint_for_each_burst_and_a_grid_for_each_row),
        cmocka_unit_test(rows_that_a_quiet_second_drops_are_owned_up_to),
        cmocka_unit_test(the_panel_is_reported_without_spoiling_a_line),
        cmocka_unit_test(each_action_on_the_panel_has_its_words),
        cmocka_unit_test(a_watcher_gets_one_event_for_each_change),
        cmocka_unit_test(a_watcher_gets_the_mended_board_and_then_the_hint),
        cmocka_unit_test(a_pasted_file_of_boards_loses_nothing),
        cmocka_unit_test(a_report_stops_short_when_input_backs_up),
        cmocka_unit_test(a_monitor_with_no_line_ending_is_never_met_with_silence),
        cmocka_unit_test(best_path_and_fix_are_drawn),
        cmocka_unit_test(the_moves_and_the_beads_are_drawn),
        cmocka_unit_test(a_game_against_the_learner_is_told),
    };
    return cmocka_run_group_tests_name("the console, on the host", tests, NULL, NULL);
}
