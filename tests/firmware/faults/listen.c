// The PC's ear on the simulated chip, and the checks that follow every fault.
#include "tests/firmware/faults/listen.h"

#include "tests/support/replies.h"

// A full receive buffer of `?` takes this long to answer.
#define LONGEST_BACKLOG SIM_MS(20000)

const char *listen_until_quiet(sim_chip *chip)
{
    static char output[1 << 20];
    size_t size = 0;
    while (sim_unsent(chip))
        rig_run(chip, SIM_MS(1));

    sim_cycles deadline = sim_now(chip) + LONGEST_BACKLOG;
    for (sim_byte byte; sim_receive(chip, SIM_MS(LONG_QUIET_MS), &byte);) {
        assert_true(size < sizeof output - 1 && sim_now(chip) < deadline);
        assert_false(byte.framing_error);
        if (byte.value != '\r' && byte.value != '\n' && byte.value != '\b')
            assert_in_range(byte.value, ' ', '~');
        output[size++] = (char)byte.value;
    }
    output[size] = '\0';
    return output;
}

// The comment gets the console to a fresh prompt, so that its echo isn't taken for a reply.
const char *replies_to(sim_chip *chip, const char *text)
{
    rig_send(chip, "#\n");
    rig_send(chip, text);
    return replies_in(listen_until_quiet(chip));
}

unsigned long info_field(sim_chip *chip, const char *key)
{
    return rig_number(replies_to(chip, "info\n"), key);
}

void assert_recovered(sim_chip *chip)
{
    assert_string_equal(replies_to(chip, "XXXOO....\nO..\n...\n...\n"), "valid|no");
}
