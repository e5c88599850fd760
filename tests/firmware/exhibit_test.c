// An exhibit on the host: its visitors, its record in EEPROM, and a power cut in every write.
#include <stdio.h>

#include "firmware/panel/panel.h"
#include "tests/support/boards.h"
#include "tests/support/device.h"

#define RECORD_ADDRESS 595
#define RECORD_SIZE    11
#define MINUTE         60000

#define FIRST_QUESTION "ok board=......XXO state=hidden mode=quiz asked=1 score=0"
#define EMPTY_IN(mode) "ok board=......... state=x-to-move mode=" mode

static void open_exhibit(const char *mode)
{
    device_power_on();
    device_ask("mode %s", mode);
    assert_string_equal(device_ask("exhibit on"), "ok exhibit=on");
    device_cut_power();
    device_wait(100);
}

static bool is_inviting(void)
{
    return animation_playing() == ANIMATION_INVITE;
}

TEST(it_starts_in_its_mode_after_a_power_cut_until_it_is_ended)
{
    static const char *const modes[] = {"edit", "duel", "quiz", "easy", "perfect", "learn"};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        open_exhibit(modes[i]);
        assert_contains(device_ask("score"), modes[i]);
        assert_string_equal(device_ask("exhibit"), "ok exhibit=on");
        assert_string_equal(device_ask("exhibit off"), "ok exhibit=off");
        device_cut_power();
        assert_string_equal(device_ask("panel\nexhibit"), EMPTY_IN("edit") "|ok exhibit=off");
    }
}

TEST(every_visitor_gets_the_same_quiz_and_ten_minutes_for_it)
{
    open_exhibit("quiz 42");
    assert_string_equal(device_ask("panel"), FIRST_QUESTION);
    device_send("tap 1\ntap 1\n");
    assert_string_equal(device_ask("hold 5"), FIRST_QUESTION);

    device_send("tap 1\ntap 1\n");
    device_wait(10 * MINUTE - 100);
    assert_int_equal(panel_play()->quiz.asked, 2);
    device_wait(600);
    assert_true(is_inviting());
    device_press(CELL(1), 50); // that is no answer to a question which nobody has seen
    assert_string_equal(device_ask("panel"), FIRST_QUESTION);
    assert_string_equal(lit_cells(), "......XXO");
}

TEST(no_hold_changes_the_mode_but_clear_the_hints_and_the_command_work)
{
    static const uint16_t holds[] = {CELL(1), CELL(2), CELL(3), CELL(4), CELL(6), PAIR(4, 6)};
    open_exhibit("duel");
    device_press(CELL(5), 50);
    for (size_t i = 0; i < COUNT_OF(holds); i++) {
        device_press(holds[i], 2100);
        assert_int_equal(animation_playing(), ANIMATION_REFUSED);
    }
    assert_string_equal(device_ask("hold 1"), "ok board=....X.... state=o-to-move mode=duel");
    device_press(CELL(8), 2100);
    assert_int_equal(animation_playing(), ANIMATION_BEST);
    device_press(CELL(5), 2100);
    assert_string_equal(device_ask("panel"), EMPTY_IN("duel"));

    assert_string_equal(device_ask("mode easy"), EMPTY_IN("easy"));
    device_reset();
    assert_string_equal(device_ask("panel"), EMPTY_IN("easy"));
    device_cut_power();
    assert_string_equal(device_ask("panel"), EMPTY_IN("duel"));
}

TEST(it_clears_the_board_after_a_minute_with_no_press_and_no_request)
{
    open_exhibit("edit");
    device_press(CELL(1), 50);
    device_wait(MINUTE - 200);
    device_press(CELL(2), 50);
    device_wait(MINUTE - 200);
    device_ask("XXXOO....");
    device_wait(MINUTE - 200);
    device_ask("info");
    device_wait(MINUTE - 200);
    assert_string_equal(cells_of(panel_play()->board), "XX.......");
    device_wait(700);
    assert_string_equal(cells_of(panel_play()->board), ".........");
    assert_true(is_inviting());

    device_send("exhibit off\n");
    assert_false(is_inviting());
    device_send("panel X........\n");
    device_wait(2 * MINUTE);
    assert_string_equal(lit_cells(), "X........");
}

