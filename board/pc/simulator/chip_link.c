// The simulated chip as a link for the PC programs' client.
#include "board/pc/simulator/chip_link.h"

#include "board/model/wire.h"

static void send_bytes(void *chip, const char *bytes, size_t size)
{
    sim_send(chip, bytes, size);
}

static int receive_byte(void *chip, uint32_t timeout_ms)
{
    sim_byte byte;
    return sim_receive(chip, SIM_MS(timeout_ms), &byte) ? byte.value : LINK_SILENT;
}

static void set_baud(void *chip, uint32_t baud)
{
    sim_set_baud(chip, baud);
}

static uint64_t now_ms(void *chip)
{
    return sim_now(chip) / SIM_MS(1);
}

struct link chip_link(sim_chip *chip)
{
    return (struct link){.context = chip,
                         .send = send_bytes,
                         .receive = receive_byte,
                         .set_baud = set_baud,
                         .now_ms = now_ms,
                         .lossless = true};
}
