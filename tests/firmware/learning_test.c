// The learner on the device: games on the panel, `train` and `forget`.
#include <stdio.h>
#include <stdlib.h>

#include "firmware/firmware.h"
#include "firmware/panel/panel.h"
#include "hal/uart.h"
#include "tests/support/boards.h"
#include "tests/support/device.h"

#define FRESH_BOX   "ok board=......... moves=1,2,5 beads=4,4,4"
#define ANNOUNCE_MS 1600
#define TURN_MS     520

static const struct tree_board *on_the_panel(void)
{
    return tree_find(cells_of(panel_play()->board), 'X');
}

static bool is_fresh(void)
{
    return memcmp(storage_learner(), &(ttt_learner){0}, sizeof(ttt_learner)) == 0;
}

static unsigned beads_for(const char *cells, unsigned cell)
{
    uint8_t beads[TTT_CELL_COUNT];
    ttt_count_beads(storage_learner(), board_of(cells), beads);
    return beads[cell];
}

struct game {
    const char *boxes[TTT_LEARNER_TURNS];
    unsigned moves[TTT_LEARNER_TURNS], beads[TTT_LEARNER_TURNS];
    char events[2000];
};

// The person plays well, or else in the first empty cell.
static void play(struct game *game, bool well)
{
    *game = (struct game){0};
    device_output();
    for (int turn = 0; !on_the_panel()->final; turn++) {
        const char *box = on_the_panel()->cells;
        uint8_t beads[TTT_CELL_COUNT];
        ttt_count_beads(storage_learner(), board_of(box), beads);
        while (on_the_panel()->cells == box)
            device_wait(1);
        if (turn < TTT_LEARNER_TURNS) {
            game->boxes[turn] = box;
            game->moves[turn] = ttt_cell_number(panel_play()->board.x ^ board_of(box).x) - 1U;
            game->beads[turn] = beads[game->moves[turn]];
        }
        unsigned cells = well ? on_the_panel()->best_moves : ttt_empty_cells(panel_play()->board);
        if (!on_the_panel()->final)
            device_press(ttt_first_cell((ttt_cells)cells), 50);
    }
    device_wait(30);
    snprintf(game->events, sizeof game->events, "%s", device_output());
}

TEST(each_game_rewards_its_moves_once_and_shows_that)
{
    static const struct {
        const char *event, *symbol, *reward;
        int beads;
    } endings[] = {
        {"! reward result=won beads=3\r\n", "X.X.X.X.X", "O...O...O", 3},
        {"! reward result=drawn beads=1\r\n", "XXX...XXX", "....O....", 1},
        {"! reward result=lost beads=-1\r\n", "OOOO.OOOO", "...OOO...", -1},
    };
    unsigned seen[3] = {0};
    device_power_on();
    device_send("watch on\nmode learn\n");
    for (int round = 0; round < 12; round++) {
        struct game game;
        play(&game, round % 2);
        size_t ending = strcspn("X.O", (char[]){on_the_panel()->winner, '\0'});
        seen[ending]++;
        assert_contains(game.events, endings[ending].event);

        device_wait(1800);
        assert_string_equal(lit_cells(), endings[ending].symbol);
        device_wait(1800);
        assert_string_equal(lit_cells(), endings[ending].reward);
        device_send("hold 7\nhold 8\nhold 9\n");
        device_reset();
        device_wait(5000);

        for (int turn = 0; turn < TTT_LEARNER_TURNS && game.boxes[turn]; turn++) {
            char event[100];
            snprintf(event, sizeof event, "! bead board=%s moves=", game.boxes[turn]);
            assert_contains(game.events, event);
            assert_int_equal(atoi(strstr(strstr(game.events, event), "drawn=") + 6),
                             game.moves[turn] + 1);
            int beads = (int)game.beads[turn] + endings[ending].beads;
            if (beads > 0) // or the box may have been refilled
                assert_int_equal(beads_for(game.boxes[turn], game.moves[turn]),
                                 beads < 15 ? beads : 15);
        }
        device_send("watch on\ntap 1\n");
    }
    assert_true(seen[0] && seen[1] && seen[2]);
    char score[100];
    snprintf(score, sizeof score, "ok mode=learn you=o won=%u drawn=%u lost=%u", seen[2], seen[1],
             seen[0]);
    assert_string_equal(device_ask("score"), score);
}

