// The connection to a referee. Any reply can come late, so each step here ends on a line that only
// that step can have caused.
#include "board/pc/client/connection.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/crc.h"
#include "core/text.h"
#include "firmware/version.h"
#include "hal/uart.h"

#define BOOT_MS     2500 // the slowest bootloader keeps the port for about 1.5 s
#define ANSWER_MS   1000
#define GREETINGS   6
#define NEW_BAUD_MS 10
#define RECALL_MS   60     // for one short line at the lowest rate, and through the bridge
#define CTRL_Z      '\032' // the device reads it as NUL
#define NAME_FIELD  "name=referee"

#define TEXT_OF(number)   #number
#define BAUD_LINE(number) "baud " TEXT_OF(number) "\n"

// What a reset would have set, and then a question that only a referee answers.
static const char greeting[] = CANCEL "console off\nwatch off\nfirst x\ncrc off\ninfo\n";

uint64_t connection_now(const struct connection *connection)
{
    return connection->link->now_ms(connection->link->context);
}

bool connection_is_interrupted(const struct connection *connection)
{
    const struct link *link = connection->link;
    return link->interrupted && link->interrupted(link->context);
}

bool connection_has_ended(struct connection *connection)
{
    if (!connection->failure && connection_is_interrupted(connection))
        connection->failure = "interrupted";
    return connection->failure;
}

void connection_send(struct connection *connection, const char *text)
{
    size_t size = strlen(text);
    connection->sent_name |= strstr(text, NAME_FIELD) != NULL;
    for (size_t i = 0; connection->checked && i < size; i++) {
        uint8_t as_read = text[i] == CTRL_Z ? 0 : (uint8_t)text[i];
        connection->sent_sum = ttt_crc32(connection->sent_sum, as_read);
    }
    connection->link->send(connection->link->context, text, size);
}

// ---- Lines ----

// Builds the line as a terminal would show it, since the console wipes its prompt before it speaks.
static bool take_byte(struct connection *connection, char byte)
{
    connection->bytes_heard++;
    if (connection->after_return && byte != '\n')
        connection->length = 0;
    connection->after_return = byte == '\r';
    if (!connection->length)
        connection->sum_before_line = connection->heard_sum;
    if (connection->checked)
        connection->heard_sum = ttt_crc32(connection->heard_sum, (uint8_t)byte);

    if (byte == '\n') {
        connection->line[connection->length] = '\0';
        connection->length = 0;
    } else if (byte != '\r' && connection->length < sizeof connection->line - 1) {
        connection->line[connection->length++] = (char)(ttt_is_printable(byte) ? byte : '?');
    }
    return byte == '\n';
}

// The PC may be the slow one, so past the deadline it still takes a line's worth of what has come.
static bool read_line(struct connection *connection, uint64_t deadline)
{
    const struct link *link = connection->link;
    for (size_t late = 0; late < sizeof connection->line && !connection->failure;) {
        uint64_t now = connection_now(connection);
        int byte = link->receive(link->context, now < deadline ? (uint32_t)(deadline - now) : 0);
        if (byte == LINK_BROKEN)
            connection->failure = link->fault(link->context);
        if (byte < 0)
            break;
        if (take_byte(connection, (char)byte))
            return true;
        late += now >= deadline;
    }
    return false;
}

bool starts_with_words(const char *line, const char *words)
{
    size_t length = strlen(words);
    return !strncmp(line, words, length) && (line[length] == ' ' || !line[length]);
}

// A restart can cut into any line, so the banner counts wherever it stands. Errors never quote this
// much of the input, but the console's echo does.
static bool heard_banner(const struct connection *connection)
{
    bool may_be_echo = connection->sent_name && connection->line[0] == '>';
    return !may_be_echo && strstr(connection->line, "! ready " NAME_FIELD " ");
}

