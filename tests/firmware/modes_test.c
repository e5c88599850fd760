// Games against the chip, and the quiz.
#include <stdio.h>

#include "firmware/panel/panel.h"
#include "tests/support/boards.h"
#include "tests/support/device.h"

static const struct tree_board *truth_of(const struct play *play)
{
    return tree_find(cells_of(play->board), 'X');
}

// Every move that the chip makes here for some seed.
static unsigned chips_moves(const struct play *play)
{
    unsigned moves = 0;
    for (unsigned seed = 1; seed < 40; seed++) {
        struct play copy = *play;
        copy.random = (ttt_random)(seed * 1657);
        struct turn turn = {0};
        ttt_cells move = 0;
        while (!move)
            move = game_think(&turn, &copy, mode_opponent(play->mode), 30);
        assert_int_equal(move, ttt_first_cell(move & ttt_empty_cells(play->board)));
        moves |= move;
    }
    return moves;
}

// Tries every move of the person's against every move of the chip's.
static bool person_can_win(struct play play, bool seen[512][512])
{
    const struct tree_board *truth = truth_of(&play);
    if (truth->final)
        return truth->winner == (play.match.chip_is_x ? 'O' : 'X');
    if (seen[play.board.x][play.board.o])
        return false;
    seen[play.board.x][play.board.o] = true;

    unsigned moves = modes_is_chips_turn(&play) ? chips_moves(&play) : ttt_empty_cells(play.board);
    TTT_EACH_CELL (cell) {
        struct play next = play;
        if ((moves & cell) && game_move(&next, cell).kind && person_can_win(next, seen))
            return true;
    }
    return false;
}

static bool can_be_beaten(enum mode mode, bool chip_is_x)
{
    static bool seen[512][512];
    memset(seen, 0, sizeof seen);
    return person_can_win((struct play){.mode = mode, .match.chip_is_x = chip_is_x}, seen);
}

TEST(perfect_never_loses_and_easy_can_on_either_side)
{
    assert_false(can_be_beaten(MODE_PERFECT, false));
    assert_false(can_be_beaten(MODE_PERFECT, true));
    assert_true(can_be_beaten(MODE_EASY, false));
    assert_true(can_be_beaten(MODE_EASY, true));
}

TEST(perfect_varies_its_play_and_easy_takes_a_win)
{
    assert_int_equal(chips_moves(&(struct play){.mode = MODE_PERFECT, .match.chip_is_x = true}),
                     0777);
    assert_int_equal(
        chips_moves(&(struct play){board_of("XX.OO...."), MODE_EASY, .match.chip_is_x = true}),
        CELL(3));
}

static int marks(void)
{
    return ttt_count(panel_play()->board.x | panel_play()->board.o);
}

TEST(the_chip_waits_refuses_taps_meanwhile_and_swaps_sides)
{
    device_power_on();
    device_send("mode perfect\ntap 5\ntap 1\n");
    device_wait(300);
    assert_string_equal(cells_of(panel_play()->board), "....X....");
    device_wait(450);
    assert_int_equal(marks(), 2);

    device_send("hold 5\n");
    device_wait(750);
    assert_int_equal(marks(), 1);
    device_send("hold 4\n");
    device_wait(750);
    assert_int_equal(marks(), 0); // a new mode starts with the person
}

TEST(a_tap_after_a_duel_starts_the_next)
{
    device_power_on();
    device_send("hold 2\ntap 1\ntap 4\ntap 2\ntap 5\n");
    device_output();
    device_send("tap 3\ntap 9\ntap 9\nhold 1\nhold 6\n");
    assert_string_equal(device_replies(), "ok board=XXXOO.... state=x-won mode=duel|"
                                          "ok board=......... state=x-to-move mode=duel|"
                                          "ok board=........X state=o-to-move mode=duel|"
                                          "ok board=........X state=o-to-move mode=edit|"
                                          "ok board=......... state=x-to-move mode=perfect");
}

// A quiz and a match share their bytes.
TEST(a_quiz_leaves_nothing_in_the_next_mode)
{
    static const char *const ways_out[] = {"mode edit", "panel X........", "mode duel",
                                           "mode test"};
    static const uint16_t no_results[OUTCOME_COUNT];
    for (size_t i = 0; i < COUNT_OF(ways_out); i++) {
        device_power_on();
        device_send("mode quiz 42\ntap 1\ntap 1\n");
        device_ask("%s", ways_out[i]);
        assert_memory_equal(panel_play()->match.results, no_results, sizeof no_results);
        device_send("mode edit\n");
        assert_string_equal(device_ask("hold 5"), "ok board=......... state=x-to-move mode=edit");
    }
}

static int right_answer(const struct tree_board *truth)
{
    return 1 + truth->reachable + truth->final;
}

