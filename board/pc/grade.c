// referee-grade: tests somebody's contest solution, and finds the boards that it gets wrong.
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/formats/contests/input.h"
#include "board/formats/contests/wrapper.h"
#include "board/pc/grader/grade.h"
#include "board/pc/grader/report.h"

#define LONGEST_TIMEOUT 86400

static const char help[] =
    "Usage: referee-grade [OPTION]... PROBLEM -- PROGRAM [ARGUMENT]...\n"
    "       referee-grade [OPTION]... PROBLEM --input | --output FILE | --wrapper LANGUAGE\n"
    "Runs your solution on all 19,683 boards, and shows the simplest that it gets wrong.\n"
    "\n"
    "  --quick            use under 200 boards, which show every classic mistake\n"
    "  --all              use every board; only for 3C is --quick the default\n"
    "  --timeout SECONDS  how long one run may take (default: 10)\n"
    "  --input            print the test file, and run nothing\n"
    "  --output FILE      grade answers made from that file; - is standard input\n"
    "  --wrapper LANGUAGE print the lines that call a function for 794 or 160585:\n"
    "                     python, c++, java or javascript\n" PROGRAM_OPTIONS_HELP "\n"
    "Example: referee-grade 7682 -- python3 mine.py\n"
    "Exit status: 0 if all answers are right, 1 if any is wrong, 2 for trouble.\n"
    "\n"
    "PROBLEM is one of these numbers or codes:\n";

struct job {
    const struct problem *problem;
    struct solution solution;
    const char *task;     // the option that asks for something else than a run, if any
    const char *argument; // its file or language
    int task_letter, size_letter;
};

static void print_problems(void)
{
    for (const struct problem *problem = problems; problem < problems + PROBLEM_COUNT; problem++) {
        printf("  ");
        problem_write_title(put_output, problem);
        printf(": %s\n      ", problem->question);
        problem_write_words(put_output, problem);
        printf("\n");
    }
}

static char list[200];
static size_t list_length;

static void put_list(char character)
{
    if (list_length < sizeof list - 1)
        list[list_length++] = character;
}

static const char *all_problems(void)
{
    problem_write_all_names(put_list);
    return list;
}

static double read_timeout(const char *text)
{
    char *end = NULL;
    double seconds = strtod(text, &end);
    if (*end || !(seconds > 0 && seconds <= LONGEST_TIMEOUT))
        program_misused("--timeout takes seconds, above 0 and up to %d, not '%s'", LONGEST_TIMEOUT,
                        text);
    return seconds;
}

static void take_option(struct job *job, int letter, const char *name)
{
    if (letter == 't') {
        job->solution.timeout = read_timeout(optarg);
    } else if (letter == 'q' || letter == 'a') {
        if (job->size_letter && job->size_letter != letter)
            program_misused("choose either --quick or --all");
        job->size_letter = letter;
    } else if (letter == 'i' || letter == 'o' || letter == 'w') {
        if (job->task && (job->task_letter != letter || optarg))
            program_misused("--%s and --%s each need a command of their own", job->task, name);
        job->task = name;
        job->task_letter = letter;
        job->argument = optarg;
    } else if (letter == 'h') {
        fputs(help, stdout);
        print_problems();
        exit(program_finish(STATUS_GOOD));
    } else {
        program_other_option(letter, help);
    }
}

static struct job read_command_line(int argc, char **argv)
{
    static const struct option options[] = {{"quick", no_argument, 0, 'q'},
                                            {"all", no_argument, 0, 'a'},
                                            {"timeout", required_argument, 0, 't'},
                                            {"input", no_argument, 0, 'i'},
                                            {"output", required_argument, 0, 'o'},
                                            {"wrapper", required_argument, 0, 'w'},
                                            PROGRAM_OPTIONS};
    const int word = 1; // with a leading -, getopt_long returns this for what is no option
    struct job job = {.solution.timeout = 10};
    for (int letter, index = 0; (letter = getopt_long(argc, argv, "-h", options, &index)) != -1;) {
        if (letter != word) {
            take_option(&job, letter, options[index].name);
        } else if (job.problem) {
            optind--; // the program's name; what follows is its own
            break;
        } else if (!(job.problem = problem_find(optarg))) {
            program_misused("the problem is %s, not '%s'", all_problems(), optarg);
        }
    }
    const char *const *command = job.solution.command = (const char *const *)argv + optind;
    if (!job.problem)
        program_misused("name the problem first: %s", all_problems());
    if (job.task && *command)
        program_misused("--%s runs no program, so leave out '%s'", job.task, *command);
    if (!job.task && !*command)
        program_misused(
            "name your program, as in: %s -- python3 mine.py%s", job.problem->name,
            job.problem->layout == LAYOUT_ARRAYS
                ? "\nIt needs a few lines around your function, which --wrapper python, "
                  "c++, java or javascript prints."
                : "");
    return job;
}

// A language also goes by its files' ending.
static enum status print_wrapper(const struct problem *problem, const char *language)
{
    const struct wrapper *wrapper = NULL;
    for (size_t i = 0; (wrapper = wrapper_at(problem, i)); i++) {
        if (!strcasecmp(language, wrapper->language) ||
            !strcasecmp(language, strchr(wrapper->file, '.') + 1)) {
            fputs(wrapper->text, stdout);
            return STATUS_GOOD;
        }
        ttt_write_text(put_list, i ? ", " : "");
        ttt_write_text(put_list, wrapper->language);
    }
    if (!list_length)
        program_misused("problem %s wants a whole program, so it has no wrapper", problem->name);
    program_misused("there is no wrapper in '%s'; problem %s has %s", language, problem->name,
                    list);
}

static enum status print_input(const struct test_set *set)
{
    input_write(put_output, set->problem, set->boards, set->count);
    if (set->problem->layout == LAYOUT_ONE_GRID)
        warnx("problem %s takes one grid a run; --wrapper python, sh or powershell prints a script "
              "that runs your program on each of these",
              set->problem->name);
    return STATUS_GOOD;
}

static enum status do_job(const struct job *job)
{
    static struct test_set set;
    test_set_choose(&set, job->problem,
                    job->size_letter ? job->size_letter == 'q'
                                     : job->problem->layout == LAYOUT_ONE_GRID);
    switch (job->task_letter) {
    case 'i':
        return print_input(&set);
    case 'o':
        return grade_file(job->argument, &set, !job->size_letter);
    case 'w':
        return print_wrapper(job->problem, job->argument);
    default:
        return grade_solution(&job->solution, &set);
    }
}

int main(int argc, char **argv)
{
    program_start();
    struct job job = read_command_line(argc, argv);
    return program_finish(do_job(&job));
}
