// Resets and hangs under the real bootloaders, in simavr.
#include <string.h>

#include "tests/pc/boot/bootloaders.h"
#include "tests/support/rig.h"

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

TEST(the_board_survives_a_reset_and_a_hang_under_each_bootloader)
{
    static const char *const bootloaders[] = {WORK OPTIBOOT, WORK ATMEGABOOT};
    for (size_t i = 0; i < COUNT_OF(bootloaders); i++) {
        sim_chip *chip = start_with(bootloaders[i]);
        sim_reset(chip);
        assert_contains(await_banner(chip), "cause=reset");
        assert_contains(rig_ask(chip, "panel"), "ok board=XO.X..O..");

        sim_cycles start = sim_now(chip);
        RIG_HANG(chip, RIG_SEI);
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
    sim_chip *chip = start_with(WORK ATMEGABOOT);
    RIG_HANG(chip, RIG_CLI, 0xE108, 0xE018,   // r16 = WDCE | WDE, r17 = WDE
             0x9300, 0x0060, 0x9310, 0x0060); // both to WDTCSR
    assert_string_equal(await_banner(chip), "no banner");
    assert_true(sim_usage_of(chip).watchdog_resets > 1);
    sim_free(chip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_survives_a_reset_and_a_hang_under_each_bootloader),
        cmocka_unit_test(a_true_watchdog_reset_does_trap_atmegaboot),
    };
    return cmocka_run_group_tests_name("restarts under a bootloader, in simavr", tests, NULL, NULL);
}
