// Whatever the cable does, the client prints no wrong line.
#include <stdio.h>

#include "tests/pc/cable/cable.h"
#include "tests/support/cmocka.h"
#include "tests/support/game_tree.h"

#define BOARDS 2000

// A script with its replies, and the requests in it that may go out only once.
struct exchange {
    const char *script, *replies, *once[2];
};

// It depends on a setting and on the board last seen, so damage to either would show.
static const struct exchange questions = {
    "XXXOO....\nXO.......\nfirst o\nOOOXX....\ncheck\nXXXOO...\nXXXOO....\nfix OX.......\n",
    "valid\ninvalid\nok first=o\nvalid\nok board=OOOXX.... reachable=yes final=yes state=o-won\n"
    "error length 8 cells, expected 9; write . for an empty cell\ninvalid\n"
    "ok board=OX....... edits=0 fixed=OX.......\n",
    {NULL},
};

static const struct exchange taps = {
    "XXXOO....\ntap 5\ntap 1\ncheck\n",
    "valid\nok board=....X.... state=o-to-move mode=edit\n"
    "ok board=X...X.... state=too-many-x mode=edit\n"
    "ok board=X...X.... reachable=no final=no state=too-many-x\n",
    {"tap 5\n", "tap 1\n"},
};

static unsigned count(const char *text, const char *part)
{
    unsigned found = 0;
    for (; (text = strstr(text, part)); text++)
        found++;
    return found;
}

static void assert_names_last_confirmed(const struct run *run, const char *script)
{
    char expected[128] = "no line was";
    for (unsigned lines = count(run->output, "\n"); lines--; script = strchr(script, '\n') + 1)
        snprintf(expected, sizeof expected, "last argument confirmed was %.*s\n",
                 (int)strcspn(script, "\n"), script);
    assert_contains(run->errors, expected);
}

// Returns whether the client got to the end.
static bool check(struct cable cable, const struct exchange *exchange)
{
    const struct run *run = cable_run(cable, exchange->script);
    bool stopped = run->status == STATUS_TROUBLE;
    if (strncmp(run->output, exchange->replies, strlen(run->output) + !stopped) != 0)
        fail_msg("direction %d, harm %d, offset %zu, seed %u printed:\n%.600s",
                 cable.fault.direction, cable.fault.harm, cable.fault.offset, cable.seed,
                 run->output);
    for (size_t i = 0; i < COUNT_OF(exchange->once) && exchange->once[i]; i++)
        assert_in_range(count(run->sent, exchange->once[i]), !stopped, 1);
    if (stopped)
        assert_names_last_confirmed(run, exchange->script);
    else
        assert_int_equal(run->status, strstr(exchange->replies, "error") != NULL);
    assert_null(strstr(run->errors, "lacks the command"));
    return !stopped;
}

// From the banner to the last goodbye. Returns how many runs stopped early.
static unsigned harm_every_offset(const struct exchange *exchange, size_t length)
{
    const struct run *sound = cable_run((struct cable){0}, exchange->script);
    const size_t sizes[] = {sound->bytes[TO_BOARD], sound->bytes[FROM_BOARD]};
    unsigned stops = 0;
    for (enum direction direction = 0; direction < DIRECTIONS; direction++)
        for (enum harm harm = 0; harm < HARMS; harm++)
            for (size_t offset = 0; offset < sizes[direction]; offset++)
                stops += !check(
                    (struct cable){{direction, harm, offset, length}, .seed = (uint32_t)offset},
                    exchange);
    return stops;
}

TEST(questions_get_through_one_harmed_byte_or_ten_at_any_offset)
{
    assert_int_equal(harm_every_offset(&questions, 1), 0);
    assert_int_equal(harm_every_offset(&questions, 10), 0);
}

TEST(a_command_that_changes_something_is_never_sent_twice)
{
    assert_true(harm_every_offset(&taps, 1) > 0);

    static const char *const changes[] = {
        "hold 5",           "panel X........", "mode quiz", "leds single",
        "forget",           "train 1 random",  "example",   "baud 9600",
        "mode\302\240quiz", // with a no-break space
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        const struct run *run = cable_run((struct cable){0}, changes[i]);
        size_t offset = (size_t)(strstr(run->sent, changes[i]) - run->sent);
        run = cable_run((struct cable){.fault = {TO_BOARD, HARM_DROP, offset, 1}}, changes[i]);
        assert_int_equal(run->status, STATUS_TROUBLE);
        assert_int_equal(count(run->sent, changes[i]), 1);
        assert_contains(run->errors, "not sent again");
    }
}

// A doubled cell mends the first line, and the chip then has a board that nobody sent.
TEST(the_board_last_seen_is_never_one_that_damage_made)
{
    static const struct exchange mistyped = {
        "XXXOO...\ncheck\n",
        "error length 8 cells, expected 9; write . for an empty cell\n"
        "ok board=......... reachable=yes final=no state=x-to-move\n",
        {NULL},
    };
    assert_true(harm_every_offset(&mistyped, 1) > 0);
}

