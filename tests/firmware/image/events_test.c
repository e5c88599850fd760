// Events share the wire with a stream of boards, which leaves them little room.
#include "tests/support/rig.h"

#define BOARDS 1000

TEST(events_cost_a_slow_stream_no_board)
{
    sim_chip *chip = rig_start_panel();
    rig_set_baud(chip, 9600);
    rig_ask(chip, "watch on");
    for (int i = 0; i < BOARDS; i++)
        rig_send(chip, "OOOOOOOOO\n");
    while (sim_unsent(chip)) {
        rig_tap(chip, 5);
        rig_run(chip, SIM_MS(150));
    }

    int verdicts = 0;
    int events = 0;
    for (const char *line; (line = rig_line(chip, SIM_MS(500)));) {
        events += *line == '!';
        verdicts += strcmp(line, "invalid") == 0;
    }
    assert_int_equal(verdicts, BOARDS);
    assert_true(events > 10);
    rig_finish(chip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_cost_a_slow_stream_no_board),
    };
    return cmocka_run_group_tests_name("events in a stream, in simavr", tests, NULL, NULL);
}
