// Runs shell commands in a temporary folder, and collects what they print.
#include "tests/sim/program/shell.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[sizeof "/tmp/referee-XXXXXX"];

int shell_set_up(void **state)
{
    (void)state;
    char build[PATH_MAX];
    char program[PATH_MAX + sizeof "/referee-sim"];
    strcpy(folder, "/tmp/referee-XXXXXX");
    if (!realpath(rig_build_folder(), build) || !mkdtemp(folder))
        return -1;
    snprintf(program, sizeof program, "%s/referee-sim", build);
    return setenv("BUILD", build, 1) || setenv("SIM", program, 1) || chdir(folder);
}

int shell_tear_down(void **state)
{
    (void)state;
    return strcmp(shell("rm -r %s", folder), "exit 0") != 0 || chdir("/");
}

const char *shell(const char *format, ...)
{
    static char output[1 << 16];
    char command[1024] = "exec 2>&1 </dev/null; ";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + strlen(command), sizeof command - strlen(command), format, arguments);
    va_end(arguments);
    FILE *pipe = popen(command, "r");
    assert_non_null(pipe);
    size_t size = fread(output, 1, sizeof output - sizeof "exit 255", pipe);
    int status = pclose(pipe);
    snprintf(output + size, sizeof output - size, "exit %d",
             WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
    return output;
}
