// Says what is amiss with a solution's output, and guesses why.
#include "board/formats/contests/advice.h"

#include <stdarg.h>

#include "board/formats/contests/input.h"

#define LONGEST_QUOTE   47
#define LINES_LOOKED_AT 100

// A printf that knows only %s and %u.
__attribute__((format(printf, 2, 3))) static void say(ttt_put *put, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    for (; *format; format++) {
        if (*format != '%')
            put(*format);
        else if (*++format == 's')
            ttt_write_text(put, va_arg(values, const char *));
        else
            ttt_write_number(put, va_arg(values, unsigned));
    }
    va_end(values);
}

void advice_write_quoted(ttt_put *put, struct slice line)
{
    put('"');
    for (unsigned count = 0; line.size && count < LONGEST_QUOTE; count++) {
        struct slice shown = slice_take_visible(&line);
        for (size_t i = 0; i < shown.size; i++)
            put(shown.at[i]);
    }
    say(put, line.size ? "...\"" : "\"");
}

// Once every board has its answer, a blank line is no missing one, and the next line is the fault.
static struct slice stray_line(const struct answers *answers, const struct test_set *set)
{
    struct slice line = answers->stray;
    struct slice rest = slice_after(answers->output, (size_t)(line.at - answers->output.at));
    while (answers->count >= set->count && !line.size && rest.size)
        line = slice_take_line(&rest);
    return line;
}

void advice_write_fault(ttt_put *put, const struct answers *answers, const struct test_set *set)
{
    if (answers->has_stray && answers->count >= set->count) {
        say(put, "the program printed ");
        advice_write_quoted(put, stray_line(answers, set));
        say(put, " after its last answer");
    } else if (answers->has_stray) {
        say(put, "line %u of the program's output is ", answers->count + 1);
        advice_write_quoted(put, answers->stray);
        say(put, "; problem %s wants exactly ", set->problem->name);
        problem_write_words(put, set->problem);
        say(put, " on each line");
    } else {
        say(put, "the program printed %u answer%s for %u board%s", answers->count,
            answers->count == 1 ? "" : "s", set->count, set->count == 1 ? "" : "s");
    }
}

// ---- Lines that are no answer -------------------------------------------------------------------

static bool is_like_a_word(const struct problem *problem, struct slice line)
{
    for (ttt_state state = 0; state < TTT_STATE_COUNT; state++)
        if (slice_is_like(line, problem->words[state]))
            return true;
    return false;
}

static bool speaks_as(const struct answers *answers, const struct problem *problem)
{
    struct slice rest = answers->output;
    for (unsigned i = 0; rest.size && i < LINES_LOOKED_AT; i++) {
        struct slice line = slice_take_line(&rest);
        if (line.size && !is_like_a_word(problem, line))
            return false;
    }
    return answers->has_stray && is_like_a_word(problem, answers->stray);
}

static bool is_other_problem(const struct answers *answers, const struct problem *problem)
{
    for (const struct problem *other = problems; other < problems + PROBLEM_COUNT; other++)
        if (other != problem && speaks_as(answers, other))
            return !speaks_as(answers, problem);
    return false;
}

static void name_other_problems(ttt_put *put, const struct answers *answers)
{
    const char *joint = "those are the words of";
    for (const struct problem *other = problems; other < problems + PROBLEM_COUNT; other++) {
        if (speaks_as(answers, other)) {
            say(put, "%s problem %s (%s)", joint, other->name, other->names[0].judge);
            joint = " or";
        }
    }
    say(put, "; choose that problem, or change the words");
}

// How often the commonest of the problem's words stands in a line.
static size_t count_words(const struct problem *problem, struct slice line)
{
    size_t most = 0;
    for (ttt_state state = 0; state < TTT_STATE_COUNT; state++) {
        size_t count = slice_count_like(line, problem->words[state]);
        most = count > most ? count : most;
    }
    return most;
}

static bool runs_together(const struct problem *problem, struct slice line)
{
    return count_words(problem, line) > 9;
}

bool advice_blames_no_board(const struct answers *answers, const struct problem *problem)
{
    return is_other_problem(answers, problem) ||
           (answers->has_stray && runs_together(problem, answers->stray) &&
            answers->stray.size == answers->output.size);
}

static bool is_error_message(struct slice line)
{
    static const char *const signs[] = {"error", "exception", "traceback", "segmentation", "abort"};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (slice_count_like(line, signs[i]))
            return true;
    return false;
}

