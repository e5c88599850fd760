// The real avrdude and the real bootloaders, in simavr.
#include "tests/pc/boot/bootloaders.h"
#include "tests/support/shell.h"

// The chip starts with some other program, so only a whole upload can make it a referee.
#define BOARD_WITH(bootloader) "--image $WORK/tests/puppet.hex --bootloader $WORK/" bootloader
#define MAKE_FLASH             "make -s -C $SOURCE BUILD=$MAKE_BUILD REFEREE_DEV=$PWD/dev flash"

// Each opening of the port resets the chip, and so passes through the bootloader.
static void check_judging_and_resets(void)
{
    SHELL("referee-grade --input 7682 | sed -n '1~20p' >in; referee-host <in >right; "
          "referee-send <in | cmp - right && sort -u right",
          0, "invalid\nvalid\n", NULL);
    SHELL("printf 'panel XO.X..O..\\nfirst o\\n' | referee-send >out && "
          "printf 'panel\\nleds\\n' | referee-send",
          0, "ok board=XO.X..O.. *\nok leds=single\n", NULL);
}

TEST(an_uno_is_found_and_flashed_through_optiboot)
{
    shell_plug_in(BOARD_WITH(OPTIBOOT));
    SHELL("referee-send </dev/null", 2, NULL, "*no referee answers*");
    SHELL("PORT=8080 " MAKE_FLASH " LEDS=single", 0,
          "Uploading to */dev/ttyACM0 at 115200 baud, as for an Uno or a Nano.\n"
          "The referee is ready*leds=single.\n",
          NULL);
    check_judging_and_resets();
}

TEST(an_old_nano_is_flashed_through_atmegaboot_at_the_second_speed)
{
    shell_plug_in(BOARD_WITH(ATMEGABOOT));
    SHELL(MAKE_FLASH " PORT=$(readlink dev/ttyACM0) LEDS=single", 0,
          "*115200*No answer*57600*The referee is ready*leds=single.\n", NULL);
    check_judging_and_resets();
}

TEST(a_clone_with_an_atmega328pb_or_a_plain_atmega328_is_flashed)
{
    shell_plug_in(BOARD_WITH("tests/optiboot-328pb.hex"));
    SHELL("$BUILD/referee-flash --leds bicolor", 0, "*The referee is ready*leds=bicolor.\n", NULL);
    shell_plug_in(BOARD_WITH("tests/optiboot-328.hex"));
    SHELL("$BUILD/referee-flash", 0, "*The referee is ready*choose its LEDs*--leds single*", NULL);
}

TEST(another_chip_or_an_lgt8f328p_keeps_its_program)
{
    shell_plug_in("--bootloader $WORK/tests/optiboot-lgt8f.hex");
    SHELL("$BUILD/referee-flash --image $WORK/tests/puppet.hex", 2, "*57600*",
          "*has an LGT8F328P*nothing was changed*");
    SHELL("referee-send XXXOO....", 0, "valid\n", NULL);
    shell_plug_in("--bootloader $WORK/tests/optiboot-32u4.hex");
    SHELL("$BUILD/referee-flash --image $WORK/tests/puppet.hex", 2, "Uploading*",
          "*check that the board has an ATmega328P*");
    SHELL("referee-send XXXOO....", 0, "valid\n", NULL);
}

TEST(an_image_with_every_feature_left_out_is_flashed_but_not_trusted_with_a_file)
{
    shell_plug_in(BOARD_WITH(OPTIBOOT));
    SHELL("referee-flash --image $WORK/tests/bare.hex --leds single", 0,
          "*The referee is ready*leds=single.\n", NULL);
    SHELL("referee-send XXXOO....", 2, NULL, "*can't confirm its replies; flash it*");
}

TEST(settings_count_before_make_as_well_as_after_it)
{
    shell_plug_in(BOARD_WITH(OPTIBOOT));
    SHELL_CASES({"PORT=$PWD/gone " MAKE_FLASH, 2, NULL, "*there is no port */gone;*"},
                {"PORT=ttyUSB1 " MAKE_FLASH, 2, NULL, "*there is no port ttyUSB1;*"},
                {MAKE_FLASH " PORT=1", 2, NULL, "*there is no port 1;*"},
                {"LEDS=blue " MAKE_FLASH, 2, NULL, "*bicolor or single, not 'blue'*"});
}

TEST(an_image_that_is_no_referee_is_not_confirmed)
{
    shell_plug_in("--bootloader $WORK/" OPTIBOOT);
    SHELL("referee-flash --image $WORK/tests/puppet.hex", 2, "Uploading*",
          "*upload went through, but*no referee answers*");
    SHELL("echo :00000001FE >bad.hex; referee-flash --image bad.hex", 2, NULL,
          "*bad.hex: the file is damaged*");
}

TEST(a_board_without_a_bootloader_fails_at_both_speeds)
{
    shell_plug_in("--image $WORK/tests/puppet.hex");
    SHELL("$BUILD/referee-flash", 2, "*115200*57600*", "*failed at both speeds*avrdude*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_uno_is_found_and_flashed_through_optiboot),
        cmocka_unit_test(an_old_nano_is_flashed_through_atmegaboot_at_the_second_speed),
        cmocka_unit_test(a_clone_with_an_atmega328pb_or_a_plain_atmega328_is_flashed),
        cmocka_unit_test(another_chip_or_an_lgt8f328p_keeps_its_program),
        cmocka_unit_test(
            an_image_with_every_feature_left_out_is_flashed_but_not_trusted_with_a_file),
        cmocka_unit_test(settings_count_before_make_as_well_as_after_it),
        cmocka_unit_test(an_image_that_is_no_referee_is_not_confirmed),
        cmocka_unit_test(a_board_without_a_bootloader_fails_at_both_speeds),
    };
    return SHELL_RUN("uploads, in simavr", tests);
}
