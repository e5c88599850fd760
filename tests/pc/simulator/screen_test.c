// The virtual board in tmux, worked by keys and clicks and judged by what the screen shows.
#include <stdlib.h>

#include "tests/pc/simulator/tmux.h"

// As xterm reports the mouse: button 0 is the left and 2 the right, and places count from 1.
#define MOUSE(events)      KEYS("-l '" events "'")
#define DOWN(button, x, y) "\033[<" #button ";" #x ";" #y "M"
#define UP(button, x, y)   "\033[<" #button ";" #x ";" #y "m"

// The shell around it notes the process, and afterwards compares the terminal's settings.
static void start(const char *options)
{
    setenv("OPTIONS", options, 1);
    RUN(TMUX "new-session -d -x 80 -y 24 sh -c 'stty -g > before; "
             "TERM=xterm sh -c \"echo \\$\\$ > process; exec referee-sim $OPTIONS\"; "
             "echo status $? $(stty -g | cmp - before && echo restored); exec cat'");
}

static int open_board(void **state)
{
    (void)state;
    start("");
    AWAIT("^ok console=on");
    return 0;
}

static int close_board(void **state)
{
    (void)state;
    RUN(TMUX "kill-server; rm -f socket");
    return 0;
}

static void assert_screen_restored(void)
{
    SHELL(TMUX "display -p '#{alternate_on} #{mouse_any_flag} #{cursor_flag}'", 0, "0 0 1\n", NULL);
}

TEST(a_newcomer_enters_a_board_learns_why_fixes_it_and_plays)
{
    KEYS("1 2 3 4 4 5 5 9 9");
    AWAIT("Panel: XXXOO[.][.][.]O is impossible");
    AWAIT("Flashes are cues");
    AWAIT(" 9   O ");
    AWAIT("[*]IMPOSSIBLE[*]");
    KEYS("why Enter");
    AWAIT("state=o-moved-after-x-won");
    KEYS("Tab 9");
    AWAIT("^  IMPOSSIBLE .*[*]FINAL[*]");
    KEYS("Tab 6");
    AWAIT("[*]IN PLAY[*]");
    KEYS("1");
    AWAIT(" 5   O ");
    KEYS("C-c");
    AWAIT("status 0 restored");
    assert_screen_restored();
}

TEST(the_mouse_taps_and_holds)
{
    MOUSE(DOWN(0, 7, 3) UP(0, 7, 3));
    MOUSE(DOWN(0, 19, 3) UP(0, 19, 3) DOWN(0, 31, 3) UP(0, 31, 3)); // all in one go
    AWAIT(" 1   X .* 2   X .* 3   X ");
    MOUSE(DOWN(0, 19, 5)); // on 5, until it clears the board
    AWAIT("[*]IN PLAY[*]");
    AWAIT("Holding 5 for clear");
    MOUSE(UP(0, 19, 5) DOWN(2, 19, 3) UP(2, 19, 3));
    AWAIT("^# Mode duel");
    MOUSE(DOWN(0, 50, 4) UP(0, 50, 4)); // in the legend
    AWAIT("^# Mode quiz");
}

TEST(the_learner_plays_outlasts_a_reset_and_forgets)
{
    AWAIT(">1 edit");
    KEYS("Tab l");
    AWAIT("[[]4].* 5 .*[[]6]");
    AWAIT("^# The chip took cell");
    AWAIT(">L learn");
    KEYS("train Space 40 Space random Enter");
    AWAIT("^ok games=40");
    KEYS("C-r");
    AWAIT("^ok board=.* mode=learn");
    KEYS("beads Space ......... Enter");
    AWAIT("^ok board=[.]* moves=1,2,5 beads=.*,.*,[0-9]");
    SHELL("grep -c beads=4,4,4 screen", 1, "0\n", NULL);

    KEYS("Tab C-r");
    AWAIT("F forget");
    KEYS("f");
    AWAIT("^#  *4  *4  *[.]"); // the first box, as the new game starts
    KEYS("beads Space ......... Enter");
    AWAIT("^ok board=[.]* moves=1,2,5 beads=4,4,4");
}

TEST(digits_in_a_line_or_a_paste_are_text)
{
    KEYS("t a p Space");
    AWAIT("^> tap$");
    KEYS("4 4");
    AWAIT("^> tap 44$");
    KEYS("BSpace BSpace 5");
    AWAIT("^> tap 5$");
    KEYS("Enter");
    AWAIT("^ok board=[.]*X");
    RUN("(echo 300; for i in $(seq 300); do printf 'X\\tO\\t.\\n...\\n...\\n'; done; "
        "printf 'panel\\ninfo\\n') > pasted; " TMUX "load-buffer pasted \\; paste-buffer");
    AWAIT(" lost=0 ");
    AWAIT("^ok board=[.][.][.][.]X[.][.][.][.] ");
}

