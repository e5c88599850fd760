// referee-sim with input from a pipe, and its options, right and wrong.
#include "firmware/version.h"
#include "tests/support/shell.h"

#define JUDGE(options)      "echo XXXOO.... | referee-sim " options
#define WRITE_HEX(record)   "printf '" record "\\n:00000001FF\\n' > made.hex; "
#define LOOP_AT_0X7E00      WRITE_HEX(":027E0000FFCFB2")
#define INVALID_INSTRUCTION WRITE_HEX(":020000000100FD")

TEST(a_pipe_gets_just_the_replies)
{
    SHELL_CASES({"printf 'XXXOO....\\nXXX\\nOO.\\n...\\n' | referee-sim", 0, "valid\nyes\n", NULL},
                {"echo XXXOO | referee-sim", 1, "error length *", "*1: error length *"});
}

TEST(a_copy_needs_no_other_file)
{
    SHELL("cp $BUILD/referee-sim copy && echo XXXOO.... | env -i ./copy", 0, "valid\n", NULL);
}

TEST(either_form_of_an_image_runs)
{
    SHELL(JUDGE("--image $BUILD/referee.hex"), 0, "valid\n", NULL);
    SHELL(JUDGE("--image $BUILD/referee.elf"), 0, "valid\n", NULL);
}

TEST(the_eeprom_file_lasts_between_runs_and_no_other_is_overwritten)
{
    SHELL_CASES({"echo leds single | referee-sim --eeprom kept", 0, "ok leds=single\n", NULL},
                {"echo leds | referee-sim --eeprom kept", 0, "ok leds=single\n", NULL},
                {"echo leds | referee-sim", 0, "ok leds=bicolor stored=no\n", NULL},
                {"echo homework > mine; " JUDGE("--eeprom mine"), 2, NULL, "*not an EEPROM file*"},
                {"cat mine", 0, "homework\n", NULL});
}

TEST(a_trace_replaces_only_an_earlier_trace)
{
    SHELL_CASES(
        {JUDGE("--vcd trace"), 0, "valid\n", NULL},
        {"cp trace first; " JUDGE("--vcd trace") "; cmp first trace", 0, "valid\n", NULL},
        {"echo XXXOO.... > boards; " JUDGE("--vcd boards"), 2, NULL, "*not an earlier trace*"},
        {"cat boards", 0, "XXXOO....\n", NULL});
}

// The kernel lists each socket's own address and port in hex, and 0A for one that listens.
TEST(the_debuggers_port_is_on_loopback_only)
{
    shell_plug_in("--gdb 0 2> said");
    SHELL_CASES(
        {"cat said", 0, "*target remote 127.0.0.1:*", NULL},
        {"for n in $(ls -l /proc/$BOARD/fd | sed -n 's/.*socket:.\\([0-9]*\\).*/\\1/p'); do "
         "awk -v n=$n '$10 == n && $4 == \"0A\" { print $2 }' /proc/net/tcp*; done > bound; "
         "printf '0100007F:%04X\\n' $(sed 's/.*://' said) | diff - bound",
         0, NULL, NULL},
        {JUDGE("--gdb $(sed 's/.*://' said)"), 2, NULL, "*already in use; --gdb 0 takes*"});
}

TEST(help_and_version_work)
{
    SHELL("referee-sim --help", 0, "Usage: *--bootloader FILE*", NULL);
    SHELL("referee-sim --version", 0, "referee-sim " REFEREE_VERSION "\n", NULL);
}

TEST(trouble_is_named)
{
    static const char *const cases[][2] = {
        {JUDGE("--colour"), "*--help*"},
        {JUDGE("--image"), "*requires an argument*"},
        {JUDGE("boards.txt"), "*there is no file 'boards.txt'*"},
        {JUDGE("--no-reset"), "*add --pty*"},
        {JUDGE("--image missing.hex"), "*missing.hex: No such file*"},
        {JUDGE("--image ."), "*Is a directory*"},
        {JUDGE("--image $BUILD/referee-sim"), "*not for an AVR*"},
        {"head -n 9 $BUILD/referee.hex > cut; " JUDGE("--image cut"), "*cut short*"},
        {JUDGE("--bootloader $BUILD/referee.hex"), "*top of flash*"},
        {LOOP_AT_0X7E00 JUDGE("--bootloader made.hex"), "*no referee answers*"},
        {INVALID_INSTRUCTION JUDGE("--image made.hex"), "*crashed: an invalid instruction*"},
        {JUDGE("--eeprom no/folder"), "*cannot keep the EEPROM in no/folder*"},
        {JUDGE("--eeprom /dev/null"), "*not an EEPROM file*"},
        {JUDGE("--gdb 65536"), "*--gdb takes a port's number*"},
        {JUDGE("--gdb localhost:1234"), "*--gdb takes a port's number*"},
        {JUDGE("--gdb ''"), "*--gdb takes a port's number*"},
        {JUDGE("--vcd no/folder"), "*cannot write the trace to no/folder*"},
        {JUDGE("--vcd /dev/full"), "*cannot write the trace: No space*"},
        {"echo | flock busy referee-sim --eeprom busy", "*another referee-sim*"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        SHELL(cases[i][0], 2, NULL, cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pipe_gets_just_the_replies),
        cmocka_unit_test(a_copy_needs_no_other_file),
        cmocka_unit_test(either_form_of_an_image_runs),
        cmocka_unit_test(the_eeprom_file_lasts_between_runs_and_no_other_is_overwritten),
        cmocka_unit_test(a_trace_replaces_only_an_earlier_trace),
        cmocka_unit_test(the_debuggers_port_is_on_loopback_only),
        cmocka_unit_test(help_and_version_work),
        cmocka_unit_test(trouble_is_named),
    };
    return SHELL_RUN("referee-sim", tests);
}
