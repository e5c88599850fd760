// Framing errors, overruns and a full buffer in simavr, at every position of a line and of a grid.
#include <stdio.h>
#include <string.h>

#include "tests/firmware/faults/files.h"
#include "tests/firmware/faults/listen.h"
#include "tests/support/replies.h"

// The damage starts in the middle one of three boards, or in the last, where nothing follows it.
#define BOARDS 3

static char text[256];
static size_t text_size;

static void write_text(const struct file *file)
{
    text_size =
        (size_t)snprintf(text, sizeof text, "%s%s%s", file->board, file->board, file->board);
}

// How many boards lie wholly before `from` or from `to` on, with the line end that completes them.
static unsigned boards_outside(const struct file *file, size_t from, size_t to)
{
    size_t size = strlen(file->board);
    size_t through_line_end = (size_t)(strrchr(file->board, 'X') - file->board) + 2;
    unsigned count = 0;
    for (size_t start = 0; start < text_size; start += size)
        count += start + through_line_end <= from || start >= to;
    return count;
}

// The bytes from `from` up to `to` never arrived whole.
static void assert_refused(sim_chip *chip, const struct file *file, size_t from, size_t to)
{
    const char *output = listen_until_quiet(chip);
    const char *error = strstr(output, "error damaged");
    unsigned verdicts = verdicts_in(output);
    unsigned right = occurrences(output, file->verdict) - occurrences(output, "invalid");
    bool in_its_place =
        error && verdicts - verdicts_in(error) == boards_outside(file, from, text_size);
    if (!in_its_place || right != verdicts || verdicts > boards_outside(file, from, to))
        fail_msg("%s, without bytes %zu to %zu: %s", file->name, from, to - 1, replies_in(output));
}

// Since the last call. As a command, it also ends a grid that is left open.
static unsigned long newly_lost(sim_chip *chip)
{
    static unsigned long total;
    unsigned long before = total;
    total = info_field(chip, "lost");
    return total - before;
}

static void inject_everywhere(sim_fault fault)
{
    // An overrun is only ever caused by a later byte, and takes that one with it.
    size_t span = fault == SIM_OVERRUN ? 2 : 1;
    sim_chip *chip = rig_start();
    rig_set_baud(chip, 250000);
    newly_lost(chip);
    for (const struct file *file = files; file->name; file++) {
        write_text(file);
        for (size_t at = strlen(file->board); at + span <= text_size; at++) {
            sim_send(chip, text, at);
            sim_send_faulty(chip, (uint8_t)text[at], fault);
            rig_send(chip, text + at + 1);
            assert_refused(chip, file, at, at + span);
            assert_in_range(newly_lost(chip), 1, span);
        }
    }
    assert_recovered(chip);
    rig_finish(chip);
}

TEST(a_framing_error_at_every_position)
{
    inject_everywhere(SIM_FRAMING_ERROR);
}

TEST(an_overrun_at_every_position)
{
    inject_everywhere(SIM_OVERRUN);
}

// `help` keeps the device from reading for longer than the window lasts, and NULs fill the window.
// Returns once the device reads again, with the bytes of `text` from `kept` up to `sent` dropped.
static void overflow(sim_chip *chip, size_t window, size_t kept, size_t sent)
{
    static const char padding[1024];
    rig_send(chip, "help\n");
    sim_send(chip, padding, window - kept);
    sim_cycles end = sim_send(chip, text, sent);
    assert_string_equal(rig_reply(chip), "ok");
    assert_true(sim_now(chip) > end);
    rig_run(chip, SIM_MS(5));
}

TEST(a_full_buffer_at_every_position)
{
    sim_chip *chip = rig_start();
    size_t window = info_field(chip, "window");
    newly_lost(chip);
    for (const struct file *file = files; file->name; file++) {
        write_text(file);
        size_t size = strlen(file->board);
        for (size_t kept = size; kept < text_size; kept++) {
            // Losing a whole row or a whole board splices the rest into well-formed lines.
            size_t row =
                strcspn(file->board, "\r\n") + strspn(strpbrk(file->board, "\r\n"), "\r\n");
            size_t dropped = (size_t[]){1, row, size}[kept % 3];
            size_t sent = kept + dropped < text_size ? kept + dropped : text_size;

            overflow(chip, window, kept, sent);
            rig_send(chip, text + sent);
            // The last byte that fitted gives way to mark the gap.
            assert_refused(chip, file, kept - 1, sent);
            assert_int_equal(newly_lost(chip), sent - (kept - 1));
        }
    }
    assert_recovered(chip);
    rig_finish(chip);
}

TEST(a_buffer_that_is_just_full_loses_nothing)
{
    sim_chip *chip = rig_start();
    size_t window = info_field(chip, "window");
    assert_in_range(window, 255, 1024);
    write_text(files);
    overflow(chip, window, text_size, text_size);
    assert_int_equal(occurrences(listen_until_quiet(chip), files->verdict), BOARDS);
    assert_int_equal(info_field(chip, "lost"), 0);
    rig_finish(chip);
}

TEST(the_count_of_lost_bytes_goes_past_16_bits)
{
    sim_chip *chip = rig_start();
    rig_set_baud(chip, 1000000);
    for (unsigned i = 0; i < 66000; i++)
        sim_send_faulty(chip, 0, SIM_FRAMING_ERROR);
    assert_string_equal(replies_in(listen_until_quiet(chip)), "error damaged");
    assert_in_range(info_field(chip, "lost"), 66000, 2 * 66000);
    assert_recovered(chip);
    rig_finish(chip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_framing_error_at_every_position),
        cmocka_unit_test(an_overrun_at_every_position),
        cmocka_unit_test(a_full_buffer_at_every_position),
        cmocka_unit_test(a_buffer_that_is_just_full_loses_nothing),
        cmocka_unit_test(the_count_of_lost_bytes_goes_past_16_bits),
    };
    return cmocka_run_group_tests_name("damaged bytes, in simavr", tests, NULL, NULL);
}
