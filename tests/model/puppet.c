// Starts the puppet program, and hands it acts through the three general-purpose I/O registers.
#include "tests/model/puppet.h"

sim_chip *puppet;

int puppet_set_up(void **state)
{
    (void)state;
    puppet = sim_new(rig_image(WORK "tests/puppet.elf"), NULL);
    return 0;
}

int puppet_tear_down(void **state)
{
    (void)state;
    sim_free(puppet);
    return 0;
}

static bool is_done(void *unused)
{
    (void)unused;
    return sim_data(puppet)[GPIOR0] == ACT_NONE;
}

void puppet_begin(enum puppet_act act, uint8_t address, uint8_t value)
{
    sim_data(puppet)[GPIOR0] = (uint8_t)act;
    sim_data(puppet)[GPIOR1] = address;
    sim_data(puppet)[GPIOR2] = value;
}

uint8_t puppet_do(enum puppet_act act, uint8_t address, uint8_t value)
{
    puppet_begin(act, address, value);
    assert_true(sim_run_until(puppet, SIM_MS(100), is_done, NULL));
    return sim_data(puppet)[GPIOR2];
}

void poke(uint8_t address, uint8_t value)
{
    puppet_do(ACT_WRITE, address, value);
}

uint8_t peek(uint8_t address)
{
    return puppet_do(ACT_READ, address, 0);
}
