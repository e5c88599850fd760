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

// Button 0 is the left one and 2 the right. Places count from 1, and 'M' is a press, 'm' a release.
static void mouse(int button, int x, int y, char action)
{
    assert_string_equal(shell(TMUX "send-keys -l '\033[<%d;%d;%d%c'", button, x, y, action),
                        "exit 0");
}

static const char *await(const char *text)
{
    const char *screen = "";
    for (int i = 0; i < LOOKS && !strstr(screen, text); i++) {
        usleep(LOOK_US);
        screen = shell(TMUX "capture-pane -p | sed 's/│/|/g'");
    }
    assert_contains(screen, text);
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
    for (int x = 7; x < 37; x += 12) {
        mouse(0, x, 3, 'M');
        mouse(0, x, 3, 'm');
    }
    await("*IMPOSSIBLE*");
    await(TOP_ROW_X);
    mouse(0, 19, 5, 'M'); // 5, and kept down
    await("*IN PLAY*");
    mouse(0, 19, 5, 'm');
    mouse(2, 19, 3, 'M');
    await("Holding 2 for duel");
}

TEST(digits_in_a_line_or_a_paste_are_text)
{
    keys("t a p Space");
    await("> tap");
    keys("5");
    await("> tap 5");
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
    keys("PPage PPage PPage PPage PPage");
    assert_contains(await("! ready"), "more lines below");
    shell(TMUX "resize-window -x 40 -y 10");
    await("needs 80 columns");
    shell(TMUX "resize-window -x 130 -y 60");
    assert_contains(await("! ready"), "Hold a button");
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
        ON_SCREEN(a_signal_restores_the_terminal),
    };
    return cmocka_run_group_tests_name("the virtual board", tests, NULL, NULL);
}