TEST(the_quiz_is_even_and_rich_in_traps)
{
    int answers[4] = {0};
    int double_wins = 0;
    int late_moves = 0;
    struct play play = {0};
    for (unsigned seed = 1; seed <= UINT16_MAX; seed++) {
        modes_enter(&play, MODE_QUIZ, (uint16_t)seed);
        const struct tree_board *truth = truth_of(&play);
        answers[right_answer(truth)]++;
        double_wins += truth->final && __builtin_popcount(truth->deciding) > 3;
        late_moves += strstr(truth->state, "-after-") != NULL;
    }
    for (int answer = 1; answer <= 3; answer++)
        assert_in_range(answers[answer], 20000, 23700);
    // By chance they would be 73 and 1,372.
    assert_in_range(double_wins, 6000, 12000);
    assert_in_range(late_moves, 8000, 14000);
}

// A class may mix releases, so these never change.
TEST(a_seed_gives_the_same_questions_however_they_are_taken)
{
    const char *questions[] = {"......XXO", "OXXXOOXXO", "XXXO.OOOX", "X.O..OOOX"};
    for (unsigned pause = 0; pause <= 300; pause += 100) {
        device_power_on();
        device_send("example\nmode quiz 42\n");
        for (size_t i = 0; i < COUNT_OF(questions); i++) {
            assert_string_equal(cells_of(panel_play()->board), questions[i]);
            device_wait(pause);
            if (pause == 100)
                device_reset();
            device_send("tap 1\ntap 1\n");
        }
    }
}

TEST(the_quiz_hides_its_answer_and_keeps_the_score)
{
    device_power_on();
    device_send("XXXOO....\nhold 3\n");
    for (int asked = 1; asked <= 6; asked++) {
        const struct tree_board *truth = truth_of(panel_play());
        device_send("hold 7\nhold 8\nhold 9\ntap 4\n");
        device_wait(3000);
        assert_string_equal(lit_cells(), truth->cells);
        assert_int_equal(host.lamps, 0);
        device_output();
        device_send("check\n");
        assert_null(strstr(device_output(), truth->cells));

        bool right = asked % 2;
        device_press(CELL(right ? right_answer(truth) : right_answer(truth) % 3 + 1), 50);
        assert_string_equal(lit_cells(), right ? "OOOO.OOOO" : "X.X.X.X.X");
        assert_int_equal(host.lamps, CELL(right_answer(truth)));

        char reply[200];
        snprintf(reply, sizeof reply, "ok board=%s state=%s mode=quiz asked=%d score=%d",
                 truth->cells, truth->state, asked, (asked + 1) / 2);
        device_send("panel\n");
        assert_string_equal(device_replies(), reply);
        device_send("check\ntap 9\n");
        assert_contains(device_output(), truth->state);
    }
    device_send("hold 5\n");
    assert_contains(device_output(), "state=hidden mode=quiz asked=1 score=0");
}

TEST(every_ninth_answer_shows_that_rounds_score)
{
    static const char *const tallies[] = {"XXXX.....", ".........", "XXXXXXXXX"};
    device_power_on();
    device_send("leds single\nmode quiz 7\n");
    for (size_t round = 0; round < COUNT_OF(tallies); round++) {
        for (int question = 0; question < 9; question++) {
            int answer = right_answer(truth_of(panel_play()));
            device_ask("tap %d", tallies[round][question] == 'X' ? answer : answer % 3 + 1);
            device_wait(2000);
            assert_int_equal(animation_playing() == ANIMATION_TALLY, question == 8);
            if (question == 8)
                assert_string_equal(lit_cells(), tallies[round]);
            device_send("tap 9\n");
        }
    }
    assert_string_equal(device_ask("score"), "ok mode=quiz seed=7 asked=28 score=13 round=0");
}

TEST(the_leds_show_who_won_against_the_chip_and_the_score_counts_it)
{
    static const struct {
        const char *board, *tap, *symbol, *score;
        bool chip_is_x;
    } endings[] = {
        {"XX.OO....", "tap 3", "XXXX.XXXX", "you=x won=2 drawn=2 lost=3", false},
        {"XX.OO...X", "tap 6", "XXXX.XXXX", "you=o won=2 drawn=2 lost=3", true},
        {"XOXXOOOX.", "tap 9", "XXX...XXX", "you=x won=1 drawn=3 lost=3", false},
        {"XX.OO....", "", "X.X.X.X.X", "you=o won=1 drawn=2 lost=4", true},
        {"XX.OO...X", "", "X.X.X.X.X", "you=x won=1 drawn=2 lost=4", false},
    };
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        device_power_on();
        device_send("leds single\n");
        panel_resume(&(struct play){board_of(endings[i].board), MODE_EASY,
                                    .match = {{1, 2, 3}, endings[i].chip_is_x}});
        device_ask("%s", endings[i].tap);
        device_wait(2000);
        assert_string_equal(lit_cells(), endings[i].symbol);
        assert_contains(device_ask("score"), endings[i].score);
        device_wait(1200);
        assert_int_equal(animation_playing(), ANIMATION_CHANGE); // only the learner has a reward
    }
    assert_string_equal(device_ask("mode duel\nscore"),
                        "ok board=......... state=x-to-move mode=duel|ok mode=duel");
}

