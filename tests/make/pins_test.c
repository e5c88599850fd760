// Other pin maps: one that can't work doesn't compile, and one that can does work.
#include "tests/make/copy.h"
#include "tests/support/shell.h"

// `with NAME=VALUE…` writes the pin map, with those values changed.
#define WITH                                                                                       \
    IN_THE_COPY "with() { cp \"$SOURCE/board/pins.h\" board; for change; do sed -i "               \
                "\"s/^\\(#define ${change%=*}\\) .*/\\1 $(echo ${change#*=} | "                    \
                "sed \"s/[A-Z]/'&'/\")/\" board/pins.h; done; }; with "

#define REFUSED(changes, reason)                                                                   \
    {                                                                                              \
        WITH changes "; make -s build/referee.work/avr/hal/avr/leds.o "                            \
                     "build/referee.work/avr/hal/avr/buttons.o",                                   \
            2, NULL, "*assertion failed: \"" reason "*"                                            \
    }

TEST(a_map_that_cannot_work_is_refused_with_the_reason)
{
    SHELL_CASES({COPY_THE_TREE, 0, NULL, NULL},
                REFUSED("X_COLUMN_BIT=0", "X_COLUMN is on the serial pins"),
                REFUSED("X_COLUMN_BIT=1", "X_COLUMN is on the serial pins"),
                REFUSED("O_COLUMN_BIT=6", "O_COLUMN runs past the end"),
                REFUSED("BUTTON_COLUMN_BIT=5", "BUTTON_COLUMN runs past the end"),
                REFUSED("LED_ROW_BIT=-1", "LED_ROW runs past the end"),
                REFUSED("LAMP_BIT=4", "LAMP is on the pins of the crystal"),
                REFUSED("LAMP_BIT=5", "LAMP is on the pins of the crystal"),
                REFUSED("BUTTON_COLUMN_BIT=4", "BUTTON_COLUMN is on the reset pin"),
                REFUSED("LAMP_BIT=2", "LAMP shares a pin"),
                REFUSED("BUTTON_ROW_BIT=1", "BUTTON_ROW shares a pin"),
                REFUSED("BUTTON_ROW_PORT=B BUTTON_COLUMN_PORT=B", "LED_ROW shares a pin"),
                REFUSED("LAMP_PORT=E LED_ROW_PORT=E", "LAMP needs port B, C or D"),
                REFUSED("LAMP_PORT=C BUTTON_COLUMN_PORT=B", "LAMP and LED_ROW must share a port"),
                REFUSED("PINS_PER_GROUP=2", "a group has a pin for each"));
}

// The simulated panel is wired by the same map, and the tests see only its light and its buttons.
#define WORKS(changes)                                                                             \
    {                                                                                              \
        WITH changes "; make -s -j2 test-pins", 0, "*", "*PASSED*"                                 \
    }

TEST(every_group_works_on_each_of_the_other_ports)
{
    SHELL_CASES(
        WORKS("X_COLUMN_PORT=B X_COLUMN_BIT=3 O_COLUMN_PORT=B O_COLUMN_BIT=0 "
              "LED_ROW_PORT=C LED_ROW_BIT=3 LAMP_PORT=C LAMP_BIT=0 "
              "BUTTON_ROW_PORT=D BUTTON_ROW_BIT=5 BUTTON_COLUMN_PORT=D BUTTON_COLUMN_BIT=2"),
        WORKS("X_COLUMN_PORT=C X_COLUMN_BIT=0 O_COLUMN_PORT=C O_COLUMN_BIT=3 "
              "LED_ROW_PORT=D LED_ROW_BIT=5 LAMP_PORT=D LAMP_BIT=2 "
              "BUTTON_ROW_PORT=B BUTTON_ROW_BIT=3 BUTTON_COLUMN_PORT=B BUTTON_COLUMN_BIT=0"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_that_cannot_work_is_refused_with_the_reason),
        cmocka_unit_test(every_group_works_on_each_of_the_other_ports),
    };
    return SHELL_RUN("pin maps", tests);
}
