// Boards go to standard output, and what is wrong with a run to standard error.
#include "board/pc/grader/grade.h"

#include <err.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "board/formats/contests/advice.h"
#include "board/pc/decode.h"
#include "board/pc/grader/no_start.h"
#include "board/pc/grader/report.h"
#include "board/pc/grader/search.h"

static void put_error(char character)
{
    fputc(character, stderr);
}

static void advise(void (*write)(ttt_put *, const struct answers *, const struct test_set *),
                   const struct answers *answers, const struct test_set *set)
{
    fprintf(stderr, "%s: ", program_invocation_short_name);
    write(put_error, answers, set);
    put_error('\n');
}

static void explain_any_board(const struct run *failed)
{
    static const char *const input_traps[] = {
        [LAYOUT_LINES] = " (its last line is \"end\")",
        [LAYOUT_GRIDS] = " (no blank line follows the last grid)",
        [LAYOUT_ROWS] = " (it has no blank lines)",
        [LAYOUT_ONE_GRID] = " (a run gets one grid, and no count)",
        [LAYOUT_ARRAYS] = "",
    };
    const struct problem *problem = failed->set.problem;
    enum child_end end = failed->child.end;
    warnx("it fails even on a single board, so no one board is the cause");
    if (run_ended_well(failed))
        advise(advice_write_cause, &failed->answers, &failed->set);
    else if (end == CHILD_TIMED_OUT || end == CHILD_FLOODED)
        warnx("it must stop after the last board; if it is only slow to start, raise --timeout");
    else
        warnx("check how it reads its input, which --input shows%s, and that it exits with 0",
              input_traps[problem->layout]);
    if (problem->layout == LAYOUT_ARRAYS)
        warnx("problem %s wants a function; --wrapper LANGUAGE prints the lines that call one",
              problem->name);
}

// Returns the run whose standard error tells the most.
static const struct run *look_for_board(const struct solution *solution, const struct run *failed)
{
    static struct run last;
    warnx("running it on smaller inputs, to find the board");
    switch (search_fault(solution, failed, &last)) {
    case FOUND_BOARD:
        if (run_ended_well(&last) && last.answers.has_stray)
            advise(advice_write_cause, &last.answers, &last.set);
        report_failed_run(&last);
        fflush(stdout);
        return &last;
    case FOUND_ANY_BOARD:
        explain_any_board(failed);
        break;
    case FOUND_OTHER_PROBLEM:
        warnx("it takes the input of problem %s (%s), and answers in its words; choose that one",
              last.set.problem->name, last.set.problem->names[0].judge);
        break;
    case FOUND_SLOWNESS:
        warnx("it is too slow: %u boards took %.1f s; raise --timeout%s", last.set.count, last.took,
              failed->set.count == TTT_BOARD_COUNT ? ", or use --quick" : "");
        break;
    case FOUND_NOTHING:
        warnx("it doesn't fail every time; %s", failed->child.end == CHILD_TIMED_OUT
                                                    ? "if it is only slow, raise --timeout"
                                                    : "look for a variable with no first value");
        break;
    }
    return failed;
}

static enum status explain_failure(const struct solution *solution, const struct run *failed)
{
    if (failed->child.end == CHILD_NOT_STARTED) {
        explain_no_start(failed->set.problem, *solution->command, failed->child.code);
        return STATUS_TROUBLE;
    }
    if (run_ended_well(failed)) {
        advise(advice_write_fault, &failed->answers, &failed->set);
    } else {
        fprintf(stderr, "%s: the program ", program_invocation_short_name);
        run_write_end(put_error, failed);
        put_error('\n');
    }

    if (advice_blames_no_board(&failed->answers, failed->set.problem))
        advise(advice_write_cause, &failed->answers, &failed->set);
    else
        failed = look_for_board(solution, failed);
    child_show_errors(&failed->child, "the program");
    return STATUS_TROUBLE;
}

// An extra line is trouble, since only the user knows whether a judge would see it.
static enum status mark(const struct answers *answers, const struct test_set *set)
{
    if (answers->extra_count)
        advise(advice_write_extras, answers, set);
    unsigned wrong = report_answers(answers, set);
    if (answers->extra_count)
        return STATUS_TROUBLE;
    return wrong ? STATUS_WRONG : STATUS_GOOD;
}

// The simplest boards go first, so the first run that fails has the simplest board.
static enum status grade_grid_by_grid(const struct solution *solution, const struct test_set *set,
                                      struct run *run)
{
    static struct test_set sorted;
    static struct answers answers;
    test_set_sort(&sorted, set);
    bool is_watched = isatty(STDERR_FILENO);
    for (answers.count = 0; answers.count < sorted.count; answers.count++) {
        if (is_watched)
            fprintf(stderr, "Board %u of %u\r", answers.count + 1, sorted.count);
        bool sound = run_boards(run, solution->command, solution->timeout, sorted.problem,
                                &sorted.boards[answers.count], 1);
        if (is_watched)
            fputs("\033[K", stderr);
        if (!sound)
            return explain_failure(solution, run);
        answers.said[answers.count] = run->answers.said[0];
    }
    return mark(&answers, &sorted);
}

enum status grade_solution(const struct solution *solution, const struct test_set *set)
{
    static struct run run;
    if (set->problem->layout == LAYOUT_ONE_GRID)
        return grade_grid_by_grid(solution, set, &run);
    run_boards(&run, solution->command, solution->timeout, set->problem, set->boards, set->count);
    if (!run_ended_well(&run))
        return explain_failure(solution, &run);
    answers_set_extras_aside(&run.answers, set->problem);
    return answers_fit(&run.answers, set->count) ? mark(&run.answers, set)
                                                 : explain_failure(solution, &run);
}

// The text is never freed, since the answers point into it.
static struct slice read_file(const char *path)
{
    static char bytes[CHILD_OUTPUT_LIMIT];
    FILE *file = strcmp(path, "-") != 0 ? fopen(path, "rb") : stdin;
    size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    if (!file || ferror(file))
        err(STATUS_TROUBLE, "can't read %s", path);
    if (size == sizeof bytes)
        errx(STATUS_TROUBLE, "%s has %zu MB or more, far too much for one answer a board", path,
             size >> 20);
    fclose(file);
    return decode((struct slice){bytes, size}, NULL);
}

// A few answers may be those of the quick set, or the start of the full one's.
static void choose_likelier_set(struct test_set *set, const struct answers *answers)
{
    bool quick = answers->count == QUICK_COUNT;
    if (!quick && answers->count <= 2 * QUICK_COUNT) {
        unsigned as_chosen = answers_count_right(answers, set, false);
        bool was_quick = set->count == QUICK_COUNT;
        test_set_choose(set, set->problem, !was_quick);
        quick = was_quick != (answers_count_right(answers, set, false) > as_chosen);
    }
    test_set_choose(set, set->problem, quick);
}

enum status grade_file(const char *path, struct test_set *set, bool either_set)
{
    static struct answers answers;
    answers_read(&answers, set->problem, read_file(path));
    answers_set_extras_aside(&answers, set->problem);
    if (either_set)
        choose_likelier_set(set, &answers);
    if (answers_fit(&answers, set->count))
        return mark(&answers, set);
    advise(advice_write_fault, &answers, set);
    advise(advice_write_cause, &answers, set);
    return STATUS_TROUBLE;
}