TEST(a_press_within_a_second_of_a_games_end_leaves_the_result)
{
    static const struct {
        unsigned after_ms, down_ms;
        int marks;
    } presses[] = {{0, 50, 5}, {900, 50, 5}, {950, 500, 5}, {1020, 50, 0}};
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        device_power_on();
        device_wait(100);
        device_send("mode duel\ntap 1\ntap 4\ntap 2\ntap 5\ntap 3\n");
        device_wait(presses[i].after_ms);
        device_press(CELL(9), presses[i].down_ms);
        assert_int_equal(marks(), presses[i].marks);
        device_wait(1000);
        device_press(CELL(9), 50);
        assert_int_equal(marks(), presses[i].marks ? 0 : 1);
    }

    device_send("panel XXXOO....\n"); // no game has ended
    device_press(CELL(9), 50);
    assert_int_equal(marks(), 6);
}

TEST(a_finished_game_that_is_resumed_teaches_nothing_again)
{
    device_power_on();
    panel_resume(&(struct play){board_of("XXXOO...."), MODE_LEARN, .match.lesson.slots = {1}});
    assert_contains(device_ask("beads ........."), "beads=4,4,4");
}

TEST(a_second_tap_within_a_second_of_an_answer_leaves_the_result)
{
    static const struct {
        unsigned after_ms, asked;
    } taps[] = {{0, 1}, {900, 1}, {1020, 2}};
    for (size_t i = 0; i < COUNT_OF(taps); i++) {
        device_power_on();
        device_wait(100);
        device_send("mode quiz 42\n");
        device_press(CELL(1), 50);
        device_wait(taps[i].after_ms);
        device_press(CELL(1), 50);
        assert_int_equal(panel_play()->quiz.asked, taps[i].asked);
    }

    device_wait(600);
    device_press(CELL(1) | CELL(2), 50); // a finger on two answers
    assert_int_equal(panel_play()->quiz.asked, 2);
    assert_false(panel_play()->asking);
}

// Answers the first question, and waits until a tap brings the next.
static void answer_a_question(void)
{
    device_power_on();
    device_send("mode quiz 42\ntap 2\n");
    device_wait(1100);
}

TEST(a_double_tap_for_the_next_question_does_not_answer_it)
{
    static const struct {
        unsigned after_ms;
        bool asking;
    } taps[] = {{0, true}, {400, true}, {520, false}};
    for (size_t i = 0; i < COUNT_OF(taps); i++) {
        answer_a_question();
        device_press(CELL(1), 50);
        device_wait(taps[i].after_ms);
        device_press(CELL(1), 50);
        assert_int_equal(panel_play()->quiz.asked, 2);
        assert_int_equal(panel_play()->asking, taps[i].asking);
    }

    answer_a_question();
    device_press(CELL(1) | CELL(2), 50); // nor does a finger on two buttons
    assert_int_equal(panel_play()->quiz.asked, 2);
    assert_true(panel_play()->asking);

    device_wait(600);
    device_press(CELL(4), 50); // a miss can be mended at once
    device_press(CELL(1), 50);
    assert_false(panel_play()->asking);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_never_loses_and_easy_can_on_either_side),
        cmocka_unit_test(perfect_varies_its_play_and_easy_takes_a_win),
        cmocka_unit_test(the_chip_waits_refuses_taps_meanwhile_and_swaps_sides),
        cmocka_unit_test(a_tap_after_a_duel_starts_the_next),
        cmocka_unit_test(a_quiz_leaves_nothing_in_the_next_mode),
        cmocka_unit_test(the_quiz_is_even_and_rich_in_traps),
        cmocka_unit_test(a_seed_gives_the_same_questions_however_they_are_taken),
        cmocka_unit_test(the_quiz_hides_its_answer_and_keeps_the_score),
        cmocka_unit_test(every_ninth_answer_shows_that_rounds_score),
        cmocka_unit_test(the_leds_show_who_won_against_the_chip_and_the_score_counts_it),
        cmocka_unit_test(a_press_within_a_second_of_a_games_end_leaves_the_result),
        cmocka_unit_test(a_finished_game_that_is_resumed_teaches_nothing_again),
        cmocka_unit_test(a_second_tap_within_a_second_of_an_answer_leaves_the_result),
        cmocka_unit_test(a_double_tap_for_the_next_question_does_not_answer_it),
    };
    return cmocka_run_group_tests_name("games and the quiz, on the host", tests, NULL, NULL);
}
