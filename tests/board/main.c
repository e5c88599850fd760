// `make test-board`: judges boards on a real referee at each baud rate, tries a reset, and prints a
// report to paste into an issue. It sends nothing that changes what the board has stored.
#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

#include "board/pc/client/port.h"
#include "board/pc/client/transfer.h"
#include "board/pc/program.h"
#include "core/rules.h"
#include "hal/uart.h"

#define ALL_BOARDS 19683U
#define FEW_BOARDS 500U // below the first rate, where all of them would take minutes

static const char *path;
static struct port port;
static struct transfer transfer;
static struct connection *const connection = &transfer.connection;

static struct {
    unsigned right, wrong;
} verdicts;
static char last_reply[CONNECTION_LINE_SIZE];

static void take_reply(void *context, const struct query *query, const char *line)
{
    (void)context;
    if (!query_gets_verdict(query))
        snprintf(last_reply, sizeof last_reply, "%s", line);
    else if (!strcmp(line, ttt_is_final(ttt_judge(query->board)) ? "valid" : "invalid"))
        verdicts.right++;
    else
        verdicts.wrong++;
}

static bool ask(const char *line)
{
    struct query query;
    query_line(&query, line, strlen(line));
    transfer_add(&transfer, &query);
    transfer_flush(&transfer);
    return !connection->failure;
}

static void disconnect(void)
{
    connection_close(connection);
    port_close(&port);
    fflush(stdout);
    port_raise_deferred_signal();
}

// Opening the port resets a board, which also gets it out of a rate that its bridge can't carry.
static void connect_board(void)
{
    if (!port_open(&port, path))
        exit(STATUS_TROUBLE);
    if (!transfer_open(&transfer, &port.link, (struct listener){.deliver = take_reply}) ||
        !ask("info")) {
        port_raise_deferred_signal();
        errx(STATUS_TROUBLE, "%s", connection->failure);
    }
}

// The kernel names the bridge as PRODUCT=vendor/product/release, two folders above its port.
static void print_bridge(void)
{
    char device[PATH_MAX];
    char line[PATH_MAX + 64];
    char product[32] = "unknown";
    snprintf(line, sizeof line, "/sys/class/tty/%s/device/../uevent",
             basename(realpath(path, device) ? device : path));
    FILE *file = fopen(line, "r");
    while (file && fgets(line, sizeof line, file))
        sscanf(line, "PRODUCT=%31s", product);
    if (file)
        fclose(file);
    printf("USB bridge: %s, on %s\n", product, path);
}

// `count` of them, evenly spread over all boards.
static void judge_boards(unsigned count)
{
    ttt_board board = {0};
    for (unsigned i = 0; i < ALL_BOARDS; i++, ttt_next_board(&board)) {
        if (i * count % ALL_BOARDS >= count)
            continue;
        struct query query;
        query_verdict(&query, board, QUERY_FINAL);
        transfer_add(&transfer, &query);
    }
    transfer_flush(&transfer);
}

// Prints the rate's row of the report. Returns whether it held: every board right at the first try.
static bool try_rate(uint32_t baud)
{
    char command[32];
    snprintf(command, sizeof command, "baud %u", baud);
    if (ask(command) && !starts_with_words(last_reply, "ok") && baud != LINK_FIRST_BAUD) {
        printf("%8u   this firmware can't change its rate\n", baud);
        return false;
    }
    unsigned count = baud < LINK_FIRST_BAUD ? FEW_BOARDS : ALL_BOARDS;
    verdicts.right = verdicts.wrong = 0;
    transfer.repairs = 0;
    uint64_t began = program_now_ms();
    judge_boards(count);
    double seconds = (double)(program_now_ms() - began + 1) / 1000;

    printf("%8u %7u %7u %7u %7llu %9.0f\n", baud, count, verdicts.right, verdicts.wrong,
           transfer.repairs, verdicts.right / seconds);
    if (connection->failure)
        printf("%8s   stopped: %s\n", "", connection->failure);
    fflush(stdout);
    return verdicts.right == count && !transfer.repairs;
}

int main(int argc, char **argv)
{
#define RATE_NUMBER(baud) baud,
    static const uint32_t rates[] = {UART_RATES(RATE_NUMBER)};
    program_start();
    path = argc > 1 ? argv[1] : port_find();
    if (!path)
        return STATUS_TROUBLE;
    port_defer_signals();
    connect_board();

    struct utsname system;
    uname(&system);
    printf("Board: %s\n", last_reply + strlen("ok "));
    print_bridge();
    printf("Computer: %s %s %s\n\n", system.sysname, system.release, system.machine);
    printf("%8s %7s %7s %7s %7s %9s\n", "baud", "boards", "right", "wrong", "resent", "boards/s");

    uint32_t fastest = 0;
    bool passed = true;
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        if (connection->failure) {
            disconnect();
            connect_board();
        }
        bool held = try_rate(rates[i]);
        fastest = held ? rates[i] : fastest;
        passed &= !verdicts.wrong && (held || rates[i] != LINK_FIRST_BAUD);
    }

    disconnect();
    connect_board();
    bool was_reset = connection->saw_reset;
    disconnect();
    passed &= was_reset;

    if (fastest)
        printf("\nFastest rate that this bridge holds: %u baud\n", fastest);
    else
        printf("\nThis bridge holds no rate; try another cable\n");
    printf("Reset: %s\n", was_reset ? "opening the port restarts the board, and it answers again"
                                    : "opening the port doesn't restart the board");
    printf("Result: %s\n", passed ? "passed" : "FAILED");
    return program_finish(passed ? STATUS_GOOD : STATUS_WRONG);
}
