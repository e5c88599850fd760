// Runs the manual's examples. In a block marked `session`, a line that starts with → is sent after
// a reset, and the other lines must be exactly what comes back. A … stands for the rest of a line.
#include <stdio.h>

#include "tests/support/cmocka.h"
#include "tests/support/device.h"

#define SENT     "→"
#define ANY_TEXT "…"

// Takes one line off the output, and returns the rest.
static const char *expect_line(const char *output, const char *expected)
{
    char line[200];
    size_t length = strcspn(output, "\r");
    snprintf(line, sizeof line, "%.*s", (int)length, output);
    for (size_t end = strlen(line); end && line[end - 1] == ' '; end--)
        line[end - 1] = '\0';

    const char *gap = strstr(expected, ANY_TEXT);
    if (strncmp(line, expected, gap ? (size_t)(gap - expected) : sizeof line) != 0)
        fail_msg("The manual has\n  %s\nbut the device says\n  %s", expected, line);
    assert_int_equal(output[length], '\r');
    return output + length + 2;
}

static void run_session(FILE *page)
{
    device_power_on();
    const char *output = "";
    char line[200];
    while (fgets(line, sizeof line, page) && strcmp(line, "```\n") != 0) {
        if (strncmp(line, SENT, strlen(SENT)) == 0) {
            assert_string_equal(output, "");
            device_send(line + strlen(SENT) + (line[strlen(SENT)] == ' '));
            output = device_output();
        } else {
            line[strcspn(line, "\n")] = '\0';
            output = expect_line(output, line);
        }
    }
    assert_string_equal(output, "");
}

static void run_page(void **path)
{
    FILE *page = fopen(*path, "r");
    assert_non_null(page);
    int sessions = 0;
    char line[1000];
    while (fgets(line, sizeof line, page)) {
        if (strcmp(line, "```session\n") == 0) {
            run_session(page);
            sessions++;
        }
    }
    fclose(page);
    assert_true(sessions > 0);
}

#define PAGE(path)                                                                                 \
    {                                                                                              \
        path, run_page, NULL, NULL, (char[])                                                       \
        {                                                                                          \
            path                                                                                   \
        }                                                                                          \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {PAGE("README.md"), PAGE("docs/protocol.md"),
                                       PAGE("docs/panel.md")};
    return cmocka_run_group_tests_name("the manual's examples", tests, NULL, NULL);
}
