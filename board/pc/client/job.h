// The command line that referee-sim, referee-host and referee-send share.
#ifndef BOARD_PC_CLIENT_JOB_H
#define BOARD_PC_CLIENT_JOB_H

#include "board/pc/client/printer.h"
#include "board/pc/client/query.h"
#include "board/pc/program.h"

#define JOB_QUESTIONS "check, why, path, fix, best, moves, games or beads"

// Use these in place of PROGRAM_OPTIONS and its help.
// clang-format off
#define JOB_OPTIONS \
    {"ask", required_argument, 0, 'A'}, \
    {"problem", required_argument, 0, 'P'}, \
    {"format", required_argument, 0, 'F'}, \
    {"column", required_argument, 0, 'C'}, \
    {"cells", required_argument, 0, 'S'}, \
    {"encoding", required_argument, 0, 'E'}, \
    {"lines", no_argument, 0, 'L'}, \
    {"verbose", no_argument, 0, 'v'}, \
    PROGRAM_OPTIONS
#define JOB_INPUT_HELP \
    "Each INPUT is a file, a board such as XXXOO...., a command such as help, or -\n" \
    "for standard input. With none, standard input is read.\n"
#define JOB_OPTIONS_HELP \
    "  --ask COMMAND      ask this about every board:\n" \
    "                     " JOB_QUESTIONS "\n" \
    "  --problem NAME     answer as a judge wants: 7682, 2361, 794, 160585, 3C, TCTCTOE\n" \
    "  --format FORMAT    words, table, csv or json; a file on a terminal gets table\n" \
    "  --column COLUMN    where the boards are: a heading, a number, or a range as 1-9\n" \
    "  --cells X,O,EMPTY  the file's signs, such as 1,-1,0; EMPTY may be number\n" \
    "  --encoding NAME    the file's encoding, such as windows-1252, if not UTF-8\n" \
    "  --lines            read each line at once, as the chip does, and not as a file\n" \
    "  -v, --verbose      also print the # and ! lines, as when the input is a terminal\n" \
    PROGRAM_OPTIONS_HELP \
    "\n" \
    "Errors also go to standard error, with their row. A file may have up to 100 MB.\n" \
    "Exit status: 0, or 1 if there was an error or a file was refused, or 2 for trouble.\n"
// clang-format on

struct input {
    enum {
        INPUT_FILE,
        INPUT_DASH,    // standard input, read as a file
        INPUT_REQUEST, // a board or a command
        INPUT_PASTED,  // such as a grid or a judge's sample, read as a file
    } kind;
    char *text; // the file's name, or else the input itself
};

// Start from all zeros.
struct job {
    // Set by the program.
    bool takes_port;   // one argument may name a serial port
    bool judges_alone; // the device is this program, so a verdict needn't go through it

    const char *port;
    bool asks; // `question` about every board
    enum command question;
    const struct problem *problem;
    enum format format;
    struct file_options file;
    const char *encoding;
    bool by_lines;
    bool verbose;
    struct input *inputs;
    size_t input_count;
};

// As getopt_long, but returns only the program's own options, and -1 once the job is complete.
// `options` ends with JOB_OPTIONS, or is NULL if there are no others. Exits if it is misused.
int job_next_option(struct job *job, int argc, char **argv, const struct option *options,
                    const char *help);

#endif