TEST(the_invitation_is_one_slow_red_light_until_a_press)
{
    static const int walk[] = {1, 2, 3, 6, 9, 8, 7, 4};
    open_exhibit("perfect");
    device_press(CELL(1), 50);
    while (!is_inviting() && host.ms < 2 * MINUTE)
        device_wait(1);
    device_wait(300);
    for (size_t step = 0; step < 300; step++) {
        assert_int_equal(host.red, CELL(walk[step % COUNT_OF(walk)]));
        assert_int_equal(host.green, 0);
        device_wait(600);
    }
    device_press(CELL(9), 50);
    device_wait(2000);
    assert_string_equal(lit_cells(), "........."); // and the visitor starts
    device_press(CELL(9), 50);
    assert_string_equal(lit_cells(), "........X");
}

TEST(an_abandoned_game_teaches_nothing_and_the_learner_waits_for_a_visitor)
{
    open_exhibit("learn");
    device_wait(3000);
    device_press(CELL(9), 50);
    device_wait(5 * MINUTE);
    assert_string_equal(cells_of(panel_play()->board), ".........");
    assert_memory_equal(storage_learner(), &(ttt_learner){0}, sizeof(ttt_learner));
    assert_int_equal(host.eeprom_writes, 0);
    device_press(CELL(9), 50);
    device_wait(600);
    assert_int_equal(ttt_count(panel_play()->board.x), 1);
}

TEST(the_wiring_test_is_no_exhibit_and_is_left_in_peace)
{
    open_exhibit("duel");
    device_send("mode test\n");
    assert_string_equal(device_ask("exhibit on"), "error argument");
    device_send("hold 1\n");
    assert_int_equal(animation_playing(), ANIMATION_TEST_PRESS);
    device_wait(2 * MINUTE);
    assert_int_equal(animation_playing(), ANIMATION_TEST);
    assert_int_equal(host.eeprom_writes, 0);
}

TEST(holding_7_through_a_reset_switches_it)
{
    device_power_on();
    device_send("mode quiz 42\n");
    for (int on = 1; on >= 0; on--) {
        host.buttons = CELL(7);
        device_reset();
        device_press(CELL(7), 500);
        assert_int_equal(is_inviting(), on);
        device_cut_power();
        assert_string_equal(device_ask("panel"), on ? FIRST_QUESTION : EMPTY_IN("edit"));
    }
}

static void power_on_with_record(const uint8_t record[RECORD_SIZE])
{
    device_power_on();
    memcpy(host.eeprom + RECORD_ADDRESS, record, RECORD_SIZE);
    device_cut_power();
}

