// referee-send and referee-flash on pseudo-terminals that are missing, taken or lost.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "tests/support/shell.h"

#define FLASH "$BUILD/referee-flash" // the plain build, which has the image beside it

// A port with nothing behind it, as $PORT.
static int make_port(void)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    setenv("PORT", ptsname(master), 1);
    return master;
}

static void check_port_problems(const char *program)
{
    setenv("P", program, 1);
    SHELL_CASES({"touch dev/ttyS0; $P", 2, NULL, "*no board found*cable*brltty*"},
                {"mkdir -p two; touch two/ttyUSB10 two/ttyUSB2 two/ttyACM0; REFEREE_DEV=two $P", 2,
                 NULL,
                 "*several ports*PORT=*\n    two/ttyACM0\n    two/ttyUSB2\n    two/ttyUSB10\n"},
                {"$P dev/ttyUSB7", 2, NULL, "*there is no port dev/ttyUSB7; plug*"},
                {"$P /dev/null", 2, NULL, "*null is not a serial port; *like /dev/ttyACM0\n"},
                {"$P ttyUSB0 ttyUSB1", 2, NULL, "*one port at most*"});

    int master = make_port();
    SHELL("flock $PORT $P $PORT", 2, NULL, "*is busy; close the serial monitor*");

    // Root may open anything, so it gives that power up for this one command.
    SHELL("chmod 0 $PORT; $([ $(id -u) != 0 ] || echo setpriv --inh-caps=-all "
          "--bounding-set=-dac_override) $P $PORT; echo $?; chmod 600 $PORT",
          0, "2\n", "*no permission*usermod -aG*log out*");

    int other = open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(ioctl(other, TIOCEXCL), 0);
    SHELL("$P $PORT", 2, NULL, "*is busy; close the serial monitor*");
    close(other);
    close(master);
}

TEST(each_problem_with_the_port_names_its_cure)
{
    char flash[4096];
    snprintf(flash, sizeof flash, "%s/referee-flash", getenv("BUILD"));
    check_port_problems("referee-send");
    check_port_problems(flash);
    SHELL("echo mine >boards; " FLASH " boards; echo $?; cat boards", 0, "2\nmine\n",
          "*boards is not a serial port*");
    SHELL(FLASH " dev", 2, NULL, "*dev is not a serial port*");
}

TEST(flash_checks_what_it_can_before_it_uploads)
{
    int master = make_port();
    SHELL_CASES({FLASH " --leds blue $PORT", 2, NULL, "*bicolor or single, not 'blue'*"},
                {FLASH " --image gone.hex $PORT", 2, NULL, "*can't read gone.hex*"},
                {FLASH " --image $BUILD/referee.elf $PORT", 2, NULL, "*not an Intel HEX file*"},
                {"head -n 99 $BUILD/referee.hex >cut; " FLASH " --image cut $PORT", 2, NULL,
                 "*cut: *cut short*"},
                {"head -c 999 $BUILD/referee.hex >cut; " FLASH " --image cut $PORT", 2, NULL,
                 "*cut: *cut short*"},
                {"sed 500d $BUILD/referee.hex >cut; " FLASH " --image cut $PORT", 2, NULL,
                 "*cut: *lines are missing*"},
                {"sed 1d $BUILD/referee.hex >cut; " FLASH " --image cut $PORT", 2, NULL,
                 "*cut: *lines are missing*"},
                {"cp " FLASH " .; ./referee-flash $PORT", 2, NULL, "*can't find referee.hex*"},
                {"PATH=dev " FLASH " $PORT", 2, "Uploading*", "*install the package avrdude\n"});
    close(master);
}

// Stands in for avrdude, with each version's way of saying that the bootloader doesn't answer.
// Like version 8 it prints no signature, and like 6.3 it can't be told to give up sooner.
#define AVRDUDE(prefix, at_57600)                                                                  \
    "mkdir -p bin; cat >bin/avrdude <<'END'\n"                                                     \
    "#!/bin/sh\n"                                                                                  \
    "case $* in *-b57600*) " at_57600 ";; esac\n"                                                  \
    "for n in 1 2; do echo \"" prefix " attempt $n of 10: not in sync: resp=0x00\" >&2; done\n"    \
    "sleep 20; touch waited\n"                                                                     \
    "END\n"                                                                                        \
    "chmod +x bin/avrdude; PATH=$PWD/bin:$PATH " FLASH

TEST(flash_understands_avrdude_6_7_and_8)
{
    shell_plug_in("");
    SHELL_CASES({AVRDUDE("avrdude: stk500_getsync()", "exit 0"), 0,
                 "*115200*No answer*57600*is ready*", NULL},
                {AVRDUDE("avrdude stk500_getsync() warning:", ":"), 2, "*No answer*No answer*",
                 "*failed at both speeds*attempt 2 of 10*"},
                {AVRDUDE("Warning:", "echo Error: flash verification mismatch >&2; exit 1"), 2,
                 "*No answer*old bootloader.\n",
                 "*upload failed;*LGT8F328P*verification mismatch*"},
                {AVRDUDE("Warning:", "case $* in *-DqF*) exit 0;; esac; "
                                     "echo Device signature = 1E 95 16 >&2; exit 1"),
                 0, "*57600*is ready*", NULL},
                {AVRDUDE("Warning:", "echo 'FW Version            : 5.0' >&2; exit 0"), 2,
                 "*old bootloader.\n", "*LGT8F328P*nothing was changed*"},
                {"test -e waited", 1, NULL, NULL});
}

