// Does what a person at a terminal would: turns the console on, and follows a change of rate.
#include "board/pc/simulator/monitor.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/model/debugger.h"
#include "board/model/wire.h"
#include "board/pc/simulator/legend.h"

#define ECHO_TIME    SIM_MS(50)
#define LONG_COMMAND SIM_MS(200)

static void send(struct monitor *monitor, const char *bytes, size_t size)
{
    if (size > 0) {
        monitor->sent_at = sim_send(monitor->chip, bytes, size);
        monitor->last_sent = bytes[size - 1];
    }
}

static void send_text(struct monitor *monitor, const char *text)
{
    send(monitor, text, strlen(text));
}

static bool is_line_end(char key)
{
    return key == '\r' || key == '\n';
}

// ---- A line of our own ----

static void send_line(struct monitor *monitor)
{
    send_text(monitor, monitor->line);
    memset(monitor->line, 0, sizeof monitor->line);
}

static void edit_line(struct monitor *monitor, char key)
{
    size_t length = strlen(monitor->line);
    if (key == CONTROL('U')) {
        memset(monitor->line, 0, sizeof monitor->line);
    } else if (key == '\b' || key == '\177') {
        monitor->line[length - (length > 0)] = '\0';
    } else if (is_line_end(key) || length == sizeof monitor->line - 1) {
        transcript_add_text(&monitor->text, MONITOR_PROMPT);
        transcript_add_text(&monitor->text, monitor->line);
        transcript_add(&monitor->text, '\n');
        send_line(monitor);
        send(monitor, &key, 1);
    } else if (key == '\t' || !iscntrl((unsigned char)key)) {
        monitor->line[length] = key;
    }
}

void monitor_type(struct monitor *monitor, const char *bytes, size_t size)
{
    if (monitor->chip_echoes)
        send(monitor, bytes, size);
    else if (size == 1) // more is the code of a key, such as Up, that only the console knows
        edit_line(monitor, *bytes);
}

// ---- What the chip says ----

static const char *after(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

// The console tells of each new mode, and the panel's fields hold it too.
static void note_mode(struct monitor *monitor, const char *line)
{
    const char *field = after(line, "ok ") ? strstr(line, " mode=") : NULL;
    const char *name = field ? after(field, " mode=") : after(line, "# Mode ");
    if (name)
        snprintf(monitor->mode, sizeof monitor->mode, "%.*s", (int)strcspn(name, ": "), name);
}

// Any image may be running, so only the chip can say which features it lacks.
static void heed_info(struct monitor *monitor, const char *line)
{
    const char *field = strstr(line, " without=");
    const char *without = field ? field : "";
    legend_fill(without);
    if (!strstr(without, "console"))
        send_text(monitor, "console on\rpanel\r");
    monitor->starting = false;
}

static void heed_line(struct monitor *monitor, const char *line)
{
    note_mode(monitor, line);
    const char *baud = after(line, "ok baud=");
    if (baud && strtoul(baud, NULL, 10) > 0)
        sim_set_baud(monitor->chip, (uint32_t)strtoul(baud, NULL, 10));
    if (monitor->starting && after(line, "ok name="))
        heed_info(monitor, line);
    bool restarted = strstr(line, "! ready ");
    if (restarted) {
        monitor->starting = true;
        send_text(monitor, "info\r");
    }
    if (restarted || after(line, "ok console=off"))
        monitor->chip_echoes = false;
}

static bool is_at_prompt(const struct transcript *text)
{
    return after(text->line, MONITOR_PROMPT) && text->cursor == strlen(MONITOR_PROMPT);
}

void monitor_listen(struct monitor *monitor, sim_cycles limit)
{
    sim_byte byte;
    if (!sim_receive(monitor->chip, limit, &byte))
        return;
    if (byte.value == '\n')
        heed_line(monitor, monitor->text.line);
    transcript_add(&monitor->text, byte.value);
    if (is_at_prompt(&monitor->text)) {
        monitor->chip_echoes = true;
        monitor->prompted_at = sim_now(monitor->chip);
        send_line(monitor); // whatever was typed ahead
    }
}

void monitor_restart(struct monitor *monitor)
{
    sim_stop_sending(monitor->chip); // the rest of a paste, or keys at another rate
    sim_set_baud(monitor->chip, SIM_DEFAULT_BAUD);
    transcript_add(&monitor->text, '\n');
}

// Once the echo has had its time, it shows a line that was erased back to the prompt.
bool monitor_is_typing(const struct monitor *monitor)
{
    if (!monitor->chip_echoes)
        return monitor->line[0];
    if (sim_now(monitor->chip) > monitor->sent_at + ECHO_TIME && is_at_prompt(&monitor->text))
        return false;
    return !is_line_end(monitor->last_sent) && monitor->last_sent != CONTROL('U') &&
           monitor->last_sent != CONTROL('C');
}

bool monitor_is_waiting(const struct monitor *monitor)
{
    return monitor->chip_echoes && is_line_end(monitor->last_sent) &&
           monitor->prompted_at < monitor->sent_at && !sim_is_halted(monitor->chip) &&
           sim_now(monitor->chip) > monitor->sent_at + LONG_COMMAND;
}