static bool is_reply(const char *line)
{
    static const char *const words[] = {"valid", "invalid", "yes", "no", "ok", "error"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (starts_with_words(line, words[i]))
            return true;
    return false;
}

enum heard connection_listen(struct connection *connection, uint64_t deadline_ms)
{
    const char *line = connection->line;
    while (read_line(connection, deadline_ms)) {
        if (heard_banner(connection))
            connection->failure = strstr(line, "cause=watchdog")
                                      ? "the board hung, and its watchdog restarted it"
                                      : "the board restarted; check its cable and its power";
        else if (line[0] == '#' || line[0] == '!')
            return HEARD_REMARK;
        else if (line[0] && line[0] != '>')
            return is_reply(line) ? HEARD_REPLY : HEARD_NOISE;
    }
    return HEARD_NOTHING;
}

const char *connection_ask(struct connection *connection, const char *request)
{
    connection_send(connection, request);
    connection_send(connection, "\n");
    uint64_t deadline = connection_now(connection) + CONNECTION_REPLY_MS;
    enum heard heard = HEARD_NOTHING;
    while ((heard = connection_listen(connection, deadline)) == HEARD_REMARK)
        continue;
    if (heard == HEARD_REPLY)
        return connection->line;
    if (!connection->failure)
        connection->failure = "the board stopped answering; check its cable";
    return NULL;
}

// Does the last line heard have this field, such as " in=", with this number?
static bool has_number(const struct connection *connection, const char *key, uint32_t number)
{
    const char *field = strstr(connection->line, key);
    return field && strtoull(field + strlen(key), NULL, 10) == number;
}

// Reads a line, but gives up in time even if some other firmware never stops talking.
static bool skim(struct connection *connection, uint64_t deadline)
{
    return connection_now(connection) < deadline + ANSWER_MS && read_line(connection, deadline);
}

// Nothing more comes before the next request, so the pause can't swallow a reply.
void connection_follow_baud(struct connection *connection)
{
    static const char reply[] = "ok baud=";
    if (strncmp(connection->line, reply, strlen(reply)) != 0)
        return;
    connection->baud = (uint32_t)strtoul(connection->line + strlen(reply), NULL, 10);
    connection->link->set_baud(connection->link->context, connection->baud);
    read_line(connection, connection_now(connection) + NEW_BAUD_MS);
}

// ---- The sums ----

enum damage connection_compare_sums(struct connection *connection)
{
    bool requests_whole = has_number(connection, " in=", connection->sent_sum);
    bool replies_whole = has_number(connection, " out=", connection->sum_before_line);
    connection->sent_sum = connection->heard_sum = 0;
    if (!requests_whole)
        return DAMAGE_ANYWHERE;
    return replies_whole ? DAMAGE_NONE : DAMAGE_TO_REPLIES;
}

// The comment gives each try a sum of its own, so a late reply to an earlier one can't pass for it.
bool connection_restart_sums(struct connection *connection, const char *lines)
{
    char comment[16];
    snprintf(comment, sizeof comment, "#%u\n", ++connection->restarts);
    connection_send(connection, CANCEL "crc on\n");
    connection->sent_sum = 0;
    connection_send(connection, comment);
    connection_send(connection, lines);
    connection_send(connection, "crc\n");

    uint64_t deadline = connection_now(connection) + ANSWER_MS;
    while (connection_now(connection) < deadline + ANSWER_MS &&
           connection_listen(connection, deadline) != HEARD_NOTHING) {
        if (has_number(connection, " in=", connection->sent_sum)) {
            connection->sent_sum = connection->heard_sum = 0;
            return true;
        }
    }
    return false;
}

// ---- Opening and closing ----

// Brings back a board that was left at another rate, by asking at each of them. What comes at the
// wrong rate is noise to it.
static void recall(struct connection *connection)
{
#define RATE_NUMBER(baud) baud,
    static const uint32_t rates[] = {UART_RATES(RATE_NUMBER)};
    const struct link *link = connection->link;
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        link->set_baud(link->context, rates[i]);
        connection_send(connection, CANCEL BAUD_LINE(LINK_FIRST_BAUD));
        for (uint64_t end = connection_now(connection) + RECALL_MS; skim(connection, end);)
            continue;
    }
    link->set_baud(link->context, LINK_FIRST_BAUD);
    connection->baud = LINK_FIRST_BAUD;
}

// Returns whether the reply to `info` came, which is then the last line heard. A banner ends the
// wait, since the greeting was lost in that restart.
static bool greet(struct connection *connection, bool *has_crc)
{
    connection_send(connection, greeting);
    uint64_t deadline = connection_now(connection) + ANSWER_MS;
    while (skim(connection, deadline) && !heard_banner(connection)) {
        *has_crc |= starts_with_words(connection->line, "ok crc=off");
        if (starts_with_words(connection->line, "ok " NAME_FIELD))
            return true;
    }
    return false;
}

// Damage can make a board seem to lack `crc`, or to speak another protocol, so neither is believed
// until the last greeting.
bool connection_open(struct connection *connection, const struct link *link)
{
    *connection = (struct connection){.link = link, .baud = LINK_FIRST_BAUD};

    // A bootloader would take the greeting for commands of its own.
    uint64_t booted = connection_now(connection) + BOOT_MS;
    while (!connection->saw_reset && skim(connection, booted))
        connection->saw_reset = heard_banner(connection);

    const char *wrong = "no referee answers; press the board's reset button and try again, or "
                        "flash it";
    bool has_crc = false;
    for (int i = 0; i < GREETINGS && (wrong || !has_crc) && !connection_has_ended(connection);
         i++) {
        if (!greet(connection, &has_crc)) {
            if (i % 2)
                recall(connection);
        } else if (strstr(connection->line, " protocol=" REFEREE_PROTOCOL " ")) {
            wrong = NULL;
        } else if (wrong) {
            wrong = "the board speaks another version of the protocol; flash it again";
        }
    }
    if (!connection->failure)
        connection->failure = wrong;
    connection->checked = has_crc && !link->lossless;
    return !connection->failure;
}

// Every reply has been delivered by now, so nothing that goes wrong here is a failure.
void connection_close(struct connection *connection)
{
    const char *failure = connection->failure;
    connection->failure = NULL;
    connection_send(connection, CANCEL);
    if (!connection->link->lossless) {
        connection_send(connection, "crc off\n" BAUD_LINE(LINK_FIRST_BAUD));
        uint64_t deadline = connection_now(connection) + ANSWER_MS;
        bool agreed = false;
        while (!agreed && skim(connection, deadline))
            agreed = starts_with_words(connection->line, "error absent") ||
                     has_number(connection, "ok baud=", LINK_FIRST_BAUD);
        if (agreed)
            connection_follow_baud(connection);
        else
            recall(connection);
    }
    connection->failure = failure;
}