TEST(the_event_has_the_box_as_it_was_before_a_winning_move)
{
    unsigned wins = 0;
    for (uint16_t seed = 1; seed < 20; seed++) {
        device_power_on();
        device_send("watch on\n");
        *panel_random() = (ttt_random)(seed * 3000);
        panel_resume(&(struct play){board_of("XX.OO...."), MODE_LEARN, .match.chip_is_x = true});
        device_wait(TURN_MS);
        assert_contains(device_output(), "! bead board=XX.OO.... moves=3,6,7,8,9 beads=2,2,2,2,2 ");
        wins += on_the_panel()->final;
    }
    assert_true(wins > 0);
}

TEST(a_game_that_is_abandoned_teaches_nothing)
{
    static const char *const ways_out[] = {"hold 5", "mode learn", "mode duel", "panel XXXOO...."};
    for (size_t i = 0; i < COUNT_OF(ways_out); i++) {
        device_power_on();
        device_send("mode learn\n");
        device_wait(ANNOUNCE_MS + TURN_MS);
        device_send("tap 9\n");
        device_wait(TURN_MS);
        assert_int_equal(ttt_count(panel_play()->board.x), 2);
        device_ask("%s", ways_out[i]);
        device_wait(5000);
        assert_true(is_fresh());
        assert_int_equal(host.eeprom_writes, 0);
    }
}

TEST(a_game_that_goes_on_after_a_reset_rewards_its_earlier_moves)
{
    device_power_on();
    device_send("mode learn\n");
    device_wait(ANNOUNCE_MS + TURN_MS);
    device_send("tap 9\n");
    device_reset();
    device_wait(100);
    while (!on_the_panel()->final) {
        device_wait(ANNOUNCE_MS + TURN_MS);
        if (!on_the_panel()->final)
            device_ask("tap %d", ttt_cell_number((ttt_cells)on_the_panel()->best_moves));
    }
    assert_string_not_equal(device_ask("beads ........."), FRESH_BOX);
}

TEST(training_reports_its_progress_and_its_total)
{
    device_power_on();
    device_send("train 30 perfect\n");
    const char *output = device_output();
    unsigned drawn = 0;
    unsigned lost = 0;
    assert_contains(output, "# After 20 games: won=0 drawn=");
    assert_contains(output, "ok games=30 won=0 ");
    assert_int_equal(
        sscanf(strstr(output, "ok "), "ok games=30 won=0 drawn=%u lost=%u", &drawn, &lost), 2);
    assert_int_equal(drawn + lost, 30);
    assert_true(drawn > 0 && lost > 0);

    device_send("watch on\ntrain 41 RANDOM\nforget\n");
    output = device_output();
    assert_contains(output, "\n! train games=20 of=41 opponent=random won=");
    assert_contains(output, "\n! train games=40 of=41 opponent=random won=");
    assert_contains(output, "\n! train games=41 of=41 opponent=random won=");
    assert_contains(output, "\n! forget\r\nok\r\n");
    assert_true(is_fresh());
    assert_contains(device_ask("train 10000 random"), "ok games=10000 won=");
}

