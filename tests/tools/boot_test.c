// The real avrdude and the real bootloaders, in simavr.
#include <string.h>

#include "tests/tools/shell.h"

#define OPTIBOOT   "tests/optiboot.hex"
#define ATMEGABOOT "tests/atmegaboot.hex"

// The chip starts with some other program, so only a whole upload can make it a referee.
#define BOARD_WITH(bootloader) "--image $BUILD/tests/puppet.hex --bootloader $BUILD/" bootloader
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

TEST(an_image_that_is_no_referee_is_not_confirmed)
{
    shell_plug_in("--bootloader $BUILD/" OPTIBOOT);
    SHELL("referee-flash --image $BUILD/tests/puppet.hex", 2, "Uploading*",
          "*upload went through, but*no referee answers*");

    // The speed was right, so the other one is not tried, and avrdude's reason is not buried.
    SHELL("echo :00000001FE >bad.hex; referee-flash --image bad.hex", 2,
          "Uploading*115200 baud, as for an Uno or a Nano.\n", "*upload failed;*checksum*");
}

TEST(a_board_without_a_bootloader_fails_at_both_speeds)
{
    shell_plug_in("--image $BUILD/tests/puppet.hex");
    SHELL("$BUILD/referee-flash", 2, "*115200*57600*", "*failed at both speeds*avrdude*");
}

// ---- Without a port, where the test can reach into the chip ----

static const char *await_banner(sim_chip *chip)
{
    const char *line = NULL;
    while ((line = rig_line(chip, SIM_MS(5000))) && !strstr(line, "! ready"))
        continue;
    return line ? line : "no banner";
}

static sim_chip *start_with(const char *bootloader)
{
    sim_image program = *rig_image("referee.hex");
    sim_chip *chip = sim_new(&program, rig_image(bootloader));
    assert_contains(await_banner(chip), "cause=reset");
    assert_contains(rig_ask(chip, "panel XO.X..O.."), "ok board=XO.X..O..");
    rig_run(chip, SIM_MS(50));
    return chip;
}

// Each ends in a jump to itself.
static const uint16_t hang[] = {0x9478, 0xCFFF}; // sei
static const uint16_t hang_with_a_plain_watchdog[] = {
    0x94F8,                         // cli
    0xE108, 0xE018,                 // r16 = WDCE | WDE, r17 = WDE
    0x9300, 0x0060, 0x9310, 0x0060, // both to WDTCSR
    0xCFFF,
};

static void jump_into(sim_chip *chip, const uint16_t *code, size_t size)
{
    const uint32_t unused_flash = 0x7700;
    for (size_t i = 0; i < size; i++)
        sim_flash(chip)[unused_flash + i] = (uint8_t)(code[i / 2] >> (i % 2 * 8));
    sim_jump(chip, unused_flash);
}

TEST(the_board_survives_a_reset_and_a_hang_under_each_bootloader)
{
    static const char *const bootloaders[] = {OPTIBOOT, ATMEGABOOT};
    for (size_t i = 0; i < COUNT_OF(bootloaders); i++) {
        sim_chip *chip = start_with(bootloaders[i]);
        sim_reset(chip);
        assert_contains(await_banner(chip), "cause=reset");
        assert_contains(rig_ask(chip, "panel"), "ok board=XO.X..O..");

        sim_cycles start = sim_now(chip);
        jump_into(chip, hang, sizeof hang);
        assert_contains(await_banner(chip), "cause=watchdog");
        assert_true(sim_now(chip) - start < SIM_MS(2000));
        rig_run(chip, SIM_MS(3000));
        assert_contains(rig_ask(chip, "panel"), "ok board=XO.X..O..");
        sim_free(chip);
    }
}

// The control for the test above: the trap is there, in the model too.
TEST(a_true_watchdog_reset_does_trap_atmegaboot)
{
    sim_chip *chip = start_with(ATMEGABOOT);
    jump_into(chip, hang_with_a_plain_watchdog, sizeof hang_with_a_plain_watchdog);
    assert_string_equal(await_banner(chip), "no banner");
    assert_true(sim_usage_of(chip).watchdog_resets > 1);
    sim_free(chip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_survives_a_reset_and_a_hang_under_each_bootloader),
        cmocka_unit_test(a_true_watchdog_reset_does_trap_atmegaboot),
        cmocka_unit_test(an_uno_is_found_and_flashed_through_optiboot),
        cmocka_unit_test(an_old_nano_is_flashed_through_atmegaboot_at_the_second_speed),
        cmocka_unit_test(an_image_that_is_no_referee_is_not_confirmed),
        cmocka_unit_test(a_board_without_a_bootloader_fails_at_both_speeds),
    };
    return SHELL_RUN("bootloaders, in simavr", tests);
}
