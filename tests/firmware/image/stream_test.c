// Boards sent back to back to the real image with no flow control, against the game tree.
#include <string.h>

#include "tests/support/game_tree.h"
#include "tests/support/rig.h"

#define WINDOW    SIM_MS(15) // five scans of the panel, and far shorter than any blink
#define TAP_EVERY 9          // windows

struct spelling {
    const char *pattern; // each # is a cell, and @ is a NUL
    const char *marks;   // X, O and empty; an empty cell may be nothing at all
    bool grid;
};

static const struct spelling plain_line = {"#########\n", "XO.", false};
static const struct spelling plain_grid = {"###\n###\n###\n", "XO.", true};

struct stream {
    sim_chip *chip;
    const struct spelling *spelt;
    int stride;
    int sent, answered; // indices of boards
    char reply[64];
    sim_light before, now; // the last two windows
    unsigned windows, even_leds;
};

static void send_board(struct stream *flow)
{
    const char *cell = tree_at(flow->sent, 'X')->cells;
    for (const char *next = flow->spelt->pattern; *next; next++) {
        const char *mark = next;
        if (*next == '#')
            mark = flow->spelt->marks + strcspn("XO.", (char[]){*cell++, '\0'});
        if (*mark)
            sim_send(flow->chip, *mark == '@' ? "" : mark, 1);
    }
    flow->sent += flow->stride;
}

static void check_replies(struct stream *flow)
{
    for (sim_byte byte; sim_receive(flow->chip, 0, &byte);) {
        size_t size = strlen(flow->reply);
        assert_true(size < sizeof flow->reply - 1 && flow->answered < TREE_BOARDS);
        flow->reply[size] = (char)byte.value;
        if (byte.value != '\n')
            continue;
        const struct tree_board *board = tree_at(flow->answered, 'X');
        const char *verdict = tree_verdict(board, flow->spelt->grid);
        size_t length = strlen(verdict);
        if (strncmp(flow->reply, verdict, length) != 0 || strcmp(flow->reply + length, "\r\n") != 0)
            fail_msg("board %d, %s, got %s", flow->answered, board->cells, flow->reply);
        memset(flow->reply, 0, sizeof flow->reply);
        flow->answered += flow->stride;
    }
}

// An LED that is lit in the windows on both sides was meant to be lit all through this one.
static void check_led(struct stream *flow, sim_led before, sim_led now, sim_led after)
{
    if (before.on && now.on && after.on) {
        rig_assert_even(now, flow->now.duration);
        flow->even_leds++;
    }
}

static void check_light(struct stream *flow)
{
    sim_light after = sim_take_light(flow->chip);
    for (int i = 0; i < SIM_CELLS; i++) {
        check_led(flow, flow->before.x[i], flow->now.x[i], after.x[i]);
        check_led(flow, flow->before.o[i], flow->now.o[i], after.o[i]);
    }
    flow->before = flow->now;
    flow->now = after;
}

// Down for four windows in every nine, on each cell in a scattered order.
static void tap(const struct stream *flow)
{
    int cell = (int)(flow->windows / TAP_EVERY * 4 % SIM_CELLS) + 1;
    sim_set_buttons(flow->chip, flow->windows % TAP_EVERY < 4 ? CELL(cell) : 0, RIG_BOUNCE);
}

// Sends every `stride`th board while the buttons are tapped, and then returns the reply to `panel`.
static const char *stream_boards(sim_chip *chip, const struct spelling *spelt, uint32_t baud,
                                 int stride)
{
    int first = stride / 2; // a sample leaves out the empty board, which some spellings can't write
    struct stream flow = {
        .chip = chip, .spelt = spelt, .stride = stride, .sent = first, .answered = first};
    rig_set_baud(chip, baud);
    sim_take_light(chip);
    for (unsigned late = 0; flow.answered < TREE_BOARDS; flow.windows++) {
        while (flow.sent < TREE_BOARDS && sim_unsent(chip) < baud / 100) // a tenth of a second's
            send_board(&flow);
        tap(&flow);
        rig_run(chip, WINDOW);
        check_replies(&flow);
        check_light(&flow);
        late += sim_unsent(chip) == 0;
        assert_in_range(late, 0, 2);
    }
    assert_true(flow.even_leds > flow.windows / 2);
    assert_int_equal(sim_overruns(chip), 0);
    assert_contains(rig_ask(chip, "info"), " lost=0 ");
    return rig_ask(chip, "panel");
}

