// A child's input is a file and both its outputs are read as they come, so nothing can deadlock.
#include "board/pc/child.h"

#include <err.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "board/formats/slice.h"
#include "board/pc/program.h"

#define POLL_MS     10
#define SHOWN_LINES 12

// Gives the program a process group of its own. Returns 0 or an errno.
static int start(pid_t *pid, const char *const command[], int input, int output, int errors)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    if (input < 0)
        posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    else
        posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, errors, STDERR_FILENO);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    // POSIX never changes the arguments, although their type allows it.
    union {
        const char *const *given;
        char *const *wanted;
    } arguments = {command};
    int error = posix_spawnp(pid, command[0], &files, &attributes, arguments.wanted, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

// Ends a process group if we end first. A signal handler could not do that after a SIGKILL, and
// PR_SET_PDEATHSIG would spare the group's other members. So a shell waits for the end of a pipe,
// which the kernel closes however we die.
struct guard {
    pid_t pid;
    int lifeline;
};

static void make_pipe(int ends[2])
{
    if (pipe2(ends, O_CLOEXEC) < 0)
        err(STATUS_TROUBLE, "can't make a pipe");
}

static struct guard post_guard(pid_t group)
{
    char script[64];
    snprintf(script, sizeof script, "read -r _; kill -s KILL -- -%d 2>&-", group);
    int ends[2];
    make_pipe(ends);
    struct guard guard = {.lifeline = ends[1]};
    const char *command[] = {"/bin/sh", "-c", script, NULL};
    int error = start(&guard.pid, command, ends[0], STDOUT_FILENO, STDERR_FILENO);
    if (error) {
        kill(-group, SIGKILL);
        errx(STATUS_TROUBLE, "can't run /bin/sh: %s", strerror(error));
    }
    close(ends[0]);
    return guard;
}

static void dismiss_guard(struct guard guard)
{
    kill(guard.pid, SIGKILL);
    waitpid(guard.pid, NULL, 0);
    close(guard.lifeline);
}

static void read_stream(struct pollfd *stream, char *buffer, size_t *size, size_t limit)
{
    if (!stream->revents)
        return;
    ssize_t count = read(stream->fd, buffer + *size, limit - *size);
    if (count > 0)
        *size += (size_t)count;
    else
        stream->fd = -1;
}

static void forget_old_errors(struct child *child)
{
    const size_t half = sizeof child->errors / 2;
    if (child->errors_size < sizeof child->errors)
        return;
    memcpy(child->errors, child->errors + half, half);
    child->errors_size = half;
}

// Leaves the child unreaped, so that its number still names its group.
static bool has_ended(pid_t pid)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) < 0 || info.si_pid;
}

bool child_said(const struct child *child, const char *text)
{
    return memmem(child->errors, child->errors_size, text, strlen(text));
}

// Returns CHILD_EXITED if the child ended by itself, in whatever way.
static enum child_end collect(struct child *child, pid_t pid, int output, int errors,
                              uint64_t deadline)
{
    struct pollfd streams[] = {{output, POLLIN, 0}, {errors, POLLIN, 0}};
    while (program_now_ms() < deadline) {
        // A process that it left behind may hold the pipes open, so their end is not awaited.
        bool ended = has_ended(pid);
        if (ended)
            kill(-pid, SIGKILL);
        // Pipes that have closed wake nobody, and the end is then usually a moment away.
        int wait_ms = streams[0].fd < 0 && streams[1].fd < 0 ? 1 : POLL_MS;
        if (poll(streams, 2, ended ? 0 : wait_ms) == 0 && ended)
            return CHILD_EXITED;
        forget_old_errors(child);
        read_stream(&streams[0], child->output, &child->output_size, sizeof child->output);
        read_stream(&streams[1], child->errors, &child->errors_size, sizeof child->errors);
        if (child->output_size == sizeof child->output)
            return CHILD_FLOODED;
        if (child->stop_at && child_said(child, child->stop_at))
            break;
    }
    return CHILD_TIMED_OUT;
}

static void reap(struct child *child, pid_t pid, struct guard guard)
{
    int status = 0;
    kill(-pid, SIGKILL);
    kill(pid, SIGKILL); // it may have left its group
    dismiss_guard(guard);
    waitpid(pid, &status, 0);
    if (child->end == CHILD_EXITED && WIFSIGNALED(status))
        child->end = CHILD_CRASHED;
    child->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

void child_run(struct child *child, const char *const command[], int input, uint64_t timeout_ms)
{
    int output[2];
    int errors[2];
    make_pipe(output);
    make_pipe(errors);
    signal(SIGCHLD, SIG_DFL); // if it came to us ignored, there would be no exit status to wait for

    uint64_t deadline = program_now_ms() + timeout_ms;
    pid_t pid = 0;
    child->output_size = child->errors_size = 0;
    child->end = CHILD_NOT_STARTED;
    child->code = start(&pid, command, input, output[1], errors[1]);
    close(output[1]);
    close(errors[1]);
    if (!child->code) {
        struct guard guard = post_guard(pid);
        child->end = collect(child, pid, output[0], errors[0], deadline);
        reap(child, pid, guard);
    }
    close(output[0]);
    close(errors[0]);
}

void child_show_errors(const struct child *child, const char *name)
{
    const char *end = child->errors + child->errors_size;
    while (end > child->errors && end[-1] == '\n')
        end--;
    const char *from = end;
    for (int lines = 1; from > child->errors; from--)
        if (from[-1] == '\n' && lines++ == SHOWN_LINES)
            break;
    if (from == end)
        return;

    fprintf(stderr, "The last messages from %s:\n    ", name);
    for (struct slice rest = {from, (size_t)(end - from)}; rest.size;) {
        char first = *rest.at;
        struct slice shown = slice_take_visible(&rest);
        if (first == '\n')
            fputs("\n    ", stderr);
        else if (first == '\t')
            fputc(first, stderr);
        else if (first != '\r')
            fwrite(shown.at, 1, shown.size, stderr);
    }
    fputc('\n', stderr);
}
