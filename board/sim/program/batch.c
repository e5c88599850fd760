// Joins the PC programs' client to the simulated chip, which runs as fast as it can.
#include "board/sim/program/device.h"
#include "board/sim/program/modes.h"
#include "board/sim/wire.h"
#include "board/tools/client.h"

static void send_to_chip(void *chip, const char *bytes, size_t size)
{
    sim_send(chip, bytes, size);
}

static int receive_from_chip(void *chip, uint32_t timeout_ms)
{
    sim_byte byte;
    bool received = sim_receive(chip, SIM_MS(timeout_ms), &byte);
    device_check(chip);
    return received ? byte.value : LINK_SILENT;
}

static void set_wire_baud(void *chip, uint32_t baud)
{
    sim_set_baud(chip, baud);
}

static uint64_t simulated_ms(void *chip)
{
    return sim_now(chip) / SIM_MS(1);
}

enum status run_batch(sim_chip *chip, bool verbose)
{
    const struct link link = {.context = chip,
                              .send = send_to_chip,
                              .receive = receive_from_chip,
                              .set_baud = set_wire_baud,
                              .now_ms = simulated_ms};
    return client_run(&link, verbose);
}
