// referee-sim: reads the options, and chooses how to offer the simulated device.
#include <ctype.h>
#include <stdlib.h>
#include <unistd.h>

#include "board/pc/client/client.h"
#include "board/pc/simulator/device.h"
#include "board/pc/simulator/run.h"

static const char help[] =
    "Usage: referee-sim [OPTION]... [INPUT]...\n"
    "Runs the referee's firmware on a simulated ATmega328P.\n"
    "\n"
    "In a terminal it shows the virtual board: the panel and the serial console.\n"
    "Given any input, it sends that to the chip: referee-sim XXXOO....\n" JOB_INPUT_HELP "\n"
    "  --pty              offer the serial port as a pseudo-terminal; print its name\n"
    "  --no-reset         with --pty: don't reset the chip when the port is opened\n"
    "  --eeprom FILE      keep the EEPROM in FILE, which is made if missing\n"
    "  --image FILE       run this .hex or .elf file, not the built-in firmware\n"
    "  --bootloader FILE  start in this bootloader, so that avrdude can upload\n"
    "  --gdb PORT         wait at reset for a debugger on 127.0.0.1; 0 picks a port\n"
    "  --vcd FILE         record the pins in FILE, for GTKWave or PulseView\n"
    // and the options that all clients have
    JOB_OPTIONS_HELP;

struct options {
    struct device_options device;
    bool pty, no_reset;
    struct job job;
};

static bool has_questions(const struct job *job)
{
    return job->input_count || job->asks || job->problem;
}

static uint16_t port_number(const char *text)
{
    char *end = NULL;
    unsigned long number = strtoul(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || number > UINT16_MAX)
        program_misused("--gdb takes a port's number up to 65535, as in --gdb 1234");
    return (uint16_t)number;
}

static struct options read_options(int argc, char **argv)
{
    static const struct option known[] = {
        {"pty", no_argument, NULL, 'p'},
        {"no-reset", no_argument, NULL, 'n'},
        {"eeprom", required_argument, NULL, 'e'},
        {"image", required_argument, NULL, 'i'},
        {"bootloader", required_argument, NULL, 'b'},
        {"gdb", required_argument, NULL, 'g'},
        {"vcd", required_argument, NULL, 't'},
        JOB_OPTIONS,
    };
    struct options chosen = {0};
    for (int option; (option = job_next_option(&chosen.job, argc, argv, known, help)) != -1;) {
        chosen.pty |= option == 'p';
        chosen.no_reset |= option == 'n';
        if (option == 'e')
            chosen.device.eeprom = optarg;
        if (option == 'i')
            chosen.device.image = optarg;
        if (option == 'b')
            chosen.device.bootloader = optarg;
        if (option == 't')
            chosen.device.vcd = optarg;
        if (option == 'g') {
            chosen.device.debugged = true;
            chosen.device.gdb_port = port_number(optarg);
        }
    }
    if (chosen.pty && has_questions(&chosen.job))
        program_misused("--pty only offers a port; give the input to referee-send, with that port");
    if (chosen.no_reset && !chosen.pty)
        program_misused("--no-reset is about opening the pseudo-terminal; add --pty");
    return chosen;
}

int main(int argc, char **argv)
{
    program_start();
    struct options chosen = read_options(argc, argv);
    sim_chip *chip = device_open(&chosen.device);
    enum status status = STATUS_GOOD;
    if (chosen.pty)
        run_pty(chip, !chosen.no_reset);
    else if (!has_questions(&chosen.job) && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        run_virtual_board(chip);
    else
        status = run_batch(chip, &chosen.job);
    device_close(chip);
    return (int)status;
}
