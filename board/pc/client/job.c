// Reads the shared options, and tells files, ports, boards and commands apart.
#include "board/pc/client/job.h"

#include <ctype.h>
#include <err.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/pc/decode.h"
#include "core/notation.h"
#include "firmware/reader/command_line.h"

// ---- Options ----

static bool is_command(const char *text, struct command_line *line)
{
    return command_line_read(line, text, strlen(text));
}

// Such as `why`, which can be asked about every board.
static bool is_question(const char *text, struct command_line *line)
{
    return is_command(text, line) && !line->given &&
           takes_board_last_seen(command_takes(line->command));
}

static enum command find_question(const char *name)
{
    struct command_line line;
    if (!is_question(name, &line))
        program_misused("--ask takes " JOB_QUESTIONS ", not '%s'", name);
    return line.command;
}

static enum format find_format(const char *name)
{
    static const char *const names[] = {[FORMAT_WORDS] = "words", "table", "csv", "json"};
    for (enum format format = FORMAT_WORDS; format <= FORMAT_JSON; format++)
        if (!strcasecmp(name, names[format]))
            return format;
    program_misused("--format takes words, table, csv or json, not '%s'", name);
}

static void put_error(char character)
{
    fputc(character, stderr);
}

static const struct problem *find_problem(const char *name)
{
    const struct problem *problem = problem_find(name);
    if (problem)
        return problem;
    fprintf(stderr, "%s: there is no problem '%s'; --problem takes ", program_invocation_short_name,
            name);
    problem_write_all_names(put_error);
    put_error('\n');
    exit(STATUS_TROUBLE);
}

// Returns false if it is none of the shared options.
static bool take_option(struct job *job, int option)
{
    if (option == 'S' && !file_cells_are_valid(optarg))
        program_misused("--cells takes three different signs, for X, O and empty, as in 1,-1,0");
    if (option == 'E' && !decode_knows(optarg))
        program_misused("there is no encoding '%s'; try one such as windows-1252 or utf-16le",
                        optarg);
    job->asks |= option == 'A';
    job->by_lines |= option == 'L';
    job->verbose |= option == 'v';
    if (option == 'A')
        job->question = find_question(optarg);
    else if (option == 'P')
        job->problem = find_problem(optarg);
    else if (option == 'F')
        job->format = find_format(optarg);
    else if (option == 'C')
        job->file.column = optarg;
    else if (option == 'S')
        job->file.cells = optarg;
    else if (option == 'E')
        job->encoding = optarg;
    else
        return option == 'L' || option == 'v';
    return true;
}

// ---- Arguments ----

static bool is_board(const char *word)
{
    ttt_board board;
    return strlen(word) <= LINE_LIMIT && ttt_parse(word, &board);
}

// With one wrong letter at most, it gets the referee's error. With more, it was meant for a file.
static bool is_mistyped_board(const char *word)
{
    struct query query;
    size_t strays = 0;
    for (const char *letter = word; *letter; letter++)
        strays += isalpha((unsigned char)*letter) && !strchr("XOBxob", *letter);
    return strays <= 1 && strlen(word) > TTT_CELL_COUNT / 2 && strpbrk(word, "XOxo.") &&
           query_line(&query, word, strlen(word));
}

static bool is_pasted(const char *word)
{
    struct command_line line;
    return strpbrk(word, "\r\n") || (strpbrk(word, "[{") && strchr(word, '"') && !is_board(word) &&
                                     !is_command(word, &line));
}

// A file comes before a board or a command of the same name.
static bool names_a_file(const char *word)
{
    return !strcmp(word, "-") || access(word, F_OK) == 0;
}

static bool names_a_port(const char *word)
{
    struct stat file;
    if (stat(word, &file) == 0)
        return S_ISCHR(file.st_mode);
    return !strncmp(word, "/dev/", strlen("/dev/")) || !strncmp(basename(word), "tty", 3);
}

// Does `word` go on with that request, as in `why XXXOO....`, `help why` or `mode quiz 42`?
static bool continues(const char *request, const char *word)
{
    struct command_line line;
    if (!is_command(request, &line) || names_a_file(word) || is_pasted(word))
        return false;
    enum takes takes = command_takes(line.command);
    if (is_board(word) || is_mistyped_board(word))
        return takes_board(takes) && !line.given;
    return (takes == A_TOPIC && !line.given) || (!is_command(word, &line) && !strpbrk(word, "./"));
}

static void check_file(const char *path)
{
    struct stat file;
    if (stat(path, &file) == 0 && S_ISDIR(file.st_mode))
        errno = EISDIR;
    else if (access(path, R_OK) == 0)
        return;
    err(STATUS_TROUBLE, "can't read %s", path);
}

static void take_argument(struct job *job, const char *word)
{
    struct input *last = job->input_count ? &job->inputs[job->input_count - 1] : NULL;
    struct input input = {.kind = INPUT_REQUEST};
    struct command_line line;
    if (job->takes_port && names_a_port(word)) {
        if (job->port)
            program_misused("name one port at most");
        job->port = word;
        return;
    }
    if (last && last->kind == INPUT_REQUEST && continues(last->text, word)) {
        char *joined = NULL;
        if (asprintf(&joined, "%s %s", last->text, word) < 0)
            err(STATUS_TROUBLE, "can't keep the arguments");
        free(last->text);
        last->text = joined;
        return;
    }

    if (!strcmp(word, "-")) {
        input.kind = INPUT_DASH;
    } else if (names_a_file(word) || errno == EACCES) {
        check_file(word);
        input.kind = INPUT_FILE;
    } else if (is_pasted(word)) {
        input.kind = INPUT_PASTED;
    } else if (!is_board(word) && !is_command(word, &line) && !is_mistyped_board(word)) {
        program_misused("there is no %s '%s', and it is no board of nine cells and no command",
                        job->takes_port ? "file or port" : "file", word);
    }
    if (input.kind != INPUT_REQUEST && last && job->input_count == 1 &&
        last->kind == INPUT_REQUEST && is_question(last->text, &line))
        program_misused("to ask that about every board of a file, write --ask %s", last->text);
    job->inputs = reallocarray(job->inputs, job->input_count + 1, sizeof input);
    if (!job->inputs || !(input.text = strdup(word)))
        err(STATUS_TROUBLE, "can't keep the arguments");
    job->inputs[job->input_count++] = input;
}

// Arguments are taken as they come, since a board such as --X-O---- would pass for an option.
int job_next_option(struct job *job, int argc, char **argv, const struct option *options,
                    const char *help)
{
    static const struct option only_shared[] = {JOB_OPTIONS};
    while (optind < argc) {
        if (argv[optind][0] != '-' || !argv[optind][1] || is_board(argv[optind])) {
            take_argument(job, argv[optind++]);
            continue;
        }
        int option = getopt_long(argc, argv, "+hv", options ? options : only_shared, NULL);
        if (option == -1)
            break; // at --
        if (option == 'h' || option == 'V' || option == '?')
            program_other_option(option, help);
        if (!take_option(job, option))
            return option;
    }
    if (job->by_lines && (job->file.column || job->file.cells || job->encoding))
        program_misused(
            "--lines reads as the chip does, which has no --column, --cells or --encoding");
    while (optind < argc)
        take_argument(job, argv[optind++]);
    return -1;
}