static sim_chip *start_in(const char *mode)
{
    sim_chip *chip = rig_start();
    assert_contains(rig_ask_about(chip, "mode", mode), mode);
    return chip;
}

TEST(all_boards_as_lines_at_500000_baud_in_every_mode)
{
    static const char *const modes[] = {"edit", "duel", "easy", "perfect", "quiz"};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        sim_chip *chip = start_in(modes[i]);
        assert_contains(stream_boards(chip, &plain_line, 500000, 1), modes[i]);
        rig_finish(chip);
    }
}

TEST(all_boards_as_grids_at_500000_baud_and_no_tap_is_lost)
{
    sim_chip *chip = start_in("edit");
    rig_send(chip, "19683\n");
    // 4.72 s make 35 taps: four on each cell but one, and a cell's fourth tap makes it X again.
    assert_contains(stream_boards(chip, &plain_grid, 500000, 1), "board=XXXXX.XXX");
    rig_finish(chip);
}

TEST(plain_lines_and_grids_at_1000000_baud)
{
    static const struct spelling layouts[] = {
        {"#########\n", "XO.", false},      {"###\n###\n###\n", "XO.", true},
        {"#########\r\n", "XO.", false},    {"#########\r", "XO.", false},
        {"###\n###\n###\n\n", "XO.", true}, {"###\r\n###\r\n###\r\n\r\n", "XO.", true},
    };
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        sim_chip *chip = start_in("edit");
        stream_boards(chip, &layouts[i], 1000000, 5);
        rig_finish(chip);
    }
}

TEST(other_spellings_at_250000_baud)
{
    static const struct spelling spellings[] = {
        {"#########\n", "xo_", false},
        {"#########\n", "x0b", false},
        {"###\n###\n###\n", "x0_", true},
        {"###\n###\n###\n\n", "x0-", true},
        {"###/###/###\n", "XO.", false},
        {"# # #\n# # #\n# # #\n\n", "XO.", true},
        {"#,#,#,#,#,#,#,#,#\r\n", "xob", false},
        {"#;#;#;#;#;#;#;#;#\n", "XO", false},
        {"#\t#\t#\n#\t#\t#\n#\t#\t#\n", "XO-", true},
        {"[\"###\",\"###\",\"###\"]\n", "XO ", false},
        {"#@#@#@#@#@#@#@#@#@\r@\n@", "XO.", false},
        {"\033[200~#########\033[201~\n", "XO.", false},
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        sim_chip *chip = start_in("edit");
        stream_boards(chip, &spellings[i], 250000, 11);
        rig_finish(chip);
    }
}

TEST(double_spaced_grids_at_500000_baud)
{
    sim_chip *chip = start_in("edit");
    stream_boards(chip, &(struct spelling){"###\n\n###\n\n###\n\n", "XO.", true}, 500000, 11);
    rig_finish(chip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_boards_as_lines_at_500000_baud_in_every_mode),
        cmocka_unit_test(all_boards_as_grids_at_500000_baud_and_no_tap_is_lost),
        cmocka_unit_test(plain_lines_and_grids_at_1000000_baud),
        cmocka_unit_test(other_spellings_at_250000_baud),
        cmocka_unit_test(double_spaced_grids_at_500000_baud),
    };
    return cmocka_run_group_tests_name("streams of boards, in simavr", tests, NULL, NULL);
}
