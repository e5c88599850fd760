// Sends a job's inputs to the simulated device, and prints the replies.
#include "board/model/debugger.h"
#include "board/pc/client/client.h"
#include "board/pc/simulator/chip_link.h"
#include "board/pc/simulator/device.h"
#include "board/pc/simulator/run.h"

// The timeout is in the chip's time, so a halt in the debugger is no silence.
static int receive_and_check(void *chip, uint32_t timeout_ms)
{
    int byte = LINK_SILENT;
    do {
        byte = chip_link(chip).receive(chip, timeout_ms);
        device_check(chip);
    } while (byte == LINK_SILENT && timeout_ms > 0 && sim_is_halted(chip));
    return byte;
}

enum status run_batch(sim_chip *chip, const struct job *job)
{
    struct link link = chip_link(chip);
    link.receive = receive_and_check;
    return client_run(&link, job);
}
