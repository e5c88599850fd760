// Queries go out in stretches, each ended by `crc`. A stretch's replies are held back until both
// sums agree. Otherwise the device is put back as it was, and a shorter stretch is tried.
#include "board/pc/client/transfer.h"

#include <stdio.h>
#include <string.h>

#include "hal/uart.h"

#define WINDOW        (UART_WINDOW - sizeof "crc\n") // with room left for a check
#define VERDICT_MS    1000
#define STRETCH_MS    1000 // slow commands end a stretch early, so that their replies appear
#define EXPLAIN_MS    100
#define MOST_FAILURES 8
#define SHRINKAGE     8

static const char silent[] = "the board went silent; check its cable, and that no other program "
                             "reads the port";
static const char damaged[] = "bytes were damaged on the cable; try another one or a lower baud "
                              "rate, and check that no other program uses the port";
static const char no_crc[] = "this board's firmware lacks the command crc, so it can't confirm its "
                             "replies; flash it with 'make flash' or referee-flash";
static const char not_repeated[] =
    "this line or its reply was damaged on the cable. It can change something, so it is not sent "
    "again; the board may have carried it out, or a damaged form of it";
static const char reply_lost[] = "the board carried this line out, but the reply was damaged on "
                                 "the cable. It can change something, so it is not sent again";
static const char became_command[] =
    "damage on the cable turned this line into a command, which the board carried out";
static const char board_lost[] = "damage on the cable may have changed the board last seen; name "
                                 "the board on this line";

// ---- Delivering ----

static void remember_state(struct transfer *transfer, const struct query *query, const char *reply)
{
    if (query->changes && transfer->seen == SEEN_KNOWN)
        transfer->seen = SEEN_UNKNOWN;
    if (query->use == BOARD_GIVEN) {
        transfer->seen = SEEN_KNOWN;
        transfer->seen_board = query->board;
    }
    if (query->kind != QUERY_COMMAND || strncmp(reply, "ok ", strlen("ok ")) != 0)
        return;
    const char *field = reply + strlen("ok ");
    for (size_t i = 0; i < sizeof transfer->settings / sizeof *transfer->settings; i++) {
        char *setting = transfer->settings[i];
        size_t name = strcspn(setting, " ");
        if (!strncmp(field, setting, name) && field[name] == '=')
            snprintf(setting + name, sizeof *transfer->settings - name, " %.3s\n",
                     field + name + 1);
    }
}

static void deliver_held(struct transfer *transfer)
{
    const struct listener *listener = &transfer->listener;
    for (const char *line = transfer->held;; line += strlen(line) + 1) {
        const struct query *query = &transfer->queue[transfer->delivered];
        for (; transfer->delivered < transfer->answered && query->kind == QUERY_REFUSED; query++) {
            listener->deliver(listener->context, query, query->text);
            transfer->delivered++;
        }
        if (line == transfer->held + transfer->held_size)
            break;
        bool is_remark = line[0] == '#' || line[0] == '!';
        listener->deliver(listener->context, is_remark ? NULL : query, line);
        if (!is_remark) {
            remember_state(transfer, query, line);
            transfer->delivered++;
        }
    }
    transfer->held_size = 0;
    if (listener->catch_up)
        listener->catch_up(listener->context);
}

// Keeps the last line heard. Room for a reply is always left.
static void hold(struct transfer *transfer, enum heard heard)
{
    const char *line = transfer->connection.line;
    size_t size = strlen(line) + 1;
    if (heard == HEARD_REMARK && transfer->held_size > sizeof transfer->held / 4 * 3)
        return;
    memcpy(transfer->held + transfer->held_size, line, size);
    transfer->held_size += size;
    if (!transfer->connection.checked)
        deliver_held(transfer);
}

// ---- One stretch ----
// These return NULL, or what went wrong.

// Waits for a reply, which may be to `query`. Progress renews the time; other events don't.
// The user's Ctrl-C is passed on to a long command, which then replies with what it has done.
static const char *await_reply(struct transfer *transfer, const struct query *query, uint32_t ms)
{
    struct connection *connection = &transfer->connection;
    const struct listener *listener = &transfer->listener;
    const char *line = connection->line;
    uint64_t deadline = connection_now(connection) + ms;
    enum heard heard = HEARD_NOTHING;
    bool cancelled = false;
    while ((heard = connection_listen(connection, deadline)) == HEARD_REMARK) {
        if (listener->wants_remarks || (query && query->with_notes && line[0] == '#'))
            hold(transfer, heard);
        if (query && (line[0] == '#' || starts_with_words(line, "! train"))) {
            deadline = connection_now(connection) + ms;
            if (query->changes && !cancelled && connection_is_interrupted(connection)) {
                connection_send(connection, CANCEL);
                cancelled = true;
            }
            if (listener->preview && connection->checked)
                listener->preview(listener->context, line);
        }
    }
    if (heard == HEARD_NOTHING)
        return silent;
    return heard == HEARD_REPLY ? NULL : damaged;
}