// Devices hold these bytes, so every later release must read them the same way.
TEST(format_1_is_read)
{
    static const struct {
        uint8_t record[RECORD_SIZE];
        const char *replies;
    } cases[] = {
        {{0x45, 1, 0, 0x04, 0, 42, 1, 0x28, 0, 0, 0},
         "ok exhibit=on|ok mode=quiz seed=298 asked=1 score=0 round=0"},
        {{0x45, 1, 1, 0x04, 0, 42, 1, 0x28, 0, 0, 0},
         "ok exhibit=on|ok mode=learn you=o won=0 drawn=0 lost=0"},
        {{0x45, 1, 0, 0, 0, 0, 0, 0x28}, "ok exhibit=off|ok mode=edit"},
        {{0x45, 1, 0, 0x01, 0x01}, "ok exhibit=on|ok mode=edit"}, // a mode of another image
        {{0x44, 1, 0, 0x02}, "ok exhibit=off|ok mode=edit"},
        {{0x45, 2, 0, 0x02}, "ok exhibit=off|ok mode=edit"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        power_on_with_record(cases[i].record);
        assert_string_equal(device_ask("exhibit\nscore"), cases[i].replies);
    }
}

TEST(it_is_written_only_when_it_changes)
{
    device_power_on();
    device_send("exhibit off\nexhibit\n");
    assert_int_equal(host.eeprom_writes, 0);
    open_exhibit("quiz 42");
    device_send("tap 1\nexhibit on\n");
    device_wait(11 * MINUTE);
    assert_int_equal(host.eeprom_writes, 0);
}

// The whole EEPROM as each write left it.
static struct writes {
    unsigned count;
    uint16_t addresses[RECORD_SIZE];
    uint8_t eeproms[RECORD_SIZE][EEPROM_SIZE];
} writes;

static void note_write(uint16_t address)
{
    assert_in_range(address, RECORD_ADDRESS, RECORD_ADDRESS + RECORD_SIZE - 1);
    assert_in_range(writes.count, 0, RECORD_SIZE - 1);
    writes.addresses[writes.count] = address;
    memcpy(writes.eeproms[writes.count++], host.eeprom, EEPROM_SIZE);
}

#define STATE_SIZE 200

static void describe_after_a_cut(char state[STATE_SIZE])
{
    device_cut_power();
    snprintf(state, STATE_SIZE, "%s", device_ask("exhibit\nscore\nleds"));
}

static void cut_every_write_of(const char *commands)
{
    char before[STATE_SIZE];
    char after[STATE_SIZE];
    describe_after_a_cut(before);
    ttt_learner learner = *storage_learner();
    writes.count = 0;
    host.on_eeprom_write = note_write;
    device_send(commands);
    describe_after_a_cut(after);
    assert_string_not_equal(before, after);

    for (unsigned cut = 0; cut < writes.count * 256; cut++) {
        char state[STATE_SIZE];
        memcpy(host.eeprom, writes.eeproms[cut / 256], EEPROM_SIZE);
        host.eeprom[writes.addresses[cut / 256]] = (uint8_t)cut;
        describe_after_a_cut(state);
        if (strcmp(state, before) != 0)
            assert_string_equal(state, after);
        assert_memory_equal(storage_learner(), &learner, sizeof learner);
    }
    memcpy(host.eeprom, writes.eeproms[writes.count - 1], EEPROM_SIZE);
}

TEST(a_power_cut_leaves_the_old_exhibit_or_the_new_and_all_else_whole)
{
    static const uint8_t leftovers[][RECORD_SIZE] = {
        {0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF},
        {0x45, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0}, // of another program
        {0, 1, 1, 2, 0, 0, 0, 2, 0, 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(leftovers); i++) {
        power_on_with_record(leftovers[i]);
        device_send("leds single\ntrain 300 random\n");
        cut_every_write_of("mode quiz 42\nexhibit on\n");
        cut_every_write_of("mode quiz 4000\nexhibit on\n");
        cut_every_write_of("mode learn\nexhibit on\n");
        cut_every_write_of("exhibit off\n");
        cut_every_write_of("mode easy\nexhibit on\n");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_in_its_mode_after_a_power_cut_until_it_is_ended),
        cmocka_unit_test(every_visitor_gets_the_same_quiz_and_ten_minutes_for_it),
        cmocka_unit_test(no_hold_changes_the_mode_but_clear_the_hints_and_the_command_work),
        cmocka_unit_test(it_clears_the_board_after_a_minute_with_no_press_and_no_request),
        cmocka_unit_test(the_invitation_is_one_slow_red_light_until_a_press),
        cmocka_unit_test(an_abandoned_game_teaches_nothing_and_the_learner_waits_for_a_visitor),
        cmocka_unit_test(the_wiring_test_is_no_exhibit_and_is_left_in_peace),
        cmocka_unit_test(holding_7_through_a_reset_switches_it),
        cmocka_unit_test(format_1_is_read),
        cmocka_unit_test(it_is_written_only_when_it_changes),
        cmocka_unit_test(a_power_cut_leaves_the_old_exhibit_or_the_new_and_all_else_whole),
    };
    return cmocka_run_group_tests_name("an exhibit, on the host", tests, NULL, NULL);
}