TEST(help_can_be_scrolled_back_and_the_window_resized)
{
    KEYS("help Enter");
    AWAIT("^ok$");
    AWAIT("more above");
    KEYS("PPage PPage PPage PPage PPage");
    AWAIT("^! ready");
    AWAIT("more below");
    RUN(TMUX "resize-window -x 40 -y 10");
    AWAIT("needs 80 columns");
    RUN(TMUX "resize-window -x 130 -y 60");
    AWAIT("  ! ready"); // now on the right
}

TEST(the_console_follows_a_new_rate_and_is_on_again_after_a_reset)
{
    KEYS("baud Space 9600 Enter");
    AWAIT("^ok baud=9600");
    KEYS("help Enter");
    AWAIT("^ok$");
    KEYS("half a line C-r");
    AWAIT("^ok console=on");
    KEYS("info Enter");
    AWAIT(" lost=0 ");
}

TEST(it_says_how_to_light_a_board_and_knows_its_leds)
{
    AWAIT("panel XXXOO.... to set the LEDs");
    KEYS("leds Enter");
    AWAIT("^ok leds=bicolor$");
    KEYS("panel Space XO....... Enter");
    AWAIT(" 1   X .* 2   O ");
    KEYS("Tab C-r 9");
    AWAIT("Plain LEDs: X is steady, O blinks");
    AWAIT(" 1  ([*]) .* 2  ([*]) .* 3      ");
    AWAIT(" 1  ([*]) .* 2      .* 3      ");
}

TEST(after_play_a_digit_is_one_tap)
{
    KEYS("play Space duel Enter");
    AWAIT(">2 duel");
    KEYS("5");
    AWAIT(" 5   X ");
    KEYS("Enter");
    KEYS("1");
    AWAIT(" 1   O .* 2      ");
    KEYS("panel Enter");
    AWAIT("^ok board=O...X.... ");
}

TEST(ctrl_c_stops_a_long_command_before_it_quits)
{
    KEYS("train Space 10000 Space perfect Enter");
    AWAIT("Ctrl-C stop");
    KEYS("C-c");
    AWAIT("^ok games=[0-9]\\{1,4\\} ");
    KEYS("C-c");
    AWAIT("status 0 restored");
}

TEST(a_smaller_image_gets_its_own_legend_and_a_line_to_type_in)
{
    start("--image $WORK/images/without-console-games-learner/referee.elf");
    AWAIT("without=");
    AWAIT(" 3 quiz");
    SHELL("grep -cE 'duel|easy|best|learn |error' screen", 1, "0\n", NULL);
    KEYS("t a p Space 4");
    AWAIT("^> tap 4$");
    KEYS("BSpace 5 Enter");
    AWAIT("^ok board=[.][.][.][.]X");
    KEYS("1");
    AWAIT(" 1   X ");
}

TEST(a_signal_restores_the_terminal)
{
    RUN("kill -USR1 $(cat process)");
    AWAIT("status 1[0-9]* restored");
    assert_screen_restored();
}

int main(void)
{
#define ON_SCREEN(test) cmocka_unit_test_setup_teardown(test, open_board, close_board)
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_newcomer_enters_a_board_learns_why_fixes_it_and_plays),
        ON_SCREEN(the_mouse_taps_and_holds),
        ON_SCREEN(the_learner_plays_outlasts_a_reset_and_forgets),
        ON_SCREEN(digits_in_a_line_or_a_paste_are_text),
        ON_SCREEN(help_can_be_scrolled_back_and_the_window_resized),
        ON_SCREEN(the_console_follows_a_new_rate_and_is_on_again_after_a_reset),
        ON_SCREEN(it_says_how_to_light_a_board_and_knows_its_leds),
        ON_SCREEN(after_play_a_digit_is_one_tap),
        ON_SCREEN(ctrl_c_stops_a_long_command_before_it_quits),
        cmocka_unit_test_teardown(a_smaller_image_gets_its_own_legend_and_a_line_to_type_in,
                                  close_board),
        ON_SCREEN(a_signal_restores_the_terminal),
    };
    return SHELL_RUN("the virtual board", tests);
}
