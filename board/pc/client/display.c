// Prints the client's replies, and everything that it has to say about them.
#include "board/pc/client/display.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "firmware/reader/command.h"

#define PROGRESS_MS 250
#define ERASE_LINE  "\033[K"

// Progress leaves the cursor at the start of its line.
static void wipe_progress(struct display *display)
{
    if (display->progress_shown)
        fputs(ERASE_LINE, stderr);
    display->progress_shown = false;
}

static void show_progress(struct display *display, const char *text)
{
    if (!display->shows_progress)
        return;
    fprintf(stderr, ERASE_LINE "%.78s\r", text);
    display->progress_shown = true;
}

static void show_line_reached(struct display *display)
{
    if (!display->shows_progress || !display->last_answered.line || isatty(STDOUT_FILENO) ||
        program_now_ms() < display->progress_due_ms)
        return;
    display->progress_due_ms = program_now_ms() + PROGRESS_MS;
    char text[64];
    unsigned long long line = display->last_answered.line;
    int length = snprintf(text, sizeof text, "line %llu", line);
    if ((double)line <= display->lines_expected)
        snprintf(text + length, sizeof text - (size_t)length, ", %.0f%%",
                 100 * (double)line / display->lines_expected);
    show_progress(display, text);
}

void display_note(struct display *display, struct place place, const char *format, ...)
{
    wipe_progress(display);
    fflush(stdout); // keeps the order where both streams go to one place
    char *text = NULL;
    size_t size = 0;
    FILE *note = open_memstream(&text, &size);
    if (!note)
        return;
    fprintf(note, "%s: ", program_invocation_short_name);
    if (place.name)
        fprintf(note, "%s: ", place.name);
    if (place.line)
        fprintf(note, "%s %llu: ", place.unit ? place.unit : "line", place.line);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(note, format, arguments);
    va_end(arguments);
    fclose(note);
    printer_write_line(stderr, (struct slice){text, size});
    free(text);
}

void display_await(struct display *display, struct query *query, const struct file_record *record)
{
    query->for_record = true;
    display->awaited[display->records_sent++ % TRANSFER_QUEUE] = *record;
}

static bool read_state(const char *reply, ttt_state *state)
{
    const char *field = strstr(reply, " state=");
    for (*state = 0; field && *state < TTT_STATE_COUNT; ++*state)
        if (starts_with_words(field + strlen(" state="), ttt_state_name(*state)))
            return true;
    return false;
}

// The state is the device's own, unless it was asked something else.
static void show_record(struct display *display, const struct query *query, const char *reply)
{
    struct file_record *record = &display->awaited[display->records_shown++ % TRANSFER_QUEUE];
    if (record->kind == FILE_COMMAND ||
        (query->kind == QUERY_COMMAND && query->command != COMMAND_check))
        record->reply = reply;
    if (!record->text.at && query->kind == QUERY_BAD_LINE)
        record->text = (struct slice){query->text, strcspn(query->text, "\n")};
    if (!read_state(reply, &record->state))
        record->state = ttt_judge_with(record->board, display->first);
    printer_add(&display->printer, record);
}

// A verdict stands for all states that get it, since the judge has one word for them.
static const char *in_judges_words(const struct query *query, const char *reply)
{
    const char *const *words = query->problem->words;
    if (query_gets_verdict(query))
        return words[!strcmp(reply, "valid") || !strcmp(reply, "yes") ? TTT_DRAW : TTT_BOTH_WON];
    ttt_state state;
    return read_state(reply, &state) ? words[state] : reply;
}

static bool is_last_answered(const struct display *display, const struct query *query)
{
    return query->place.name == display->last_answered.name &&
           query->place.line == display->last_answered.line;
}

static void deliver(void *context, const struct query *query, const char *line)
{
    struct display *display = context;
    if (query && !strncmp(line, "ok first=", strlen("ok first=")))
        display->first = (ttt_first)words_find(
            (struct span){line + strlen("ok first="), (uint8_t)strlen(line + strlen("ok first="))},
            first_names);
    if (query && query->silent)
        return;
    if (display->progress_shown && isatty(STDOUT_FILENO))
        wipe_progress(display);
    bool is_error = query && starts_with_words(line, "error");
    bool is_aside = printer_is_for_programs(&display->printer) && !(query && query->for_record);
    if (query && query->for_record)
        show_record(display, query, line);
    else if (!is_aside)
        puts(query && query->problem ? in_judges_words(query, line) : line);
    else if (!is_error)
        display_note(display, (struct place){0}, "%s", line);
    if (!query)
        return;

    display->replies_there = is_last_answered(display, query) ? display->replies_there + 1 : 1;
    display->last_answered = query->place;
    if (!is_error)
        return;
    if (display->status == STATUS_GOOD)
        display->status = STATUS_WRONG;

    // On a terminal, an error right under its line or its argument needs no second telling.
    bool obvious = !is_aside && (display->typed || !query->place.line || query->for_record);
    if (!obvious || !isatty(STDOUT_FILENO) || !isatty(STDERR_FILENO))
        display_note(display, query->place, "%s", line);
}

// Replies from a real board come slowly, so they are shown as they are confirmed.
static void catch_up(void *context)
{
    struct display *display = context;
    if (display->flushes)
        fflush(stdout);
    show_line_reached(display);
}

static void preview(void *display, const char *line)
{
    show_progress(display, line);
}

struct listener display_listener(struct display *display, bool verbose)
{
    return (struct listener){display, verbose, deliver, catch_up, preview};
}

// The user will go on from the next line, so this says if that isn't where the replies end.
static void name_last_answered(struct display *display, const struct transfer *transfer)
{
    const struct place nowhere = {0};
    const char *answered = transfer->connection.checked ? "confirmed" : "answered";
    struct place last = display->last_answered;
    const char *unit = last.unit ? last.unit : "line";
    char extent[64] = "";
    if (transfer->first_unanswered && is_last_answered(display, transfer->first_unanswered))
        snprintf(extent, sizeof extent, ", but only as far as its reply %llu",
                 display->replies_there);
    else if (last.starts_grid)
        snprintf(extent, sizeof extent, ", with the rest of its grid");
    if (last.line)
        display_note(display, nowhere, "the last %s %s was %s %llu%s%s%s", unit, answered, unit,
                     last.line, last.name ? " of " : "", last.name ? last.name : "", extent);
    else if (last.name)
        display_note(display, nowhere, "the last argument %s was %s", answered, last.name);
    else
        display_note(display, nowhere, "no line was %s", answered);
}

enum status display_finish(struct display *display, const struct transfer *transfer)
{
    const struct connection *connection = &transfer->connection;
    const struct place nowhere = {0};
    wipe_progress(display);
    printer_finish(&display->printer, display->status == STATUS_GOOD && !connection->failure);
    if (connection->failure) {
        display_note(display, transfer->unsure ? transfer->unsure->place : nowhere, "%s",
                     connection->failure);
        name_last_answered(display, transfer);
        display->status = STATUS_TROUBLE;
    } else if (transfer->repairs) {
        display_note(display, nowhere,
                     "the cable damaged bytes %llu time%s; those lines were sent again, and every "
                     "reply is confirmed",
                     transfer->repairs, transfer->repairs == 1 ? "" : "s");
    }
    return program_finish(display->status);
}
