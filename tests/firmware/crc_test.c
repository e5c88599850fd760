// `crc`, which lets a client check the cable in both directions.
#include <stdio.h>

#include "core/crc.h"
#include "tests/support/boards.h"
#include "tests/support/device.h"

static uint32_t crc_of(const char *text, size_t size)
{
    uint32_t crc = 0;
    while (size--)
        crc = ttt_crc32(crc, (uint8_t)*text++);
    return crc;
}

TEST(it_is_the_crc_32_of_zlib)
{
    assert_int_equal(crc_of("123456789", 9), 0xCBF43926);
}

TEST(it_covers_every_byte_in_and_out_since_the_last_reply)
{
    static const char *const stretches[] = {
        "crc\n",
        "XXXOO....\nXO.......\nX..\n.O.\n...\nXXXOO....\nXO.......\ncrc\n",
        "\xEF\xBB\xBFwhy\r\nXXZ\bO\n# note\nhelp\ncrc on\n",
        "why\nXXXOO....\nXO.......\nXXXOO....\nXO.......\nXXXOO....\ncrc\n", // these pile up
        "watch on\ntap 5\ninfo\ngames\ncrc\n",
    };
    device_power_on();
    assert_string_equal(device_ask("crc"), "ok crc=off");
    assert_string_equal(device_ask("crc on"), "ok crc=on in=0 out=0");
    for (size_t i = 0; i < COUNT_OF(stretches); i++) {
        device_flood(stretches[i]);
        device_wait(500);
        const char *output = device_output();
        const char *reply = strstr(output, "ok crc=");
        assert_non_null(reply);
        char expected[100];
        snprintf(expected, sizeof expected, "ok crc=on in=%u out=%u\r\n",
                 crc_of(stretches[i], strlen(stretches[i])),
                 crc_of(output, (size_t)(reply - output)));
        assert_string_equal(reply, expected);
    }
    assert_string_equal(device_ask("crc off"), "ok crc=off");
    assert_string_equal(device_ask("crc on"), "ok crc=on in=0 out=0");
    device_reset();
    assert_string_equal(device_ask("crc"), "ok crc=off");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_the_crc_32_of_zlib),
        cmocka_unit_test(it_covers_every_byte_in_and_out_since_the_last_reply),
    };
    return cmocka_run_group_tests_name("the check of the cable, on the host", tests, NULL, NULL);
}
