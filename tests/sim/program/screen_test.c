// The virtual board in tmux, worked by keys and clicks and judged by what the screen shows.
#include "tests/sim/program/shell.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define TMUX      "tmux -S socket -f /dev/null "
#define LOOKS     1000
#define LOOK_US   20000
#define TOP_ROW_X "| 1   X     | 2   X     | 3   X     |"

static void keys(const char *names)
{
    assert_string_equal(shell(TMUX "send-keys %s", names), "exit 0");
}

// As xterm reports the mouse: button 0 is the left and 2 the right, and places count from 1.
#define DOWN(button, x, y) "\033[<" #button ";" #x ";" #y "M"
#define UP(button, x, y)   "\033[<" #button ";" #x ";" #y "m"

static void mouse(const char *events)
{
    assert_string_equal(shell(TMUX "send-keys -l '%s'", events), "exit 0");
}

static const char *await(const char *part)
{
    const char *screen = "";
    for (int i = 0; i < LOOKS && !strstr(screen, part); i++) {
        usleep(LOOK_US);
        screen = shell(TMUX "capture-pane -p | sed 's/│/|/g'");
    }
    assert_contains(screen, part);
    return screen;
}

// The shell around it notes the process, and afterwards compares the terminal's settings.
static int open_board(void **state)
{
    if (shell_set_up(state) != 0)
        return -1;
    shell("LC_ALL=C.UTF-8 " TMUX "new-session -d -x 80 -y 24 'stty -g > before; "
          "TERM=xterm sh -c \"echo \\$\\$ > process; exec $SIM\"; "
          "echo status $? $(stty -g | cmp - before && echo restored); exec cat'");
    await("ok console=on");
    return 0;
}

static int close_board(void **state)
{
    shell(TMUX "kill-server");
    return shell_tear_down(state);
}

static void await_restored(const char *status)
{
    assert_null(strstr(await(status), "IMPOSSIBLE"));
    assert_string_equal(shell(TMUX "display -p '#{alternate_on} #{mouse_any_flag} #{cursor_flag}'"),
                        "0 0 1\nexit 0");
}

TEST(a_newcomer_enters_a_board_learns_why_fixes_it_and_plays)
{
    keys("1 2 3 4 4 5 5 9 9");
    await("*IMPOSSIBLE*");
    await("| 9   O");
    keys("why Enter");
    await("state=o-moved-after-x-won");
    keys("Tab 9");
    assert_null(strstr(await("*FINAL*"), "*IMPOSSIBLE*"));
    keys("Tab 6");
    await("*IN PLAY*");
    keys("1");
    await("| 5   O");
    keys("C-r");
    await("cause=reset");
    keys("C-c");
    await_restored("status 0 restored");
}

TEST(the_mouse_taps_and_holds)
{
    mouse(DOWN(0, 7, 3));
    mouse(UP(0, 7, 3));
    mouse(DOWN(0, 19, 3) UP(0, 19, 3) DOWN(0, 31, 3) UP(0, 31, 3)); // all in one go
    await("*IMPOSSIBLE*");
    await(TOP_ROW_X);
    mouse(DOWN(0, 19, 5)); // on 5, until it clears the board
    await("*IN PLAY*");
    mouse(UP(0, 19, 5) DOWN(2, 19, 3) UP(2, 19, 3));
    await("Holding 2 for duel");
    mouse(DOWN(0, 50, 4) UP(0, 50, 4)); // in the legend
    await("Holding 3 for quiz");
}

TEST(digits_in_a_line_or_a_paste_are_text)
{
    keys("t a p Space");
    await("> tap");
    keys("4 4");
    await("> tap 44\n");
    keys("BSpace BSpace 5");
    await("> tap 5\n");
    keys("Enter");
    await("board=....X....");
    shell("(echo 300; for i in $(seq 300); do printf 'X\\tO\\t.\\n...\\n...\\n'; done; "
          "printf 'panel\\ninfo\\n') > pasted; " TMUX "load-buffer pasted \\; paste-buffer");
    assert_contains(await("lost=0"), "board=....X....");
}

TEST(help_can_be_scrolled_back_and_the_window_resized)
{
    keys("help Enter");
    await("\nok\n");
    await("more above");
    keys("PPage PPage PPage PPage PPage");
    assert_contains(await("! ready"), "more below");
    shell(TMUX "resize-window -x 40 -y 10");
    await("needs 80 columns");
    shell(TMUX "resize-window -x 130 -y 60");
    assert_contains(await("! ready"), "Hold a button");
}

TEST(the_console_follows_a_new_rate_and_is_on_again_after_a_reset)
{
    keys("baud Space 9600 Enter");
    await("ok baud=9600");
    keys("XXXOO.... Enter");
    await("\nvalid\n");
    keys("half a line C-r");
    await("cause=reset");
    keys("info Enter");
    assert_contains(await("lost=0"), "> info");
}

TEST(a_signal_restores_the_terminal)
{
    shell("kill -USR1 $(cat process)");
    await_restored(" restored");
}

int main(void)
{
#define ON_SCREEN(test) cmocka_unit_test_setup_teardown(test, open_board, close_board)
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_newcomer_enters_a_board_learns_why_fixes_it_and_plays),
        ON_SCREEN(the_mouse_taps_and_holds),
        ON_SCREEN(digits_in_a_line_or_a_paste_are_text),
        ON_SCREEN(help_can_be_scrolled_back_and_the_window_resized),
        ON_SCREEN(the_console_follows_a_new_rate_and_is_on_again_after_a_reset),
        ON_SCREEN(a_signal_restores_the_terminal),
    };
    return cmocka_run_group_tests_name("the virtual board", tests, NULL, NULL);
}
