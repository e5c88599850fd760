// Wraps the host's link, and keeps what the client prints.
#include "tests/pc/cable/cable.h"

#include <stdio.h>
#include <stdlib.h>

#include "board/pc/client/host_link.h"
#include "hal/system.h"
#include "tests/support/cmocka.h"

static struct run run;
static struct cable cable;
static struct link board;

static uint32_t stalled_ms;
static struct {
    char bytes[2];
    size_t size;
} arrived; // from the board

// Writes what becomes of one byte, and returns how many that is.
static size_t carry(enum direction direction, char byte, char out[2])
{
    const struct fault *fault = &cable.fault;
    size_t offset = run.bytes[direction]++;
    out[0] = out[1] = byte;
    if (offset < fault->offset)
        return 1;

    enum harm harm = fault->harm;
    if (cable.noise && (unsigned)rand_r(&cable.seed) % cable.noise == 0)
        harm = (enum harm)(rand_r(&cable.seed) % HARMS);
    else if (direction != fault->direction || offset - fault->offset >= fault->length)
        return 1;

    static const char from[] = "XO.xo0123456789\r\n ";
    static const char to[] = "O.Xox1234567890\n\r\n";
    const char *place = byte ? strchr(from, byte) : NULL;
    if (harm == HARM_FLIP_A_BIT)
        out[0] = (char)(byte ^ 1 << rand_r(&cable.seed) % 8);
    if (harm == HARM_MISLEAD)
        out[0] = (char)(place ? to[place - from] : '#');
    return harm == HARM_DROP ? 0 : harm == HARM_DOUBLE ? 2 : 1;
}

static void send_bytes(void *context, const char *bytes, size_t size)
{
    assert_true(run.bytes[TO_BOARD] + size < sizeof run.sent);
    memcpy(run.sent + run.bytes[TO_BOARD], bytes, size);
    for (size_t i = 0; i < size; i++) {
        if (cable.without_crc && !strncmp(bytes + i, "crc", strlen("crc")))
            board.send(context, "un", strlen("un"));
        char out[2];
        board.send(context, out, carry(TO_BOARD, bytes[i], out));
    }
}

static int receive_byte(void *context, uint32_t timeout_ms)
{
    if (stalled_ms + timeout_ms < cable.stall_ms) {
        stalled_ms += timeout_ms;
        return LINK_SILENT;
    }
    stalled_ms = cable.stall_ms;

    while (!arrived.size) {
        int byte = board.receive(context, timeout_ms);
        if (byte < 0)
            return byte;
        arrived.size = carry(FROM_BOARD, (char)byte, arrived.bytes);
    }
    return (uint8_t)arrived.bytes[--arrived.size];
}

static uint64_t now_ms(void *context)
{
    return board.now_ms(context) + stalled_ms;
}

static bool interrupted(void *context)
{
    (void)context;
    return cable.interrupt_at && run.bytes[FROM_BOARD] >= cable.interrupt_at;
}

static struct link plug_in(void)
{
    stalled_ms = 0;
    arrived.size = 0;
    for (size_t i = 0; i < SYSTEM_KEPT_SIZE; i++)
        system_kept[i] = 0;
    board = host_link();
    while (cable.no_banner && board.receive(board.context, 10) >= 0)
        continue;
    return (struct link){board.context,  send_bytes,       receive_byte,
                         board.set_baud, .now_ms = now_ms, .interrupted = interrupted};
}

const struct run *cable_run(struct cable chosen, const char *script)
{
    static struct input inputs[4096];
    struct job job = {.inputs = inputs};
    char *lines = strdup(script);
    for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n"))
        inputs[job.input_count++] = (struct input){INPUT_REQUEST, line};

    memset(&run, 0, sizeof run);
    cable = chosen;
    const struct link link = plug_in();

    FILE *const streams[] = {stdout, stderr};
    stdout = fmemopen(run.output, sizeof run.output, "w");
    stderr = fmemopen(run.errors, sizeof run.errors, "w");
    run.status = client_run(&link, &job);
    fclose(stdout);
    fclose(stderr);
    stdout = streams[0];
    stderr = streams[1];
    free(lines);
    return &run;
}