static void explain_stray(ttt_put *put, const struct answers *answers, const struct test_set *set)
{
    const struct problem *problem = set->problem;
    struct slice line = stray_line(answers, set);
    if (is_other_problem(answers, problem))
        name_other_problems(put, answers);
    else if (input_fits(problem, answers->output.at, answers->output.size))
        say(put, "this is the test input, where the program's answers to it are wanted");
    else if (is_error_message(line))
        say(put, "that is an error message, so the program probably crashed");
    else if (!line.size)
        say(put, "an answer is missing there, or has an empty line before it");
    else if (is_like_a_word(problem, line) && answers->count < set->count)
        say(put, "capital letters count, so write the answer in small ones");
    else if (runs_together(problem, line))
        say(put, "the answers run together, so end each with a line end");
    else
        say(put, "print nothing but the answers: no prompt, label or debugging text");
}

void advice_write_extras(ttt_put *put, const struct answers *answers, const struct test_set *set)
{
    unsigned more = answers->extra_count - 1;
    bool is_before = answers->extra.at < answers->output.at;
    say(put, "left out the extra line ");
    advice_write_quoted(put, answers->extra);
    say(put, is_before ? " before the first answer" : " after the last answer");
    if (more)
        say(put, ", and %u more", more);
    if (is_error_message(answers->extra) && !is_before && answers->count == set->count)
        say(put, "; it is an error message, so check that the program stops after the last board");
    else
        say(put, "; an IDE may add such a line, but a judge refuses a program that prints one");
}

// ---- Too many answers, or too few ---------------------------------------------------------------

// Would the answers be right if each board of these states got `times` of them?
static bool is_explained_by(const struct answers *answers, const struct test_set *set,
                            unsigned states, unsigned times)
{
    unsigned next = 0;
    for (unsigned i = 0; i < set->count; i++) {
        ttt_state state = problem_judge(set->problem, set->boards[i]);
        if (states >> state & 1)
            next += times;
        else if (!answers_say(answers, next++, set->problem->words[state]))
            return false;
    }
    return next == answers->count;
}

// The first board of states that alone explain the count, or NULL.
static const ttt_board *find_culprit(const struct answers *answers, const struct test_set *set)
{
    unsigned times = answers->count > set->count ? 2 : 0;
    for (unsigned states = 1; states < (1U << TTT_STATE_COUNT) - 1; states++) {
        if (!is_explained_by(answers, set, states, times))
            continue;
        const ttt_board *board = set->boards;
        while (!(states >> problem_judge(set->problem, *board) & 1))
            board++;
        return board;
    }
    return NULL;
}

// The causes that the count alone gives away, or NULL.
static const char *cause_of_count(unsigned count, const struct test_set *set)
{
    enum input_layout layout = set->problem->layout;
    if (!count && layout == LAYOUT_ARRAYS)
        return "a function alone prints nothing, so put it in a wrapper";
    if (!count)
        return "it must read standard input, and print its answers to standard output";
    if (count == (set->count == QUICK_COUNT ? TTT_BOARD_COUNT : QUICK_COUNT))
        return count == QUICK_COUNT ? "that many are in the quick test, so choose that one"
                                    : "that many are in the full test, so choose that one";
    if (count == 1 && layout == LAYOUT_ONE_GRID)
        return "it reads one grid a run, so run it once for each grid, with a wrapper";
    if (count == 1)
        return "it answers only the first board, and needs a loop that reads them all";
    if (count == 2 * set->count && set->count > 1)
        return "every board is answered twice, or two runs' outputs are joined";
    if (count == set->count + 1 && layout == LAYOUT_LINES)
        return "the last line, \"end\", is no board and gets no answer";
    return NULL;
}

static void explain_count(ttt_put *put, const struct answers *answers, const struct test_set *set)
{
    bool too_many = answers->count > set->count;
    const char *cause = cause_of_count(answers->count, set);
    const ttt_board *culprit = cause ? NULL : find_culprit(answers, set);
    unsigned right = answers_count_right(answers, set, false);
    if (cause) {
        say(put, "%s", cause);
    } else if (culprit) {
        say(put, "boards such as ");
        ttt_write_board(put, *culprit);
        say(put, " (%s) seem to get %s", ttt_state_name(problem_judge(set->problem, *culprit)),
            too_many ? "two answers, so stop after the first" : "no answer");
    } else if (right == set->count) {
        say(put, "it goes on after the last board, where it must stop");
    } else if (right == answers->count) {
        say(put, "it stopped early, or the end of the output was cut off");
    } else if (!too_many && answers_count_right(answers, set, true) == answers->count) {
        say(put, "the first answers are missing, as when a window keeps only its last lines");
    } else {
        say(put, too_many ? "some boards get two answers, or a line that is no board gets one"
                          : "it stopped early, or some boards get no answer");
        say(put, "; the first answer that is wrong is on line %u, for ", right + 1);
        ttt_write_board(put, set->boards[right]);
    }
}

void advice_write_cause(ttt_put *put, const struct answers *answers, const struct test_set *set)
{
    if (answers->has_stray)
        explain_stray(put, answers, set);
    else
        explain_count(put, answers, set);
}
