// What a reset keeps, with each copy of it spoilt in turn.
#include "firmware/panel/kept.h"
#include "tests/support/boards.h"
#include "tests/support/device.h"

#define COPY_SIZE (sizeof(struct play) + sizeof(uint32_t))

static void keep(const char *cells)
{
    device_power_on();
    kept_save(&(struct play){.board = board_of(cells)});
}

static const char *recalled(void)
{
    struct play play = {0};
    return kept_recall(&play) ? cells_of(play.board) : "nothing";
}

TEST(either_copy_stands_in_for_the_other)
{
    for (size_t i = 0; i < 2 * COPY_SIZE; i++) {
        keep("XO..X...O");
        system_kept[i] ^= 0x10;
        assert_string_equal(recalled(), "XO..X...O");
        system_kept[(i + COPY_SIZE) % (2 * COPY_SIZE)] ^= 0x10;
        assert_string_equal(recalled(), "nothing");
    }
}

// The first sum can't see that.
TEST(bytes_that_trade_places_are_noticed)
{
    keep("XO.......");
    for (volatile uint8_t *copy = system_kept; copy < system_kept + 2 * COPY_SIZE;
         copy += COPY_SIZE) {
        uint8_t x = copy[0];
        copy[0] = copy[2];
        copy[2] = x;
    }
    assert_string_equal(recalled(), "nothing");
}

TEST(ram_that_is_all_alike_holds_nothing)
{
    for (unsigned value = 0; value <= UINT8_MAX; value++) {
        for (size_t i = 0; i < SYSTEM_KEPT_SIZE; i++)
            system_kept[i] = (uint8_t)value;
        assert_string_equal(recalled(), "nothing");
    }
}

// As after the upload of an image with fewer modes.
TEST(a_mode_that_the_image_lacks_does_not_come_back)
{
    device_power_on();
    kept_save(&(struct play){board_of("X........"), MODE_COUNT, .asking = true});
    device_reset();
    assert_string_equal(device_ask("panel"), "ok board=......... state=x-to-move mode=edit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_copy_stands_in_for_the_other),
        cmocka_unit_test(bytes_that_trade_places_are_noticed),
        cmocka_unit_test(ram_that_is_all_alike_holds_nothing),
        cmocka_unit_test(a_mode_that_the_image_lacks_does_not_come_back),
    };
    return cmocka_run_group_tests_name("the kept RAM, on the host", tests, NULL, NULL);
}
