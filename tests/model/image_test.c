// The reader of Intel HEX and ELF files.
#include <string.h>

#include "tests/support/rig.h"

TEST(images_are_read_or_refused_with_a_reason)
{
    static sim_image image;
    image = *rig_image(WORK "tests/puppet.hex");
    assert_memory_equal(&image, rig_image(WORK "tests/puppet.elf"), sizeof image);
    static const char *const bad[][2] = {
        {"", "neither"},
        {"XXXOO....\n", "neither"},
        {":02000000FFCF31\n:00000001FF\n", "damaged"},
        {":02000000FFCF30\n", "cut short"},
        {":02000000FF", "cut short"},
        {":00000001FF\n", "no program"},
        {":027FFF00FFCFB2\n:00000001FF\n", "doesn't fit"},
        {":020000040001F9\n:02000000FFCF30\n:00000001FF\n", "doesn't fit"},
        {"\177ELF", "cut short"},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_contains(sim_image_parse(&image, bad[i][0], strlen(bad[i][0])), bad[i][1]);
    assert_contains(sim_image_load(&image, "/bin/sh"), "not for an AVR");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(images_are_read_or_refused_with_a_reason),
    };
    return cmocka_run_group_tests_name("images", tests, NULL, NULL);
}
