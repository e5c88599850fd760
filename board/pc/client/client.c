// Reads a job's inputs in turn, and looks after the device while it waits for them.
#include "board/pc/client/client.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "board/pc/client/intake.h"

#define IDLE_MS       100
#define LAST_WORDS_MS 50

static struct client {
    struct asker asker;
    struct intake intake;
    struct transfer transfer;
    struct display display;
} client;

static bool can_go_on(void)
{
    return !client.transfer.connection.failure && !ferror(stdout) &&
           client.display.status != STATUS_TROUBLE;
}

static bool input_comes(int descriptor, int timeout_ms)
{
    struct pollfd input = {descriptor, POLLIN, 0};
    return poll(&input, 1, timeout_ms) > 0;
}

// Whoever writes the input may be waiting for the replies so far.
static void await_input(int descriptor)
{
    if (input_comes(descriptor, 0))
        return;
    transfer_flush(&client.transfer);

    // A simulation stands still meanwhile, unless a person is there to see its events.
    bool real_time = client.transfer.connection.link->real_time;
    for (;;) {
        if (real_time || client.display.typed)
            transfer_listen(&client.transfer, real_time ? 0 : IDLE_MS);
        fflush(stdout);
        if (!can_go_on() || input_comes(descriptor, IDLE_MS))
            return;
        intake_catch_up(&client.intake);
        transfer_flush(&client.transfer);
    }
}

static void give_up_reading(void)
{
    const char *cause = strerror(errno);
    transfer_flush(&client.transfer);
    display_note(&client.display, (struct place){0}, "can't read %s: %s",
                 client.asker.place.name ? client.asker.place.name : "the input", cause);
    client.display.status = STATUS_TROUBLE;
}

// Only a file is shown as a table unasked, and only to a person who wants no judge's words.
static void start_input(const char *name, bool is_file, bool is_argument)
{
    const struct job *job = client.asker.job;
    bool for_a_person = is_file && isatty(STDOUT_FILENO) && !job->problem && !job->asks;
    enum format usual = for_a_person ? FORMAT_TABLE : FORMAT_WORDS;
    if (!job->format && client.display.printer.format != usual) {
        transfer_flush(&client.transfer);
        printer_end_table(&client.display.printer);
        client.display.printer.format = usual;
    }
    client.asker.place = (struct place){.name = name};
    client.asker.in_argument = is_argument;
    client.display.lines_expected = 0;
}

static void read_all(int descriptor, const char *name)
{
    static char bytes[1 << 16];
    bool by_lines = client.asker.job->by_lines || client.display.typed;
    start_input(name, !by_lines, false);
    client.asker.stream = (struct reader){0};
    bool wants_more = by_lines || intake_start(&client.intake, descriptor);
    while (wants_more && (await_input(descriptor), can_go_on())) {
        ssize_t size = read(descriptor, bytes, sizeof bytes);
        wants_more = size != 0;
        if (size < 0 && errno != EINTR && errno != EAGAIN)
            give_up_reading();
        else if (size == 0)
            by_lines ? asker_finish_lines(&client.asker) : intake_finish(&client.intake);
        else if (size > 0 && by_lines)
            asker_feed_lines(&client.asker, bytes, (size_t)size);
        else if (size > 0)
            wants_more = intake_feed(&client.intake, (struct slice){bytes, (size_t)size});
    }
}

static void read_file(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0) {
        client.asker.place = (struct place){.name = path};
        give_up_reading();
        return;
    }
    read_all(descriptor, path);
    close(descriptor);
}

static void read_input(const struct input *input)
{
    if (input->kind == INPUT_REQUEST) {
        start_input(input->text, false, true);
        asker_take_request(&client.asker, input->text);
    } else if (input->kind == INPUT_PASTED) {
        start_input(NULL, false, true);
        intake_take_text(&client.intake, slice_of(input->text));
    } else if (input->kind == INPUT_DASH) {
        read_all(STDIN_FILENO, NULL);
    } else {
        read_file(input->text);
    }
}

enum status client_run(const struct link *link, const struct job *job)
{
    bool typed = !job->input_count && isatty(STDIN_FILENO);
    bool verbose = job->verbose || typed;
    struct transfer *transfer = &client.transfer;
    client = (struct client){
        .asker = {.job = job, .transfer = transfer, .display = &client.display},
        .display = {.flushes = link->real_time,
                    .shows_progress = link->real_time && isatty(STDERR_FILENO),
                    .typed = typed,
                    .printer = {.format = job->format}},
        .intake = {.asker = &client.asker},
    };
    if (!transfer_open(transfer, link, display_listener(&client.display, verbose)))
        return display_finish(&client.display, transfer);

    if (job->problem && job->problem->first == TTT_FIRST_O)
        asker_send_silently(&client.asker, "first o");
    if (typed)
        fputs("# Type a board such as XXXOO.... or help. Ctrl-D ends.\n", stderr);
    if (!job->input_count)
        read_all(STDIN_FILENO, NULL);
    for (size_t i = 0; i < job->input_count && can_go_on(); i++)
        read_input(&job->inputs[i]);
    if (verbose)
        transfer_listen(transfer, LAST_WORDS_MS);
    transfer_flush(transfer);
    connection_close(&transfer->connection);
    intake_free(&client.intake);
    return display_finish(&client.display, transfer);
}
