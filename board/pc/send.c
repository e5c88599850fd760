// referee-send: sends boards and commands to a real board, and prints the replies.
#include "board/pc/client/client.h"
#include "board/pc/client/port.h"

static const char help[] =
    "Usage: referee-send [OPTION]... [PORT] [INPUT]...\n"
    "Sends boards and commands to a referee on a serial port, such as /dev/ttyACM0,\n"
    "and prints each reply once it is sure that the cable damaged nothing.\n"
    "Without PORT, it takes the one USB serial port that there is.\n" JOB_INPUT_HELP
    "\n" JOB_OPTIONS_HELP;

int main(int argc, char **argv)
{
    program_start();
    static struct job job = {.takes_port = true};
    job_next_option(&job, argc, argv, NULL, help);

    struct port port;
    const char *path = job.port ? job.port : port_find();
    if (!path || !port_open(&port, path))
        return STATUS_TROUBLE;
    port_defer_signals();
    enum status status = client_run(&port.link, &job);
    port_close(&port);
    port_raise_deferred_signal();
    return status;
}