// The second try would get the right reply, and hide what the first had done.
TEST(a_line_that_damage_turns_into_a_change_is_not_passed_over)
{
    static const struct {
        const char *script, *line;
        enum harm harm;
        size_t from, length;
    } cases[] = {
        {"train 20 random\nhelp forget\nbeads .........\n", "help forget", HARM_DROP, 0, 5},
        {"XXXOO....\nhelp example\ncheck\n", "help example", HARM_DROP, 0, 5},
        {"XXXOO....\nttap 5\npanel\n", "ttap 5", HARM_DROP, 0, 1},
        {"now tap 5\npanel\n", "now tap 5", HARM_MISLEAD, 3, 1}, // the space ends the line
        {"check, then forget\n", "check, then forget", HARM_DROP, 0, 12},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct run *run = cable_run((struct cable){0}, cases[i].script);
        size_t offset = (size_t)(strstr(run->sent, cases[i].line) - run->sent);
        struct fault fault = {TO_BOARD, cases[i].harm, offset + cases[i].from, cases[i].length};
        run = cable_run((struct cable){.fault = fault}, cases[i].script);
        assert_int_equal(run->status, STATUS_TROUBLE);
        assert_int_equal(count(run->sent, cases[i].line), 1);
        assert_contains(run->errors, cases[i].line);
        assert_names_last_confirmed(run, cases[i].script);
    }
}

TEST(a_ctrl_z_in_an_argument_is_no_damage)
{
    const struct run *run = cable_run((struct cable){0}, "first\032\n");
    assert_string_equal(run->output, "ok first=x\n");
    assert_string_equal(run->errors, "");
}

static struct exchange many_boards(void)
{
    static char script[BOARDS * sizeof "XXXOO...." + 1];
    static char replies[BOARDS * sizeof "invalid" + 1];
    char *line = script;
    char *reply = replies;
    for (int i = 0; i < BOARDS; i++) {
        const struct tree_board *board = tree_at(i * 7919 % TREE_BOARDS, 'X');
        line += sprintf(line, "%s\n", board->cells);
        reply += sprintf(reply, "%s\n", tree_verdict(board, false));
    }
    return (struct exchange){script, replies, {NULL}};
}

// Ten bytes are one board, so every later reply fits a request, but the wrong one.
TEST(a_whole_board_that_is_lost_shifts_no_verdict)
{
    const struct exchange boards = many_boards();
    const char *sent = cable_run((struct cable){0}, boards.script)->sent;
    size_t first = (size_t)(strstr(sent, ".........\n") - sent);
    for (size_t offset = first; offset < first + 9000; offset += 500)
        assert_true(check((struct cable){.fault = {TO_BOARD, HARM_DROP, offset, 10}}, &boards));
}

TEST(a_noisy_cable_is_mended_and_a_hopeless_one_is_given_up)
{
    const struct exchange boards = many_boards();
    for (uint32_t seed = 1; seed <= 10; seed++) {
        assert_true(check((struct cable){.noise = 3000, .seed = seed}, &boards));
        assert_false(check((struct cable){{.offset = 12000}, .noise = 20, .seed = seed}, &boards));
    }
    for (uint32_t seed = 1; seed <= 300; seed++) {
        check((struct cable){.noise = 200, .seed = seed}, &questions);
        check((struct cable){.noise = 200, .seed = seed}, &taps);
    }
}

TEST(a_board_that_answers_late_shifts_no_reply)
{
    for (unsigned kind = 0; kind < 2; kind++) {
        for (uint32_t ms = 0; ms <= 7000; ms += 250) {
            struct cable cable = {.stall_ms = ms, .no_banner = kind};
            const struct run *run = cable_run(cable, questions.script);
            if (strcmp(run->output, questions.replies) != 0)
                fail_msg("kind %u, after %u ms: %s%s", kind, ms, run->output, run->errors);
        }
    }
}

TEST(a_board_without_crc_is_refused)
{
    const struct run *run = cable_run((struct cable){.without_crc = true}, "tap 5\nXXXOO....\n");
    assert_int_equal(run->status, STATUS_TROUBLE);
    assert_string_equal(run->output, "");
    assert_null(strstr(run->sent, "tap"));
    assert_contains(run->errors, "can't confirm its replies; flash it");
}

TEST(an_interrupt_at_any_moment_leaves_the_first_baud_rate)
{
    static const struct exchange slowly = {
        "baud 9600\nXXXOO....\nXO.......\nfirst\n",
        "ok baud=9600\nvalid\ninvalid\nok first=x\n",
        {"baud 9600\n"},
    };
    size_t size = cable_run((struct cable){0}, slowly.script)->bytes[FROM_BOARD];
    unsigned stops = 0;
    for (size_t at = 1; at < size; at++) {
        const struct cable cable = {.interrupt_at = at};
        stops += !check(cable, &slowly);
        const struct run *run = cable_run(cable, slowly.script);
        assert_null(strstr(run->errors, "damaged"));
        if (strstr(run->sent, "baud 9600"))
            assert_contains(strstr(run->sent, "baud 9600"), "crc off\nbaud 115200\n");
    }
    assert_true(stops > size / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(questions_get_through_one_harmed_byte_or_ten_at_any_offset),
        cmocka_unit_test(a_command_that_changes_something_is_never_sent_twice),
        cmocka_unit_test(the_board_last_seen_is_never_one_that_damage_made),
        cmocka_unit_test(a_line_that_damage_turns_into_a_change_is_not_passed_over),
        cmocka_unit_test(a_ctrl_z_in_an_argument_is_no_damage),
        cmocka_unit_test(a_whole_board_that_is_lost_shifts_no_verdict),
        cmocka_unit_test(a_noisy_cable_is_mended_and_a_hopeless_one_is_given_up),
        cmocka_unit_test(a_board_that_answers_late_shifts_no_reply),
        cmocka_unit_test(a_board_without_crc_is_refused),
        cmocka_unit_test(an_interrupt_at_any_moment_leaves_the_first_baud_rate),
    };
    return cmocka_run_group_tests_name("a faulty cable", tests, NULL, NULL);
}
