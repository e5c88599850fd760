// Reads a job's inputs in turn, and looks after the device while it waits for them.
#include "board/pc/client/client.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/pc/client/asker.h"

#define IDLE_MS       100
#define LAST_WORDS_MS 50

static struct client {
    struct asker asker;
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
    do {
        if (real_time || client.display.typed)
            transfer_listen(&client.transfer, real_time ? 0 : IDLE_MS);
        fflush(stdout);
    } while (can_go_on() && !input_comes(descriptor, IDLE_MS));
}

// From the first bytes, for the progress that is shown.
static double estimate_lines(int descriptor, const char *bytes, size_t size)
{
    struct stat file;
    size_t lines = 0;
    for (size_t i = 0; i < size; i++)
        lines += bytes[i] == '\n';
    return fstat(descriptor, &file) ? 0 : (double)lines * (double)file.st_size / (double)size;
}

static void give_up_reading(void)
{
    const char *cause = strerror(errno);
    transfer_flush(&client.transfer);
    display_note(&client.display, (struct place){0}, "can't read %s: %s",
                 client.asker.place.name ? client.asker.place.name : "the input", cause);
    client.display.status = STATUS_TROUBLE;
}

static void read_all(int descriptor)
{
    static char bytes[1 << 16];
    client.display.lines_expected = 0;
    for (await_input(descriptor); can_go_on(); await_input(descriptor)) {
        ssize_t size = read(descriptor, bytes, sizeof bytes);
        if (size == 0) {
            asker_finish(&client.asker);
            return;
        }
        if (size < 0 && errno != EINTR && errno != EAGAIN)
            give_up_reading();
        if (size > 0 && client.display.lines_expected == 0)
            client.display.lines_expected = estimate_lines(descriptor, bytes, (size_t)size);
        if (size > 0)
            asker_feed(&client.asker, bytes, (size_t)size);
    }
}

static void read_file(const char *path)
{
    asker_start_file(&client.asker, path);
    int descriptor = open(path, O_RDONLY | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0) {
        give_up_reading();
        return;
    }
    read_all(descriptor);
    close(descriptor);
}

static void read_standard_input(void)
{
    struct stat file;
    if (client.display.typed)
        fputs("# Type a board such as XXXOO.... or help. Ctrl-D ends.\n", stderr);
    if (fstat(STDIN_FILENO, &file) == 0 && S_ISREG(file.st_mode))
        asker_start_file(&client.asker, NULL);
    read_all(STDIN_FILENO);
}

static void read_input(const struct input *input)
{
    if (input->kind == INPUT_REQUEST) {
        asker_take_request(&client.asker, input->text);
    } else if (input->kind == INPUT_PASTED) {
        asker_take_pasted(&client.asker, input->text);
    } else if (input->kind == INPUT_DASH) {
        asker_start_file(&client.asker, NULL);
        read_all(STDIN_FILENO);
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
                    .typed = typed},
    };
    if (!transfer_open(transfer, link, display_listener(&client.display, verbose)))
        return display_finish(&client.display, transfer);

    if (job->problem && job->problem->first == TTT_FIRST_O)
        asker_send_silently(&client.asker, "first o");
    if (!job->input_count)
        read_standard_input();
    for (size_t i = 0; i < job->input_count && can_go_on(); i++)
        read_input(&job->inputs[i]);
    if (verbose)
        transfer_listen(transfer, LAST_WORDS_MS);
    transfer_flush(transfer);
    connection_close(&transfer->connection);
    return display_finish(&client.display, transfer);
}
