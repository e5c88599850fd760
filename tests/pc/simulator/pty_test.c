// referee-sim --pty, used as a serial program uses a real port.
#include <asm/termbits.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "board/pc/program.h"
#include "tests/support/shell.h"

#define PORT        "dev/ttyACM0"
#define PATIENCE_MS 20000

static int open_port(void)
{
    int port = open(PORT, O_RDWR | O_NOCTTY);
    assert_true(port >= 0);
    return port;
}

static void set_baud(int port, speed_t baud)
{
    struct termios2 settings;
    assert_int_equal(ioctl(port, TCGETS2, &settings), 0);
    settings.c_cflag = (settings.c_cflag & ~(tcflag_t)CBAUD) | BOTHER;
    settings.c_ospeed = baud;
    assert_int_equal(ioctl(port, TCSETS2, &settings), 0);
}

// Sends the request, and returns all that comes up to the end of `awaited`.
static const char *talk(int port, const char *request, const char *awaited)
{
    static char heard[4096];
    memset(heard, 0, sizeof heard);
    assert_int_equal(write(port, request, strlen(request)), strlen(request));
    for (size_t size = 0; !strstr(heard, awaited); size += heard[size] != '\0') {
        if (poll(&(struct pollfd){.fd = port, .events = POLLIN}, 1, PATIENCE_MS) != 1)
            fail_msg("\"%s\" never came after \"%s\"", awaited, heard);
        assert_in_range(size, 0, sizeof heard - 2);
        assert_int_equal(read(port, heard + size, 1), 1);
    }
    return heard;
}

TEST(opening_the_port_resets_the_chip_and_keeps_the_board)
{
    static const char *const boards[] = {"board=X", "board=O", "board=."};
    shell_plug_in("");
    for (size_t client = 0; client < COUNT_OF(boards); client++) {
        int port = open_port();
        talk(port, "", "! ready name=referee");
        talk(port, "first\n", "ok first=x\r\n");
        talk(port, "first o\ntap 1\n", boards[client]);
        close(port);
    }
}

TEST(a_second_client_does_not_reset_it)
{
    shell_plug_in("");
    int reader = open_port();
    talk(reader, "first o\n", "ok first=o\r\n");
    for (int i = 0; i < 2; i++) {
        SHELL("echo first > " PORT, 0, NULL, NULL);
        assert_string_equal(talk(reader, "", "\n"), "ok first=o\r\n");
    }
    close(reader);
}

TEST(with_no_reset_the_chip_runs_on)
{
    shell_plug_in("--no-reset");
    int port = open_port();
    talk(port, "first o\n", "ok first=o\r\n");
    close(port);
    port = open_port();
    assert_string_equal(talk(port, "first\n", "\n"), "ok first=o\r\n");
    close(port);
}

TEST(the_wire_runs_at_the_clients_rate_and_no_faster_than_the_clock)
{
    shell_plug_in("");
    int port = open_port();
    talk(port, "baud 250000\n", "ok baud=250000\r\n");
    set_baud(port, 250000);
    talk(port, "baud 9600\n", "ok baud=9600\r\n");
    set_baud(port, 9600);
    uint64_t begun_ms = program_now_ms();
    size_t size = strlen(talk(port, "help\n", "\r\nok\r\n"));
    assert_true(program_now_ms() - begun_ms + 150 > size * 1000 / 960); // 960 bytes a second
    set_baud(port, 4800); // these bytes arrive with framing errors
    assert_int_equal(write(port, "\0\0\0\0", 4), 4);
    assert_true(poll(&(struct pollfd){.fd = port, .events = POLLIN}, 1, PATIENCE_MS) == 1);
    set_baud(port, 9600);
    assert_null(strstr(talk(port, "\n\ninfo\n", "free-ram"), "lost=0"));
    close(port);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opening_the_port_resets_the_chip_and_keeps_the_board),
        cmocka_unit_test(a_second_client_does_not_reset_it),
        cmocka_unit_test(with_no_reset_the_chip_runs_on),
        cmocka_unit_test(the_wire_runs_at_the_clients_rate_and_no_faster_than_the_clock),
    };
    return SHELL_RUN("referee-sim --pty", tests);
}
