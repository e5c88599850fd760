// Seeded searches for what the examples miss. SEED chooses other samples, and SCALE more of them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/firmware/faults/listen.h"
#include "tests/firmware/faults/spelling.h"
#include "tests/support/device.h"
#include "tests/support/game_tree.h"
#include "tests/support/replies.h"

#define BOARDS_IN_A_FILE 6

static struct script script;
static const struct tree_board *sent[BOARDS_IN_A_FILE];

static unsigned setting(const char *name)
{
    const char *text = getenv(name);
    return text && *text ? (unsigned)strtoul(text, NULL, 10) : 1;
}

static unsigned samples(unsigned usual)
{
    chance_seed(setting("SEED"));
    assert_true(setting("SCALE") > 0);
    return usual * setting("SCALE");
}

static void require(bool holds, const char *found, const char *wanted)
{
    if (!holds) {
        script_print(&script);
        fail_msg("that gave\n%s\nand not\n%s", found, wanted);
    }
}

// Half are reachable, or nearly every verdict would be the same.
static const struct tree_board *any_board(void)
{
    bool reachable = chance(2);
    const struct tree_board *board = NULL;
    do {
        board = tree_at((int)chance(TREE_BOARDS), 'X');
    } while (board->reachable != reachable);
    return board;
}

static void write_board(struct style style, const struct tree_board *board, bool as_grid)
{
    (as_grid ? spell_grid : spell_line)(&script, style, board->cells);
}

// ---- Spellings ----

static void assert_clean(const struct tree_board *board, bool as_grid,
                         const char *(*play)(const struct script *))
{
    script.count = 0;
    write_board(spell_style(), board, as_grid);
    script_write(&script, "check\n");
    if (chance(8) == 0)
        spell_as_utf16(&script);

    char wanted[64];
    snprintf(wanted, sizeof wanted, "%s|ok board=%s ", tree_verdict(board, as_grid), board->cells);
    const char *found = replies_in(play(&script));
    require(!strncmp(found, wanted, strlen(wanted)) && occurrences(found, "|") == 1, found, wanted);
}

// Without a new start for each, so that a line can also be spoiled by the one before.
static const char *go_on_on_host(const struct script *steps)
{
    for (size_t i = 0; i < steps->count; i++)
        script_step_on_host(steps->steps[i]);
    return device_output();
}

TEST(every_board_in_some_spelling_gets_the_clean_verdict)
{
    device_power_on();
    for (unsigned i = samples(TREE_BOARDS); i--;)
        assert_clean(tree_at((int)(i % TREE_BOARDS), 'X'), chance(2), go_on_on_host);
}

TEST(so_does_a_sample_on_the_chip)
{
    for (unsigned i = samples(60); i--;)
        assert_clean(any_board(), chance(2), script_on_chip);
}

// ---- Damage ----

// A run of bytes becomes one damaged byte, which is how every kind of loss looks to the reader.
static void damage_somewhere(void)
{
    size_t from = chance((unsigned)script.count);
    size_t lost = chance(2) ? 0 : chance(40);
    lost = lost < script.count - from ? lost : script.count - from - 1;
    struct step *at = &script.steps[from];
    *at = (struct step){STEP_DAMAGE, 0};
    script.count -= lost;
    memmove(at + 1, at + 1 + lost, (script.count - from - 1) * sizeof *at);
}

static void mistype_somewhere(void)
{
    struct step *step = &script.steps[chance((unsigned)script.count)];
    if (step->value != '\r' && step->value != '\n')
        step->value = 'Z';
}

// Asks which board each verdict was for. Right after a verdict, a command disturbs nothing.
static void assert_only_boards_that_were_sent(bool as_grids)
{
    unsigned next = 0;
    device_power_on();
    for (size_t i = 0; i < script.count; i++) {
        script_step_on_host(script.steps[i]);
        char verdict[32];
        snprintf(verdict, sizeof verdict, "%s", device_replies());
        if (!*verdict || (!strncmp(verdict, "error ", 6) && !strchr(verdict, '|')))
            continue;

        device_send(script.steps[i].value == '\r' ? "check\r" : "check\n");
        const char *check = device_replies();
        while (next < BOARDS_IN_A_FILE && !strstr(check, sent[next]->cells))
            next++;
        require(next < BOARDS_IN_A_FILE, check, "one of the boards, in order");
        const char *wanted = tree_verdict(sent[next++], as_grids);
        require(!strcmp(verdict, wanted), verdict, wanted);
    }
}