static bool fits(const struct query *query, const char *reply)
{
    if (query->kind == QUERY_FINAL)
        return !strcmp(reply, "valid") || !strcmp(reply, "invalid");
    if (query->kind == QUERY_REACHABLE)
        return !strcmp(reply, "yes") || !strcmp(reply, "no");
    if (starts_with_words(reply, "error"))
        return !starts_with_words(reply, "error damaged");
    return query->kind == QUERY_COMMAND && starts_with_words(reply, "ok");
}

static const char *take_reply(struct transfer *transfer)
{
    struct connection *connection = &transfer->connection;
    const struct query *query = &transfer->queue[transfer->answered];
    if (query->kind == QUERY_REFUSED) {
        transfer->answered++;
        return NULL;
    }
    bool hurried = connection->checked && query->kind != QUERY_COMMAND;
    const char *wrong = await_reply(transfer, query, hurried ? VERDICT_MS : CONNECTION_REPLY_MS);
    if (wrong)
        return wrong;
    if (query->kind == QUERY_BAD_LINE && starts_with_words(connection->line, "ok")) {
        transfer->unsure = query;
        return became_command;
    }
    if (!fits(query, connection->line))
        return damaged;

    transfer->answered++;
    transfer->in_flight -= strlen(query->text);
    hold(transfer, HEARD_REPLY);
    if (starts_with_words(connection->line, "error"))
        connection_send(connection, CANCEL); // or the next grid would be in doubt
    if (query->changes)
        connection_follow_baud(connection);
    return NULL;
}

// Takes replies until at most that many bytes are unanswered.
static const char *drain_to(struct transfer *transfer, size_t bytes)
{
    const char *wrong = NULL;
    while (!wrong && transfer->answered < transfer->sent && (transfer->in_flight > bytes || !bytes))
        wrong = take_reply(transfer);
    return wrong;
}

// Only verdicts overlap. With input waiting an error would lose its sentence, and a command may
// change the baud rate.
static const char *send_query(struct transfer *transfer, const struct query *query)
{
    if (query->kind == QUERY_REFUSED) {
        transfer->sent++;
        return NULL;
    }
    size_t size = strlen(query->text);
    const char *wrong = drain_to(transfer, query_gets_verdict(query) ? WINDOW - size : 0);
    if (wrong)
        return wrong;
    connection_send(&transfer->connection, query->text);
    transfer->in_flight += size;
    transfer->sent++;
    return query_gets_verdict(query) ? NULL : drain_to(transfer, 0);
}

// A query has a stretch to itself if it can't be sent again, or if the board last seen could not be
// put back for it after a later query in the stretch had replaced that board.
static bool stands_alone(const struct transfer *transfer, const struct query *query)
{
    return query->changes || (transfer->seen != SEEN_KNOWN && query->use != BOARD_GIVEN);
}

static bool stretch_goes_on(const struct transfer *transfer, size_t first, uint64_t deadline)
{
    if (transfer->sent == transfer->queued)
        return false;
    if (transfer->sent == first || !transfer->connection.checked)
        return true;
    return !connection_is_interrupted(&transfer->connection) &&
           !stands_alone(transfer, &transfer->queue[first]) &&
           !transfer->queue[transfer->sent].changes &&
           transfer->sent - first < transfer->longest_stretch &&
           transfer->held_size < TRANSFER_HELD / 4 &&
           connection_now(&transfer->connection) < deadline;
}

// The console explains a verdict once the wire is quiet, and not at all if a command comes first.
static const char *let_console_explain(struct transfer *transfer, size_t first)
{
    if (!transfer->listener.wants_remarks || strcmp(transfer->settings[0], "console on\n") != 0)
        return NULL;
    const char *wrong = drain_to(transfer, 0);
    if (wrong)
        return wrong;
    if (transfer->sent > first && query_gets_verdict(&transfer->queue[transfer->sent - 1])) {
        struct connection *connection = &transfer->connection;
        enum heard heard = connection_listen(connection, connection_now(connection) + VERDICT_MS);
        if (heard == HEARD_REMARK)
            hold(transfer, heard);
        else if (heard != HEARD_NOTHING)
            return damaged;
    }
    return await_reply(transfer, NULL, EXPLAIN_MS) == silent ? NULL : damaged;
}

static const char *run_stretch(struct transfer *transfer)
{
    struct connection *connection = &transfer->connection;
    size_t first = transfer->sent;
    uint64_t deadline = connection_now(connection) + STRETCH_MS;
    const char *wrong = NULL;
    while (!wrong && stretch_goes_on(transfer, first, deadline))
        wrong = send_query(transfer, &transfer->queue[transfer->sent]);
    if (!wrong && connection->checked && !(wrong = let_console_explain(transfer, first)))
        connection_send(connection, "crc\n");
    if (wrong || (wrong = drain_to(transfer, 0)) || !connection->checked)
        return wrong;

    bool changes = first < transfer->sent && transfer->queue[first].changes;
    if ((wrong = await_reply(transfer, NULL, changes ? CONNECTION_REPLY_MS : VERDICT_MS)))
        return wrong;
    enum damage damage = connection_compare_sums(connection);
    if (damage == DAMAGE_NONE)
        return NULL;
    return damage == DAMAGE_TO_REPLIES && changes ? reply_lost : damaged;
}

