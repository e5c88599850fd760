// referee-host: judges with the firmware compiled for the PC.
#include "board/pc/client/client.h"
#include "board/pc/client/host_link.h"

static const char help[] =
    "Usage: referee-host [OPTION]... [INPUT]...\n"
    "Judges boards with the referee's firmware, compiled for this computer.\n" JOB_INPUT_HELP
    "\n" JOB_OPTIONS_HELP;

int main(int argc, char **argv)
{
    program_start();
    static struct job job = {.judges_alone = true};
    job_next_option(&job, argc, argv, NULL, help);
    const struct link link = host_link();
    return client_run(&link, &job);
}
