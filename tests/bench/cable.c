// What it costs the client to confirm every reply: all boards, against the wire's own rate.
#include <stdio.h>
#include <string.h>

#include "board/pc/client/transfer.h"
#include "board/pc/simulator/chip_link.h"
#include "core/notation.h"
#include "tests/bench/bench.h"
#include "tests/support/game_tree.h"

#define BYTES_A_SECOND 11520
#define SLOW_BRIDGE_MS 16 // the default latency timer of an FTDI bridge

static unsigned bridge_ms;

static int receive_through_bridge(void *chip, uint32_t timeout_ms)
{
    sim_byte byte;
    if (!sim_receive(chip, SIM_MS(timeout_ms), &byte))
        return LINK_SILENT;
    if (sim_now(chip) < byte.start + SIM_MS(bridge_ms))
        rig_run_to(chip, byte.start + SIM_MS(bridge_ms));
    return byte.value;
}

static void check_reply(void *answered, const struct query *query, const char *line)
{
    const struct tree_board *board = tree_at((*(int *)answered)++, 'X');
    assert_string_equal(line, tree_verdict(board, query->kind == QUERY_REACHABLE));
}

static double boards_a_second(enum query_kind kind)
{
    static struct transfer transfer;
    sim_chip *chip = rig_start();
    struct link link = chip_link(chip);
    link.receive = receive_through_bridge;
    link.lossless = false;
    int answered = 0;
    assert_true(
        transfer_open(&transfer, &link, (struct listener){&answered, .deliver = check_reply}));
    assert_true(transfer.connection.checked);

    sim_cycles began = sim_now(chip);
    for (int index = 0; index < TREE_BOARDS; index++) {
        ttt_board board;
        struct query query;
        assert_true(ttt_parse(tree_at(index, 'X')->cells, &board));
        query_verdict(&query, board, kind);
        transfer_add(&transfer, &query);
    }
    transfer_flush(&transfer);
    assert_int_equal(answered, TREE_BOARDS);
    double seconds = (double)(sim_now(chip) - began) / BOARD_CLOCK_HZ;
    rig_finish(chip);
    return answered / seconds;
}

static double cost_in_percent(const struct spelling *spelling, unsigned delay_ms)
{
    bridge_ms = delay_ms;
    double rate = boards_a_second(spelling->is_grid ? QUERY_REACHABLE : QUERY_FINAL);
    double limit = (double)BYTES_A_SECOND / (double)strlen(spelling->pattern);
    printf("  %-6s %2u ms in the bridge   %10.0f %10.0f\n", spelling->name, delay_ms, rate, limit);
    return 100 * (1 - rate / limit);
}

void bench_cable(void)
{
    printf("%-30s %10s %10s\n", "All boards, confirmed", "boards/s", "wire");
    double lines = cost_in_percent(&as_lines, 0);
    double grids = cost_in_percent(&as_grids, 0);
    double delayed = cost_in_percent(&as_lines, SLOW_BRIDGE_MS);
    report_at_most("checking at 115200 baud", lines > grids ? lines : grids, "%", 5, 5);
    report_at_most("the same with a slow bridge", delayed, "%", 5, 5);
}
