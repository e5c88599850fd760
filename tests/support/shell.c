// Runs the programs as a user does: from a shell, in a scratch folder of the test's own.
#include "tests/support/shell.h"

#include <fnmatch.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "board/pc/child.h"
#include "tests/support/rig.h"

#define PATIENCE_MS 300000 // only a hang takes this long, however busy the machine is

static char scratch[] = "/tmp/referee-test-XXXXXX";
static char links[] = "/tmp/referee-links-XXXXXX";
static struct child child;
static pid_t board;

// The checkout's path may have spaces. Through a link, no command has to quote it.
static void set_absolute(const char *name, const char *path)
{
    char absolute[PATH_MAX];
    char link[PATH_MAX];
    assert_non_null(realpath(path, absolute));
    snprintf(link, sizeof link, "%s/%s", links, name);
    assert_int_equal(symlink(absolute, link), 0);
    setenv(name, link, 1);
}

int shell_set_up(void **state)
{
    (void)state;
    assert_non_null(mkdtemp(links));
    set_absolute("SOURCE", ".");
    setenv("MAKE_BUILD", rig_build_folder(), 1);
    set_absolute("BUILD", rig_build_folder());
    const char *build = getenv("BUILD");
    char work[PATH_MAX];
    snprintf(work, sizeof work, "%s/" WORK, build);
    set_absolute("WORK", work);
    char *path = NULL;
    assert_true(asprintf(&path, "%stests/pc:%s:%s", work, build, getenv("PATH")) > 0);
    setenv("PATH", path, 1);
    free(path);
    setenv("REFEREE_DEV", "dev", 1);
    setenv("LC_ALL", "C", 1);
    unsetenv("MAKEFLAGS");
    unsetenv("MAKELEVEL");
    return mkdtemp(scratch) && chdir(scratch) == 0 ? mkdir("dev", 0755) : -1;
}

static void unplug(void)
{
    if (board > 0) {
        kill(board, SIGKILL);
        waitpid(board, NULL, 0);
        unlink("dev/ttyACM0");
    }
    board = 0;
}

int shell_tear_down(void **state)
{
    (void)state;
    unplug();
    child_run(&child, (const char *[]){"rm", "-rf", scratch, links, NULL}, -1, PATIENCE_MS);
    return child.code;
}

static bool matches(const char *what, const char *pattern, const char *bytes, size_t size)
{
    char *text = strndup(bytes, size);
    bool good = strlen(text) == size && fnmatch(pattern ? pattern : "", text, 0) == 0;
    if (!good)
        print_error("%s:\n%.400s\nexpected:\n%s\n", what, text, pattern ? pattern : "");
    free(text);
    return good;
}

void shell_check(const struct shell_case *cases, size_t count)
{
    for (const struct shell_case *test = cases; test < cases + count; test++) {
        child_run(&child, (const char *[]){"sh", "-c", test->command, NULL}, -1, PATIENCE_MS);
        bool good_output = matches("output", test->output, child.output, child.output_size);
        bool good_errors = matches("errors", test->errors, child.errors, child.errors_size);
        if (!good_output || !good_errors || child.end != CHILD_EXITED || child.code != test->status)
            fail_msg("status %d, expected %d, from: %s", child.code, test->status, test->command);
    }
}

void shell_plug_in(const char *options)
{
    char text[PATH_MAX];
    int names[2];
    unplug();
    assert_int_equal(pipe(names), 0);
    snprintf(text, sizeof text, "exec referee-sim --pty %s", options);
    board = fork();
    assert_true(board >= 0);
    if (board == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(names[1], STDOUT_FILENO);
        execlp("sh", "sh", "-c", text, NULL);
        _exit(127);
    }
    close(names[1]);
    FILE *name = fdopen(names[0], "r");
    assert_non_null(fgets(text, sizeof text, name));
    fclose(name);
    text[strcspn(text, "\n")] = '\0';
    assert_int_equal(symlink(text, "dev/ttyACM0"), 0);
    snprintf(text, sizeof text, "%d", board);
    setenv("BOARD", text, 1);
}