TEST(only_the_middle_row_held_through_a_reset_forgets)
{
    static const struct {
        uint16_t buttons;
        unsigned ms;
        bool forgets;
    } cases[] = {{0070, 500, true},  {0070, 5100, false}, {0050, 500, false},
                 {0030, 500, false}, {0777, 500, false},  {0071, 500, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        device_power_on();
        device_ask("train 5 perfect");
        device_press(0070, 3000);
        device_send("mode edit\n");
        assert_false(is_fresh());

        host.buttons = cases[i].buttons;
        device_reset();
        device_press(cases[i].buttons, cases[i].ms);
        assert_int_equal(panel_play()->mode == MODE_LEARN, cases[i].forgets);
        device_reset();
        assert_int_equal(is_fresh(), cases[i].forgets);
    }
}

TEST(its_fifth_move_draws_no_bead)
{
    device_power_on();
    device_send("watch on\n");
    panel_resume(&(struct play){board_of("XOXXOOOX."), MODE_LEARN, .match.chip_is_x = true});
    device_wait(TURN_MS);
    const char *output = device_output();
    assert_contains(output, "state=draw");
    assert_null(strstr(output, "! bead"));
}

TEST(a_short_game_does_not_reward_the_last_move_of_a_longer_one)
{
    device_power_on();
    panel_resume(&(struct play){board_of("XOXXOO..."), MODE_LEARN, .match.lesson.slots[3] = 1000});
    device_send("hold 5\n");
    assert_int_equal(panel_play()->match.lesson.slots[3], 0);
}

// Plays well, and stops in the very step that ends the game.
static void step_to_the_end(void)
{
    while (!on_the_panel()->final) {
        if (modes_is_chips_turn(panel_play()))
            firmware_step();
        else
            panel_tap(ttt_first_cell((ttt_cells)on_the_panel()->best_moves));
    }
}

static unsigned games_counted(void)
{
    const uint16_t *results = panel_play()->match.results;
    return (unsigned)results[OUTCOME_WON] + results[OUTCOME_DRAWN] + results[OUTCOME_LOST];
}

TEST(a_reward_is_stored_after_a_reset_if_the_score_counts_its_game)
{
    unsigned counted = 0;
    for (unsigned steps = 0; steps < 600; steps += 1 + steps / 4) {
        device_power_on();
        device_send(steps % 2 ? "train 30 careful\nmode learn\n" : "mode learn\n");
        ttt_learner before = *storage_learner();
        step_to_the_end();
        ttt_learner after = *storage_learner();
        assert_memory_not_equal(&before, &after, sizeof after);
        for (unsigned step = 0; step < steps; step++)
            firmware_step();
        for (unsigned resets = 0; resets < 3; resets++) {
            device_reset();
            device_wait(steps % 100);
        }
        device_wait(1000);
        bool counts = games_counted();
        counted += counts;
        device_cut_power();
        assert_memory_equal(storage_learner(), counts ? &after : &before, sizeof after);
    }
    assert_true(counted > 20);
}

TEST(a_kept_reward_never_undoes_what_came_after_it)
{
    static const char *const commands[] = {"forget", "train 200 careful"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        device_power_on();
        device_send("mode learn\n");
        step_to_the_end();
        device_ask("%s", commands[i]);
        ttt_learner after = *storage_learner();
        device_reset();
        assert_memory_equal(storage_learner(), &after, sizeof after);
    }
}

TEST(a_box_that_was_refilled_stays_so_through_a_reset)
{
    uint8_t eeprom[EEPROM_SIZE];
    memset(eeprom, EEPROM_ERASED, sizeof eeprom);
    memcpy(eeprom + 2, (uint8_t[]){0x4D, 0x01, 0xBB, 0xFF, 0xFB}, 5); // an empty first box
    device_power_on_with(eeprom, sizeof eeprom);
    device_send("mode learn\n");
    device_wait(ANNOUNCE_MS + TURN_MS);
    device_reset();
    step_to_the_end();
    unsigned beads = 0;
    for (unsigned cell = 0; cell < TTT_CELL_COUNT; cell++)
        beads += beads_for(".........", cell);
    assert_int_equal(beads, on_the_panel()->winner == 'O' ? 2 : 4);
}

static void interrupt_after_some_games(void)
{
    if (!is_fresh() && !uart_waiting()) {
        host_receive(3); // Ctrl-C
        host.on_millisecond = NULL;
    }
}

TEST(ctrl_c_stops_a_training_and_stores_what_it_taught)
{
    device_power_on();
    host.on_millisecond = interrupt_after_some_games;
    device_send("watch on\ntrain 10000 careful\n");
    const char *output = device_output();
    assert_contains(output, "ok games=");
    int games = atoi(strstr(output, "ok games=") + strlen("ok games="));
    assert_in_range(games, 1, 9999);
    char report[50];
    snprintf(report, sizeof report, "! train games=%d of=%d opponent=careful", games, games);
    assert_contains(output, report);

    ttt_learner taught = *storage_learner();
    device_cut_power();
    assert_false(is_fresh());
    assert_memory_equal(storage_learner(), &taught, sizeof taught);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_rewards_its_moves_once_and_shows_that),
        cmocka_unit_test(the_event_has_the_box_as_it_was_before_a_winning_move),
        cmocka_unit_test(a_game_that_is_abandoned_teaches_nothing),
        cmocka_unit_test(a_game_that_goes_on_after_a_reset_rewards_its_earlier_moves),
        cmocka_unit_test(training_reports_its_progress_and_its_total),
        cmocka_unit_test(only_the_middle_row_held_through_a_reset_forgets),
        cmocka_unit_test(its_fifth_move_draws_no_bead),
        cmocka_unit_test(a_short_game_does_not_reward_the_last_move_of_a_longer_one),
        cmocka_unit_test(a_reward_is_stored_after_a_reset_if_the_score_counts_its_game),
        cmocka_unit_test(a_kept_reward_never_undoes_what_came_after_it),
        cmocka_unit_test(a_box_that_was_refilled_stays_so_through_a_reset),
        cmocka_unit_test(ctrl_c_stops_a_training_and_stores_what_it_taught),
    };
    return cmocka_run_group_tests_name("learning on the device, on the host", tests, NULL, NULL);
}
