// gdb on the debug image: through referee-sim --gdb, and as `make debug` shows it.
#include "tests/pc/simulator/tmux.h"

#define ELF "$BUILD/debug/referee.elf"

// Judges a board under gdb's commands, and prints what gdb said.
#define DEBUG(commands)                                                                            \
    "rm -f said; mkfifo said; referee-sim --image " ELF " --gdb 0 XXXOO.... > replies 2> said & "  \
    "exec 3< said; read -r line <&3; avr-gdb -nx -batch " ELF " -ex \"${line#*gdb: }\" " commands  \
    " 2>&1; cat <&3 >&2; wait $!"

#define LINE(text) KEYS("-l \"" text "\" \\; send-keys Enter")

static void assert_only_the_verdict(void)
{
    SHELL("cat replies", 0, "valid\n", NULL);
}

TEST(the_chip_waits_at_reset_and_can_be_followed)
{
    SHELL(DEBUG("-ex 'tbreak firmware_step' -ex continue -ex 'tbreak input_scan' -ex continue "
                "-ex backtrace -ex 'print scan' -ex 'tbreak give_verdict' -ex continue "
                "-ex 'print request->cells.board' -ex step -ex step -ex continue"),
          0,
          "0x00000000 in *#0  input_scan (*in firmware_step () at firmware/firmware.c*in main ()*"
          "$1 = 0\n*$2 = {x = 7, o = 24}\n*\nsession_see (*exited normally*",
          NULL);
    assert_only_the_verdict();
}

// The pause is longer than the watchdog's time, and than any of the client's.
TEST(a_halt_outlasts_every_timeout)
{
    SHELL(DEBUG("-ex 'break give_verdict' -ex continue -ex 'shell sleep 6' -ex detach"), 0,
          "*Breakpoint 1, give_verdict*detached*", NULL);
    assert_only_the_verdict();
}

TEST(a_variable_is_watched_and_set)
{
    SHELL(DEBUG("-ex 'break give_verdict' -ex continue -ex 'set var request->cells.board.x = 3' "
                "-ex 'watch session.board.x' -ex continue"),
          0, "*Old value = 0\nNew value = 3\n*", NULL);
    SHELL("cat replies", 0, "invalid\n", NULL);
}

TEST(an_ide_can_load_the_image_and_reset_the_chip)
{
    SHELL(DEBUG("-ex load -ex 'tbreak serial_start' -ex continue -ex 'monitor reset' "
                "-ex 'tbreak main' -ex continue"),
          0, "*Transfer rate*serial_start (*breakpoint 2, main ()*", NULL);
    assert_only_the_verdict();
}

// This is the first exercise of docs/debugging.md.
TEST(make_debug_follows_a_byte_with_the_board_still_usable)
{
    RUN(TMUX "new-session -d -x 80 -y 40 -c $SOURCE sh -c "
             "'make -s BUILD=$MAKE_BUILD debug; echo status $?; exec cat'");
    AWAIT("Temporary breakpoint 1, main");
    AWAIT("the chip is halted");
    LINE("break line_append if character == 'X'");
    LINE("continue");
    AWAIT("^ok board=");
    KEYS("F2 X");
    AWAIT("Breakpoint 2, line_append");
    KEYS("F2");
    LINE("backtrace");
    AWAIT("in firmware_step");
    LINE("delete");
    LINE("break give_verdict");
    LINE("continue");
    AWAIT("^> X$");
    KEYS("F2 XXOO.... Enter");
    AWAIT("Breakpoint 3, give_verdict");
    KEYS("F2");
    LINE("print/t request->cells.board");
    AWAIT("{x = 111, o = 11000}");
    LINE("next 3");
    LINE("print state");
    AWAIT("= TTT_X_WON");

    LINE("continue");
    AWAIT("Serial console: \\(try\\|there is more\\)");
    KEYS("F2 5");
    AWAIT(" 5   X ");
    KEYS("F2 C-c");
    AWAIT("SIGINT");
    LINE("quit");
    AWAIT("status 0");
}

static int close_terminal(void **state)
{
    (void)state;
    RUN(TMUX "kill-server");
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chip_waits_at_reset_and_can_be_followed),
        cmocka_unit_test(a_halt_outlasts_every_timeout),
        cmocka_unit_test(a_variable_is_watched_and_set),
        cmocka_unit_test(an_ide_can_load_the_image_and_reset_the_chip),
        cmocka_unit_test_teardown(make_debug_follows_a_byte_with_the_board_still_usable,
                                  close_terminal),
    };
    return SHELL_RUN("gdb", tests);
}
