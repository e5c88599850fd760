// The fast path against the ordinary reader, on seeded input: the same replies, and the same state.
#include <stdlib.h>

#include "firmware/serial/fast_path.h"
#include "hal/host/host.h"
#include "hal/uart.h"
#include "tests/support/cmocka.h"

#define BURSTS 20000

static struct reader fast, ordinary;
static unsigned taken[REQUEST_ERROR + 1];
static unsigned short seed[3] = {1, 2, 3};

static unsigned below(size_t limit)
{
    return (unsigned)((size_t)nrand48(seed) % limit);
}

static void receive(const char *text)
{
    for (; *text; text++)
        host_receive((uint8_t)(*text == '?' ? "XO."[below(3)] : *text == '@' ? 0 : *text));
}

// Mostly plain lines, in which each ? is a cell, among all that could leave something behind.
static void receive_burst(void)
{
    static const char *const lines[] = {"?????????", "???", "???",   "???", "???",        "",
                                        "",          "---", "?-?",   "??",  "??????????", "??????",
                                        "2",         "end", "# ???", "why"};
    static const char *const ends[] = {"\n", "\r\n", "\r", "\n\n", "\n\r"};
    static const char *const noise[] = {"?",     "\b", "?\b",          "\x15", "\x03",     "\033",
                                        "\033[", "@",  "\xEF\xBB\xBF", "\xEF", "\xBB\xBF", " ",
                                        "\r",    "\n"};
    const char *end = ends[below(COUNT_OF(ends))];
    for (unsigned left = below(14); left; left--) {
        if (!below(6))
            receive(noise[below(COUNT_OF(noise))]);
        receive(lines[below(below(3) ? 5 : COUNT_OF(lines))]);
        receive(below(12) ? end : ends[below(COUNT_OF(ends))]);
    }
    if (below(2))
        receive(noise[below(COUNT_OF(noise))]);
}

#define assert_same(field) assert_int_equal(fast.field, ordinary.field)

// Leaves out only what is written before it is next read.
static void assert_same_state(void)
{
    assert_same(filter.escape);
    assert_same(filter.ended);
    assert_same(line.length);
    assert_same(line.noted);
    assert_same(line.edited);
    assert_same(line.damaged);
    assert_same(line.paused);
    assert_same(grid.rows);
    assert_same(grid.gap);
    assert_same(grid.in_doubt);
    assert_same(grid.after_count);
    assert_same(grid.dashless);
    if (fast.grid.rows) {
        assert_same(grid.opening_gap);
        assert_same(grid.maybe_divider);
        assert_same(grid.hinted);
    }
    if (fast.grid.rows == 2)
        assert_same(grid.inner_gap);
}

static void assert_same_request(void)
{
    assert_same(request.kind);
    assert_same(request.rows_cut_short);
    if (fast.request.length) // the fast path stores no text
        assert_same(request.length);
    assert_memory_equal(fast.line.text, ordinary.line.text, fast.request.length);
    if (fast.request.kind == REQUEST_ERROR)
        assert_same(request.error);
    if (request_gets_verdict(&fast.request)) {
        assert_same(request.cells.board.x);
        assert_same(request.cells.board.o);
    }
}

static void take_next(void)
{
    uint8_t bytes[UART_WINDOW] = {0};
    uint8_t waiting = uart_waiting();
    for (uint8_t i = 0; i < waiting; i++)
        bytes[i] = uart_peek(i);

    bool ended = fast_path_take(&fast);
    if (ended)
        taken[fast.request.kind]++;
    else
        ended = reader_take(&fast, uart_read()) == KEY_LINE_END;

    unsigned replies = 0;
    for (int i = 0; i < waiting - uart_waiting(); i++)
        if (reader_take(&ordinary, bytes[i]) == KEY_LINE_END)
            replies += request_reply_count(&ordinary.request);
    assert_int_equal(replies, ended ? request_reply_count(&fast.request) : 0);
    if (ended)
        assert_same_request();
    assert_same_state();
}

static void interrupt(struct reader *reader, unsigned how)
{
    if (how < 4)
        reader_take_pause(reader);
    if (how == 0)
        reader_take_quiet(reader, true);
    if (how == 4)
        reader_take_damage(reader);
}

TEST(the_fast_path_and_the_reader_agree_on_any_input)
{
    uart_start();
    for (unsigned burst = 0; burst < BURSTS; burst++) {
        receive_burst();
        while (uart_waiting())
            take_next();
        unsigned how = below(10);
        interrupt(&fast, how);
        interrupt(&ordinary, how);
    }
    const enum request_kind kinds[] = {REQUEST_BLANK, REQUEST_ROW, REQUEST_BOARD, REQUEST_GRID};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        assert_in_range(taken[kinds[i]], 500, UINT32_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fast_path_and_the_reader_agree_on_any_input),
    };
    return cmocka_run_group_tests_name("the fast path, on the host", tests, NULL, NULL);
}
