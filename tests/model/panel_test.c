// The model's buttons and light meter, and that each of its detectors does fire.
#include "tests/model/puppet.h"

#define BUTTON_COLUMNS 0x38

static unsigned low_columns(uint8_t row)
{
    poke(PORTC, BUTTON_COLUMNS);
    poke(DDRC, (uint8_t)(1 << row));
    return (~peek(PINC) & BUTTON_COLUMNS) >> 3;
}

TEST(three_corners_read_as_four)
{
    sim_set_buttons(puppet, CELL(6), 0);
    assert_int_equal(low_columns(0), 0);
    assert_int_equal(low_columns(1), 4);
    sim_set_buttons(puppet, CELL(1) | CELL(3) | CELL(7), 0);
    assert_int_equal(low_columns(0), 5);
    assert_int_equal(low_columns(1), 0);
    assert_int_equal(low_columns(2), 5);
}

static int changes_in_first_column(int readings)
{
    int changes = 0;
    for (int last = peek(PINC); readings-- > 0;) {
        rig_run(puppet, SIM_US(60));
        int reading = peek(PINC);
        changes += (reading ^ last) >> 3 & 1;
        last = reading;
    }
    return changes;
}

TEST(floating_pins_and_bouncing_contacts_read_as_noise)
{
    assert_in_range(changes_in_first_column(100), 30, 70);
    assert_int_equal(low_columns(0), 0);
    sim_set_buttons(puppet, CELL(1), SIM_MS(10));
    assert_in_range(changes_in_first_column(100), 30, 70);
    rig_run(puppet, SIM_MS(10));
    assert_int_equal(changes_in_first_column(100), 0);
    assert_int_equal(low_columns(0), 1);
}

TEST(a_button_between_two_outputs_is_a_short)
{
    poke(PORTC, 0x02);
    poke(DDRC, 0x03); // the top row low, the middle one high
    sim_set_buttons(puppet, CELL(1) | CELL(5), 0);
    assert_false(sim_stress_of(puppet).short_circuit);
    sim_set_buttons(puppet, CELL(1) | CELL(4), 0);
    assert_true(sim_stress_of(puppet).short_circuit);
    assert_float_equal(sim_stress_of(puppet).peak_milliamps, 100, 0.1);
}

TEST(the_meter_times_each_led)
{
    poke(DDRD, 0xFC);
    poke(PORTD, 0x44); // X on the left, O in the middle
    sim_take_light(puppet);
    for (int i = 0; i < 4; i++) {
        poke(DDRB, 0x02);
        rig_run(puppet, SIM_MS(1));
        poke(DDRB, 0);
        rig_run(puppet, SIM_MS(i == 1 ? 5 : 2));
    }
    sim_light light = sim_take_light(puppet);
    assert_in_range(light.x[3].on, SIM_MS(4), SIM_US(4020));
    assert_in_range(light.x[3].longest_dark, SIM_MS(5), SIM_US(5005));
    assert_int_equal(light.x[3].flashes, 4);
    for (int cell = 0; cell < SIM_CELLS; cell++) {
        assert_int_equal(light.x[cell].on, cell == 3 ? light.x[3].on : 0);
        assert_int_equal(light.o[cell].on, cell == 4 ? light.x[3].on : 0);
    }
    assert_int_equal(light.x[0].longest_dark, light.duration);
}

TEST(a_pull_up_makes_stray_light)
{
    poke(DDRB, 0x24);
    poke(PORTB, 0x28); // FINAL driven, IMPOSSIBLE pulled up
    poke(PORTD, 0x10);
    sim_light light = rig_light_during(puppet, 1000);
    assert_int_equal(light.x[8].on, 0);
    assert_int_equal(light.x[8].glowing, light.duration);
    assert_int_equal(light.lamp[SIM_LAMP_IMPOSSIBLE].glowing, light.duration);
    assert_int_equal(light.lamp[SIM_LAMP_FINAL].on, light.duration);
    assert_int_equal(light.lamp[SIM_LAMP_FINAL].longest_dark, 0);
}

TEST(too_many_leds_at_once_are_noticed)
{
    poke(DDRD, 0xFC);
    poke(DDRB, 0x01);
    poke(PORTD, 0x1C);
    sim_stress stress = sim_stress_of(puppet);
    assert_float_equal(stress.pin_milliamps[0][0], 16.8, 0.1);
    assert_float_equal(stress.pin_milliamps[2][2], 5.6, 0.1);
    assert_false(stress.two_colours_in_a_cell || stress.two_rows_lit);
    poke(PORTD, 0x3C);
    assert_true(sim_stress_of(puppet).two_colours_in_a_cell);
    assert_true(sim_stress_of(puppet).peak_milliamps > 20);
    poke(DDRB, 0x03);
    assert_true(sim_stress_of(puppet).two_rows_lit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PUPPET_TEST(three_corners_read_as_four),
        PUPPET_TEST(floating_pins_and_bouncing_contacts_read_as_noise),
        PUPPET_TEST(a_button_between_two_outputs_is_a_short),
        PUPPET_TEST(the_meter_times_each_led),
        PUPPET_TEST(a_pull_up_makes_stray_light),
        PUPPET_TEST(too_many_leds_at_once_are_noticed),
    };
    return cmocka_run_group_tests_name("the model's panel", tests, NULL, NULL);
}
