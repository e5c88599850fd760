// The client and the real image on a simulated cable that goes wrong.
//
// Usage: faulty IMAGE FAULT LINES [BYTES]. A late-reset waits for BYTES more from the chip.
// With lag, the chip stands still through the client's short pauses, as on a busy PC.
// VERBOSE in the environment stands for the client's -v.
// It also fails if the client ever has more than the window's worth of boards unanswered.
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "board/model/wire.h"
#include "board/pc/client/client.h"
#include "board/pc/client/connection.h"
#include "board/pc/simulator/chip_link.h"
#include "hal/uart.h"

#define BOARD_BYTES    10
#define SHORT_PAUSE_MS 500

static struct {
    const char *fault;
    long lines_to_go; // until the fault, in lines that hold a board
    long bytes_to_go;
    long unanswered;
} cable;

static bool has_struck(const char *fault)
{
    return cable.lines_to_go < 0 && !strcmp(cable.fault, fault);
}

static void send_bytes(void *chip, const char *bytes, size_t size)
{
    bool is_board = size == BOARD_BYTES && strchr("XO.", bytes[0]);
    cable.unanswered = bytes[0] == CANCEL[0] ? 0 : cable.unanswered + is_board;
    if (cable.unanswered * BOARD_BYTES > UART_WINDOW)
        errx(99, "the window is overrun");

    if (is_board && cable.lines_to_go-- == 0) {
        if (has_struck("noise"))
            sim_send_faulty(chip, 'X', SIM_FRAMING_ERROR);
        if (has_struck("reset"))
            sim_reset(chip);
        if (has_struck("intruder"))
            sim_send(chip, "info\n", strlen("info\n"));
    }
    if (!has_struck("cut") && !(has_struck("deaf-to-taps") && !strncmp(bytes, "tap", 3)))
        sim_send(chip, bytes, size);
}

static int receive_byte(void *chip, uint32_t timeout_ms)
{
    if (has_struck("late-reset") && cable.bytes_to_go-- == 0)
        sim_reset(chip);
    if (has_struck("lag") && timeout_ms < SHORT_PAUSE_MS)
        return LINK_SILENT;
    sim_byte byte;
    if (!sim_receive(chip, SIM_MS(timeout_ms), &byte))
        return LINK_SILENT;
    if (byte.value == '\n' && cable.unanswered)
        cable.unanswered--;
    return has_struck("other-firmware") && byte.value == 'r' ? 'R' : byte.value;
}

int main(int argc, char **argv)
{
    static sim_image image;
    if (argc < 4 || sim_image_load(&image, argv[1]))
        errx(99, "usage: faulty IMAGE FAULT LINES [BYTES]");
    cable.fault = argv[2];
    cable.lines_to_go = strtol(argv[3], NULL, 10);
    cable.bytes_to_go = argc > 4 ? strtol(argv[4], NULL, 10) : 0;
    struct link link = chip_link(sim_new(&image, NULL));
    link.lossless = false;
    link.send = send_bytes;
    link.receive = receive_byte;
    return (int)client_run(
        &link, &(struct job){.verbose = getenv("VERBOSE"), .by_lines = getenv("BY_LINES")});
}
