// The program of `make test-board`, against referee-sim --pty.
#include "tests/support/shell.h"

TEST(a_sound_board_passes_at_every_rate_and_keeps_what_it_has_stored)
{
    shell_plug_in("--eeprom eeprom");
    SHELL("referee-send 'leds single' 'train 20 random' >out && cp eeprom before && "
          "$WORK/tests/test-board && cmp eeprom before",
          0,
          "Board: name=referee *\n    9600     500     500       0 *"
          "\n  115200   19683   19683       0 *\n 1000000   19683   19683       0 *"
          "holds: 1000000 baud\nReset: opening the port restarts *Result: passed\n",
          NULL);
}

TEST(a_missing_board_gets_no_report)
{
    SHELL("$WORK/tests/test-board dev/ttyUSB7", 2, NULL, "*there is no port dev/ttyUSB7*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_board_passes_at_every_rate_and_keeps_what_it_has_stored),
        cmocka_unit_test(a_missing_board_gets_no_report),
    };
    return SHELL_RUN("make test-board, in simavr", tests);
}
