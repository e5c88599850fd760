// Lets the page use the grader's test sets and marking. marker.ts is the other side: it gets
// records, each ended by a form feed, whose fields are parted by tabs.
#include "board/formats/contests/advice.h"
#include "board/formats/contests/input.h"
#include "board/formats/contests/wrapper.h"
#include "board/web/wasm/glue.h"
#include "core/why.h"

#define END_FIELD  '\t'
#define END_RECORD '\f'

static struct test_set set;

static void put(char character)
{
    glue_write(&character, 1);
}

static void text_field(const char *text)
{
    glue_print(text);
    put(END_FIELD);
}

static void number_field(unsigned number)
{
    ttt_write_number(put, number);
    put(END_FIELD);
}

static void write_sample(const struct problem *problem)
{
    static const ttt_board boards[] = {{0007, 0030}, {0021, 0102}}; // XXXOO.... and XO..X.O..
    unsigned count = problem->layout == LAYOUT_ONE_GRID ? 1 : 2;
    input_write(put, problem, boards, count);
    put(END_FIELD);
    for (unsigned i = 0; i < count; i++) {
        glue_print(problem_answer(problem, boards[i]));
        put('\n');
    }
}

static const char *kind_of(const struct problem *problem)
{
    if (problem->layout == LAYOUT_ONE_GRID)
        return "one-grid";
    return problem->layout == LAYOUT_ARRAYS ? "function" : "program";
}

void EXPORT(check_problems)(void)
{
    for (const struct problem *problem = problems; problem < problems + PROBLEM_COUNT; problem++) {
        text_field(problem->name);
        problem_write_title(put, problem);
        put(END_FIELD);
        text_field(problem->question);
        problem_write_words(put, problem);
        put(END_FIELD);
        text_field(kind_of(problem));
        text_field(problem->first == TTT_FIRST_O ? "O" : "X");
        write_sample(problem);
        put(END_RECORD);
    }
}

// The problem's index, or -1.
int EXPORT(check_find)(const char *name)
{
    const struct problem *problem = problem_find(name);
    return problem ? (int)(problem - problems) : -1;
}

// The calls below are about this choice. Returns the number of boards.
unsigned EXPORT(check_choose)(unsigned index, bool quick)
{
    test_set_choose(&set, &problems[index], quick);
    return set.count;
}

void EXPORT(check_input)(void)
{
    input_write(put, set.problem, set.boards, set.count);
}

void EXPORT(check_wrappers)(void)
{
    const struct wrapper *wrapper = NULL;
    for (size_t i = 0; (wrapper = wrapper_at(set.problem, i)); i++) {
        text_field(wrapper->language);
        text_field(wrapper->file);
        glue_print(wrapper->text);
        put(END_RECORD);
    }
}

static void write_tally(ttt_state state, const struct tally *tally)
{
    const struct problem *problem = set.problem;
    text_field(ttt_state_name(state));
    number_field(tally->wrong);
    number_field(tally->boards);
    ttt_write_board(put, tally->simplest);
    put(END_FIELD);
    ttt_write_cells(put, ttt_deciding_cells(tally->simplest, problem->first));
    put(END_FIELD);
    text_field(problem->words[state]);
    text_field(tally->said);
    ttt_explain(put, tally->simplest, problem->first);
    put(END_FIELD);
    input_write(put, problem, &tally->simplest, 1);
    put(END_RECORD);
}

// Writes a record of the fault, its cause and the extra lines, each empty if there is none. Then
// comes a record for each state with a wrong answer.
void EXPORT(check_mark)(const char *output, size_t size)
{
    static struct answers answers;
    answers_read(&answers, set.problem, (struct slice){output, size});
    answers_set_extras_aside(&answers, set.problem);
    bool fits = answers_fit(&answers, set.count);
    if (!fits)
        advice_write_fault(put, &answers, &set);
    put(END_FIELD);
    if (!fits)
        advice_write_cause(put, &answers, &set);
    put(END_FIELD);
    if (answers.extra_count)
        advice_write_extras(put, &answers, &set);
    put(END_RECORD);
    if (!fits)
        return;

    struct tally tallies[TTT_STATE_COUNT];
    answers_mark(&answers, &set, tallies);
    for (ttt_state state = 0; state < TTT_STATE_COUNT; state++)
        if (tallies[state].wrong)
            write_tally(state, &tallies[state]);
}
