// Sends a job's inputs to the simulated device, and prints the replies.
#include "board/pc/client/client.h"
#include "board/pc/simulator/chip_link.h"
#include "board/pc/simulator/device.h"
#include "board/pc/simulator/run.h"

static int receive_and_check(void *chip, uint32_t timeout_ms)
{
    int byte = chip_link(chip).receive(chip, timeout_ms);
    device_check(chip);
    return byte;
}

enum status run_batch(sim_chip *chip, const struct job *job)
{
    struct link link = chip_link(chip);
    link.receive = receive_and_check;
    return client_run(&link, job);
}