// ---- After damage ----

// Gets both ends in step again. Damaged commands may have changed the settings, and boards have
// replaced the one last seen.
static void restore(struct transfer *transfer, bool settings, bool board)
{
    struct connection *connection = &transfer->connection;
    struct query seen = {0};
    char lines[sizeof transfer->settings + sizeof seen.text] = "";
    if (board)
        query_verdict(&seen, transfer->seen_board, QUERY_FINAL);
    if (settings)
        snprintf(lines, sizeof lines, "%s%s%s%s", transfer->settings[0], transfer->settings[1],
                 transfer->settings[2], seen.text);
    while (!connection_has_ended(connection)) {
        uint64_t bytes_heard = connection->bytes_heard;
        if (transfer->failures >= MOST_FAILURES)
            connection->failure = damaged;
        else if (connection_restart_sums(connection, lines))
            return;
        else if (++transfer->failures == MOST_FAILURES && connection->bytes_heard == bytes_heard)
            connection->failure = silent;
    }
}

static void recover(struct transfer *transfer, const char *wrong)
{
    struct connection *connection = &transfer->connection;
    const struct query *first = &transfer->queue[transfer->delivered];
    size_t count = transfer->sent - transfer->delivered;
    if (connection->checked && count && first->changes) {
        transfer->unsure = first;
        wrong = wrong == reply_lost ? reply_lost : not_repeated;
    }
    if (!connection->failure && (!connection->checked || transfer->unsure))
        connection->failure = wrong;

    bool words = false;
    bool boards = false;
    for (const struct query *query = first; query < first + count; query++) {
        words |= !query_gets_verdict(query);
        boards |= query->use == BOARD_GIVEN || query->use == BOARD_MISTYPED;
    }
    if (boards && transfer->seen == SEEN_UNKNOWN)
        transfer->seen = SEEN_SPOILT;

    transfer->sent = transfer->answered = transfer->delivered;
    transfer->in_flight = transfer->held_size = 0;
    transfer->longest_stretch = count / SHRINKAGE + 1;
    transfer->failures++;
    transfer->repairs += wrong != silent; // silence may be no more than a busy PC
    restore(transfer, words, boards && transfer->seen == SEEN_KNOWN);
}

// ---- The queue ----

static void send_stretch(struct transfer *transfer)
{
    const struct query *first = &transfer->queue[transfer->sent];
    if (transfer->connection.checked && transfer->sent < transfer->queued &&
        first->use == BOARD_LAST_SEEN && transfer->seen == SEEN_SPOILT) {
        transfer->unsure = first;
        transfer->connection.failure = board_lost;
        return;
    }
    const char *wrong = run_stretch(transfer);
    if (wrong) {
        recover(transfer, wrong);
        return;
    }
    deliver_held(transfer);
    transfer->failures = 0;
    if (transfer->longest_stretch < TRANSFER_QUEUE)
        transfer->longest_stretch *= 2;
}

void transfer_flush(struct transfer *transfer)
{
    while (!connection_has_ended(&transfer->connection) &&
           (transfer->sent < transfer->queued || transfer->held_size))
        send_stretch(transfer);
    if (transfer->delivered < transfer->queued)
        transfer->first_unanswered = &transfer->queue[transfer->delivered];
    transfer->delivered = transfer->answered = transfer->sent = transfer->queued = 0;
}

void transfer_add(struct transfer *transfer, const struct query *query)
{
    if (transfer->connection.failure)
        return;
    transfer->queue[transfer->queued++] = *query;
    if (transfer->queued == TRANSFER_QUEUE)
        transfer_flush(transfer);
}

void transfer_listen(struct transfer *transfer, uint32_t duration_ms)
{
    transfer_flush(transfer);
    if (await_reply(transfer, NULL, duration_ms) != silent)
        recover(transfer, damaged);
    transfer_flush(transfer);
}

bool transfer_open(struct transfer *transfer, const struct link *link, struct listener listener)
{
    static const char settings[][sizeof *transfer->settings] = {"console off\n", "watch off\n",
                                                                "first x\n"};
    memset(transfer, 0, sizeof *transfer);
    memcpy(transfer->settings, settings, sizeof settings);
    transfer->listener = listener;
    transfer->longest_stretch = TRANSFER_QUEUE;
    struct connection *connection = &transfer->connection;
    if (!connection_open(connection, link) || link->lossless)
        return !connection->failure;
    if (!connection->checked) {
        connection->failure = no_crc;
        return false;
    }
    restore(transfer, true, false);
    if (connection->failure)
        connection_close(connection);
    return !connection->failure;
}