TEST(a_board_that_did_not_reset_and_was_left_in_the_console_works)
{
    shell_plug_in("--no-reset");
    SHELL("exec 3<>dev/ttyACM0; until timeout 1 grep -qa 'ok console=on' <&3; do "
          "printf '\\003first o\\nwatch on\\nconsole on\\n' >&3; done; printf 'XO.\\nXX' >&3; "
          "printf 'XXXOO....\\nconsole\\nbaud 57600\\n' | referee-send && "
          "printf 'baud\\n' >&3 && stty -F dev/ttyACM0 speed && grep -am1 ^ok <&3",
          0, "valid\nok console=off\nok baud=57600\n115200\nok baud=115200\r\n", NULL);
}

// Runs the client on the input `in` until it has printed something, and then sends it a signal.
#define SEND_UNTIL(signal)                                                                         \
    "rm -f out; env --default-signal referee-send <in >out & until [ -s out ]; do sleep 0.02; "    \
    "done; kill -" signal " $!; wait $! 2>/dev/null; echo $?; "
#define SLOW_STREAM "{ echo baud 38400; yes XXXOO.... | head -19000; } >in; "

// As a bare terminal, which can't find a board at another rate.
#define ASK_BAUD                                                                                   \
    "exec 3<>dev/ttyACM0; stty -F dev/ttyACM0 115200; printf 'baud\\n' >&3; "                      \
    "timeout 60 grep -am1 '^ok baud' <&3"

TEST(a_client_that_is_stopped_leaves_the_board_at_the_first_baud_rate)
{
    shell_plug_in("--no-reset");
    SHELL_CASES({SLOW_STREAM SEND_UNTIL("INT") ASK_BAUD, 0, "130\nok baud=115200\r\n",
                 "*interrupted\n*last line confirmed was line*"},
                {SEND_UNTIL("TERM") ASK_BAUD, 0, "143\nok baud=115200\r\n", "*interrupted*"},
                {"env --default-signal referee-send <in | head -1; " ASK_BAUD, 0,
                 "ok baud=38400\nok baud=115200\r\n", NULL});
}

TEST(an_interrupt_stops_the_training_and_gets_its_reply)
{
    shell_plug_in("--no-reset");
    SHELL("printf 'baud 38400\\ntrain 10000 perfect\\n' >in; rm -f log; "
          "script -qfec 'sh -c \"echo \\$\\$ >pid; exec env --default-signal referee-send <in "
          ">out\"' "
          "log >/dev/null & until grep -qs 'After' log; do sleep 0.02; done; kill -INT $(cat pid); "
          "wait; grep -v games=10000 out; " ASK_BAUD,
          0, "ok baud=38400\nok games=* won=*\nok baud=115200\r\n", NULL);
}

TEST(a_board_that_was_left_at_another_baud_rate_is_found)
{
    shell_plug_in("--no-reset");
    SHELL(SLOW_STREAM SEND_UNTIL("KILL") "referee-send baud", 0, "137\nok baud=115200\n", NULL);
}

TEST(unplugging_is_noticed_even_while_the_input_waits)
{
    shell_plug_in("");
    SHELL("rm -f out; { echo XXXOO....; until [ -s out ]; do sleep 0.02; done; kill $BOARD; "
          "until [ -s status ]; do sleep 0.02; done; } | { referee-send >out; echo $? >status; }; "
          "cat status",
          0, "2\n", "*unplugged*was line 1\n");
}

// Had the wire been quiet for a second, the rows would no longer be in doubt.
TEST(a_reader_that_keeps_the_output_waiting_changes_nothing)
{
    shell_plug_in("");
    SHELL(
        "{ head -c 65536 /dev/zero; printf 'XO?\\nXO.\\n...\\n...\\n' | referee-send --lines; } | "
        "{ sleep 1.8; tr -d '\\0'; }",
        0, "error cell *\nerror grid *", "*line 1: error cell *line 4: error grid *");
}

// script(1) gives the command a terminal.
TEST(a_terminal_gets_progress_and_remarks)
{
    shell_plug_in("");
    SHELL("yes XXXOO.... | head -1000 >in; script -qec 'referee-send <in >out' log; uniq -c out", 0,
          "*line [1-9]*, [1-9]*%\r*\033\\[K   1000 valid\n", NULL);
    SHELL("echo why XXXOO.... | script -qec $BUILD/referee-host log", 0,
          "*Ctrl-D ends*# X completed the top row*ok board=*", NULL);
    SHELL("echo XO | script -qec $BUILD/referee-host log | grep -c 'error length'", 0, "1\n", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_problem_with_the_port_names_its_cure),
        cmocka_unit_test(flash_checks_what_it_can_before_it_uploads),
        cmocka_unit_test(flash_understands_avrdude_6_7_and_8),
        cmocka_unit_test(a_board_that_did_not_reset_and_was_left_in_the_console_works),
        cmocka_unit_test(a_client_that_is_stopped_leaves_the_board_at_the_first_baud_rate),
        cmocka_unit_test(an_interrupt_stops_the_training_and_gets_its_reply),
        cmocka_unit_test(a_board_that_was_left_at_another_baud_rate_is_found),
        cmocka_unit_test(unplugging_is_noticed_even_while_the_input_waits),
        cmocka_unit_test(a_reader_that_keeps_the_output_waiting_changes_nothing),
        cmocka_unit_test(a_terminal_gets_progress_and_remarks),
    };
    return SHELL_RUN("ports", tests);
}