// Returns whether it is a file of grids.
static bool write_damaged_file(void)
{
    struct style style = spell_style();
    bool as_grids = chance(4);
    script.count = 0;
    for (unsigned k = 0; k < BOARDS_IN_A_FILE; k++)
        write_board(style, sent[k] = any_board(), as_grids);

    // In other spellings, a wrong key can turn noise into cells: that is another board.
    if (style.plain && chance(2))
        mistype_somewhere();
    for (unsigned times = chance(4); times--;)
        damage_somewhere();
    return as_grids;
}

TEST(damage_never_gets_a_verdict_for_a_board_that_was_not_sent)
{
    for (unsigned i = samples(3000); i--;)
        assert_only_boards_that_were_sent(write_damaged_file());
}

// Plain lines that are waiting whole take a path of their own through the firmware.
TEST(a_backlog_changes_no_reply)
{
    for (unsigned i = samples(600); i--;) {
        write_damaged_file();
        script_write(&script, "\ncheck\n");
        char byte_by_byte[512];
        snprintf(byte_by_byte, sizeof byte_by_byte, "%s", replies_in(script_on_host(&script)));
        const char *in_bursts = replies_in(script_on_host_in_bursts(&script));
        require(!strcmp(in_bursts, byte_by_byte), in_bursts, byte_by_byte);
    }
}

// ---- The host and the chip ----

// The chip's own moves and `info` are left out, since they depend on time and on RAM.
static void write_any_request(void)
{
    unsigned kind = chance(8);
    if (kind < 2) {
        spell_cells(&script, any_board()->cells, kind ? 9 : 3);
    } else if (kind < 5) {
        script_write(&script, ANY_OF("check ", "WHY ", "path\t", "fix ", "best ", "panel "));
        spell_cells(&script, any_board()->cells, 9);
    } else if (kind < 7) {
        script_write(&script,
                     ANY_OF("first o", "first any", "first x", "example", "example both-won", "why",
                            "mode quiz 7", "mode quiz 65535", "mode duel", "tap 1", "tap 2",
                            "tap 9", "hold 5", "hold 7", "hold 9", "watch on", "console on",
                            "console off", "leds single", "help mode", "12", "end", "\x1b[A"));
    } else {
        for (unsigned count = chance(12); count--;)
            script_add(&script, (struct step){STEP_BYTE, (uint16_t)(14 + chance(242))});
    }
}

TEST(the_host_and_the_chip_give_the_same_bytes)
{
    for (unsigned i = samples(20); i--;) {
        script.count = 0;
        for (unsigned line = 0; line < 30; line++) {
            write_any_request();
            script_write(&script, chance(20) ? "" : "\\!");
            // Far from each of the device's timers, so that both sides of one can't be taken.
            script_write(&script, ANY_OF("\n\\{300}", "\r\\{300}", "\r\n\\{300}"));
        }
        const char *on_chip = script_on_chip(&script);
        const char *on_host = script_on_host(&script);
        size_t same = 0;
        while (on_chip[same] && on_chip[same] == on_host[same])
            same++;
        require(on_chip[same] == on_host[same], on_chip + same, on_host + same);
        assert_true(occurrences(on_chip, "ok ") > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_in_some_spelling_gets_the_clean_verdict),
        cmocka_unit_test(so_does_a_sample_on_the_chip),
        cmocka_unit_test(damage_never_gets_a_verdict_for_a_board_that_was_not_sent),
        cmocka_unit_test(a_backlog_changes_no_reply),
        cmocka_unit_test(the_host_and_the_chip_give_the_same_bytes),
    };
    return cmocka_run_group_tests_name("seeded properties", tests, NULL, NULL);
}
