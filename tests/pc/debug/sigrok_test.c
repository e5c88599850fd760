// sigrok reads what referee-sim --vcd records.
#include "tests/support/shell.h"

#define SIGROK "sigrok-cli -i trace.vcd "

TEST(a_board_and_its_verdict_are_decoded)
{
    SHELL_CASES({"referee-sim --vcd trace.vcd XXXOO....", 0, "valid\n", NULL},
                {SIGROK "-P uart:rx=RX:tx=TX -B uart=rx", 0, "*XXXOO....\n*", NULL},
                {SIGROK "-P uart:rx=RX:tx=TX -B uart=tx", 0, "! ready *\r\nvalid\r\n", NULL},
                {SIGROK "-P uart:rx=RX:tx=TX -A uart=rx-warnings:tx-warnings", 0, NULL, NULL},
                {SIGROK "--show", 0, "*Channels: 20\n*", NULL});
}

TEST(so_they_are_at_the_fastest_rate)
{
    SHELL_CASES(
        {"printf 'baud 1000000\\nXXXOOO...\\n' | referee-sim --vcd trace.vcd", 0,
         "ok baud=1000000\ninvalid\n", NULL},
        {SIGROK "-P uart:tx=TX:baudrate=1000000 -B uart=tx | grep -ac invalid", 0, "1\n", NULL});
}

TEST(a_row_is_scanned_every_three_milliseconds)
{
    SHELL("referee-sim --vcd trace.vcd XXXOO....", 0, "valid\n", NULL);
    SHELL(SIGROK "-P timing:data=BUTTON_ROW_2:edge=falling -A timing=time | "
                 "awk '$3 == \"ms\" { printf \"%.1f\\n\", $2 }' | sort -u",
          0, "3.0\n", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_and_its_verdict_are_decoded),
        cmocka_unit_test(so_they_are_at_the_fastest_rate),
        cmocka_unit_test(a_row_is_scanned_every_three_milliseconds),
    };
    return SHELL_RUN("referee-sim --vcd", tests);
}
