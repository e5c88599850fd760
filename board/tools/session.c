// A conversation with a device: gets it into a known state, and sorts what it says into lines.
#include "board/tools/session.h"

#include "firmware/version.h"

#include <stdlib.h>
#include <string.h>

#define BOOT_MS      2500 // the slowest bootloader keeps the port for about 1.5 s
#define GREETING_MS  1500
#define GREETINGS    3
#define REPLY_MS     5000 // `census` may take longer, but reports its progress meanwhile
#define NEW_BAUD_MS  10
#define LEAST_WINDOW 255
#define BANNER       "! ready "

#define TEXT_OF(number)   #number
#define BAUD_LINE(number) "baud " TEXT_OF(number) "\n"

// Ctrl-C, then what a reset would have set, then a question that only a referee answers.
static const char greeting[] = "\003console off\nwatch off\nfirst x\ninfo\n";

static uint64_t now_ms(const struct session *session)
{
    return session->link->now_ms(session->link->context);
}

static enum heard give_up(struct session *session, const char *trouble)
{
    session->trouble = trouble;
    return HEARD_TROUBLE;
}

void session_send(struct session *session, const char *bytes, size_t size)
{
    session->link->send(session->link->context, bytes, size);
}

// Builds the line as a terminal would show it, since the console wipes its prompt before it speaks.
static bool take_byte(struct session *session, uint8_t byte)
{
    bool after_return = session->filter.ended == ENDED_BY_CR;
    enum key key = filter_byte(&session->filter, byte);
    if (byte == '\n') {
        session->line[session->length] = '\0';
        session->length = 0;
        return true;
    }
    if (key == KEY_ERASE && session->length)
        session->length--;
    if (key == KEY_CHARACTER && after_return)
        session->length = 0;
    if (key == KEY_CHARACTER && session->length < sizeof session->line - 1)
        session->line[session->length++] = (char)(byte >= ' ' && byte <= '~' ? byte : '?');
    return false;
}

// Past the deadline it still takes a line's worth of what has come, since the PC may be the slow
// one.
static bool read_line(struct session *session, uint64_t deadline)
{
    const struct link *link = session->link;
    for (size_t late = 0; late < sizeof session->line && !session->trouble;) {
        uint64_t now = now_ms(session);
        int byte = link->receive(link->context, now < deadline ? (uint32_t)(deadline - now) : 0);
        if (byte == LINK_BROKEN)
            give_up(session, link->fault(link->context));
        if (byte < 0)
            break;
        if (take_byte(session, (uint8_t)byte))
            return true;
        late += now >= deadline;
    }
    return false;
}

bool session_heard(const struct session *session, const char *words)
{
    size_t length = strlen(words);
    return !strncmp(session->line, words, length) &&
           (session->line[length] == ' ' || !session->line[length]);
}

// A restart can cut into a line, so the banner counts wherever it stands. The device never quotes
// this much of its input.
static bool heard_banner(const struct session *session)
{
    return strstr(session->line, BANNER "name=referee ") && session->line[0] != '>';
}

static unsigned number_after(const struct session *session, const char *key)
{
    const char *field = strstr(session->line, key);
    return field ? (unsigned)strtoul(field + strlen(key), NULL, 10) : 0;
}

// Nothing more comes before the next request, so reading on can't lose a reply.
static void follow_baud(struct session *session)
{
    const struct link *link = session->link;
    session->baud = number_after(session, "baud=");
    link->set_baud(link->context, session->baud);
    link->receive(link->context, NEW_BAUD_MS);
}

static bool heard_reply(const struct session *session)
{
    static const char *const words[] = {"valid", "invalid", "yes", "no", "ok", "error"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (session_heard(session, words[i]))
            return true;
    return false;
}

enum heard session_listen(struct session *session, uint32_t timeout_ms)
{
    uint64_t deadline = now_ms(session) + timeout_ms;
    while (read_line(session, deadline)) {
        if (heard_banner(session))
            return give_up(session, strstr(session->line, "cause=watchdog")
                                        ? "the board hung, and its watchdog restarted it"
                                        : "the board restarted; check its cable and its power");
        if (session_heard(session, "error damaged"))
            return give_up(session, "bytes were damaged on the way to the board; "
                                    "try another cable or a lower baud rate");
        if (!strncmp(session->line, "ok baud=", strlen("ok baud=")))
            follow_baud(session);
        if (heard_reply(session))
            return HEARD_REPLY;
        if (session->line[0] == '#' || session->line[0] == '!')
            return HEARD_REMARK;
    }
    return session->trouble ? HEARD_TROUBLE : HEARD_NOTHING;
}

enum heard session_await(struct session *session)
{
    enum heard heard = session_listen(session, REPLY_MS);
    if (heard != HEARD_NOTHING)
        return heard;
    return give_up(session, "the board went silent; check its cable, and that no other program "
                            "reads the port");
}

const char *session_ask(struct session *session, const char *request)
{
    session_send(session, request, strlen(request));
    while (session_await(session) == HEARD_REMARK)
        continue;
    return session->trouble ? NULL : session->line;
}

// Reads up to the banner or, if `or_info`, the reply to `info`. Returns whether it was that reply.
static bool skip_lines(struct session *session, uint32_t timeout_ms, bool or_info)
{
    uint64_t deadline = now_ms(session) + timeout_ms;
    while (read_line(session, deadline) && !heard_banner(session)) {
        if (or_info && session_heard(session, "ok name=referee"))
            return true;
        if (now_ms(session) > deadline + timeout_ms)
            break; // some other firmware, which never stops talking
    }
    return false;
}

bool session_open(struct session *session, const struct link *link)
{
    *session = (struct session){.link = link, .baud = LINK_FIRST_BAUD};

    // A bootloader would take the greeting for commands of its own.
    skip_lines(session, BOOT_MS, false);

    for (int i = 0; i < GREETINGS && !session->trouble; i++) {
        session_send(session, greeting, strlen(greeting));
        if (!skip_lines(session, GREETING_MS, true))
            continue;
        session->window = number_after(session, " window=");
        if (!strstr(session->line, " protocol=" REFEREE_PROTOCOL " ") ||
            session->window < LEAST_WINDOW)
            give_up(session, "the board speaks another version of the protocol; flash it again");
        return !session->trouble;
    }
    if (!session->trouble)
        give_up(session, "no referee answers; press the board's reset button and try again, "
                         "or flash it");
    return false;
}

void session_close(struct session *session)
{
    if (session->trouble)
        return;
    session_send(session, "\003", 1); // Ctrl-C drops any open grid
    if (session->baud != LINK_FIRST_BAUD)
        session_ask(session, BAUD_LINE(LINK_FIRST_BAUD));
}
