// referee-sim with input from a pipe, and its options, right and wrong.
#include "tests/sim/program/shell.h"

#include "firmware/version.h"

#define STUCK_BOOTLOADER ":027E0000FFCFB2\\n:00000001FF\\n" // an endless loop at 0x7E00

TEST(a_pipe_gets_just_the_replies)
{
    assert_string_equal(shell("printf 'XXXOO....\\nXXX\\nOO.\\n...\\nOO.......' | $SIM"),
                        "valid\nyes\ninvalid\nexit 0");
    assert_string_equal(shell("printf 'baud 500000\\nXXXOO....\\n' | $SIM"),
                        "ok baud=500000\nvalid\nexit 0");
    assert_contains(shell("printf 'XXXOO....\\nXXXOO\\n' | $SIM >/dev/null"), "2: error length");
    assert_string_equal(shell("echo XXXOO | $SIM >/dev/null 2>&1"), "exit 1");
}

TEST(a_copy_needs_no_other_file)
{
    assert_string_equal(shell("cp $SIM copy && echo XXXOO.... | env -i ./copy"), "valid\nexit 0");
}

TEST(either_form_of_an_image_runs)
{
    assert_string_equal(shell("echo XXXOO.... | $SIM --image $BUILD/referee.hex"), "valid\nexit 0");
    assert_string_equal(shell("echo XXXOO.... | $SIM --image $BUILD/referee.elf"), "valid\nexit 0");
}

TEST(the_eeprom_file_lasts_between_runs)
{
    assert_string_equal(shell("echo leds single | $SIM --eeprom kept"), "ok leds=single\nexit 0");
    assert_string_equal(shell("echo leds | $SIM --eeprom kept"), "ok leds=single\nexit 0");
    assert_string_equal(shell("echo leds | $SIM"), "ok leds=bicolor\nexit 0");
}

TEST(another_file_is_not_taken_for_an_eeprom)
{
    assert_contains(shell("echo homework > mine; $SIM --eeprom mine"), "not an EEPROM file");
    assert_string_equal(shell("cat mine"), "homework\nexit 0");
}

TEST(help_and_version_work)
{
    assert_contains(shell("$SIM --help"), "--bootloader FILE");
    assert_string_equal(shell("$SIM --version"), "referee-sim " REFEREE_VERSION "\nexit 0");
}

TEST(trouble_is_named)
{
    static const char *const cases[][2] = {
        {"$SIM --colour", "--help"},
        {"$SIM --image", "requires an argument"},
        {"$SIM boards.txt", "< boards.txt"},
        {"$SIM --no-reset", "add --pty"},
        {"$SIM --image missing.hex", "missing.hex: No such file"},
        {"$SIM --image .", "Is a directory"},
        {"$SIM --image $SIM", "not for an AVR"},
        {"head -n 9 $BUILD/referee.hex > cut; $SIM --image cut", "cut short"},
        {"$SIM --bootloader $BUILD/referee.hex", "top of flash"},
        {"printf '" STUCK_BOOTLOADER "' > stuck; $SIM --bootloader stuck", "no referee answers"},
        {"printf ':020000000100FD\\n:00000001FF\\n' > bad; $SIM --image bad",
         "crashed: an invalid"},
        {"$SIM --eeprom no/folder", "cannot keep the EEPROM in no/folder"},
        {"$SIM --eeprom /dev/null", "not an EEPROM file"},
        {"flock busy $SIM --eeprom busy", "another referee-sim"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *output = shell("%s", cases[i][0]);
        assert_contains(output, cases[i][1]);
        assert_contains(output, "exit 2");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pipe_gets_just_the_replies),
        cmocka_unit_test(a_copy_needs_no_other_file),
        cmocka_unit_test(either_form_of_an_image_runs),
        cmocka_unit_test(the_eeprom_file_lasts_between_runs),
        cmocka_unit_test(another_file_is_not_taken_for_an_eeprom),
        cmocka_unit_test(help_and_version_work),
        cmocka_unit_test(trouble_is_named),
    };
    return cmocka_run_group_tests_name("referee-sim", tests, shell_set_up, shell_tear_down);
}
