// Reads a solution's output, and marks it.
#include "board/formats/contests/answers.h"

static const char *word_of(const struct problem *problem, struct slice line)
{
    for (ttt_state state = 0; state < TTT_STATE_COUNT; state++)
        if (slice_is(line, problem->words[state]))
            return problem->words[state];
    return NULL;
}

void answers_read(struct answers *answers, const struct problem *problem, struct slice output)
{
    struct slice rest = answers->output = slice_trim_line(output);
    answers->has_stray = false;
    answers->extra_count = 0;
    for (answers->count = 0; rest.size; answers->count++) {
        struct slice line = slice_take_line(&rest);
        const char *word = word_of(problem, line);
        if (!word) {
            answers->has_stray = true;
            answers->stray = line;
            return;
        }
        if (answers->count < MOST_ANSWERS)
            answers->said[answers->count] = word;
    }
}

// A program for 7682 often answers the line `end` too.
static bool is_whole_test(unsigned count)
{
    return count == QUICK_COUNT || count == QUICK_COUNT + 1 || count >= TTT_BOARD_COUNT;
}

static void note_extras(struct answers *answers, struct slice rest)
{
    while (rest.size) {
        struct slice line = slice_take_line(&rest);
        if (line.size && !answers->extra_count++)
            answers->extra = line;
    }
}

void answers_set_extras_aside(struct answers *answers, const struct problem *problem)
{
    struct slice whole = answers->output;
    const char *start = NULL;
    const char *end = NULL;
    for (struct slice rest = whole; rest.size;) {
        struct slice line = slice_take_line(&rest);
        if (word_of(problem, line)) {
            start = start ? start : line.at;
            end = line.at + line.size;
        }
    }
    if (!start)
        return;

    answers_read(answers, problem, (struct slice){start, (size_t)(end - start)});
    note_extras(answers, (struct slice){whole.at, (size_t)(start - whole.at)});
    note_extras(answers, slice_after(whole, (size_t)(end - whole.at)));
    if (!answers->extra_count || answers->has_stray || !is_whole_test(answers->count))
        answers_read(answers, problem, whole);
}

bool answers_fit(const struct answers *answers, unsigned boards)
{
    return !answers->has_stray && answers->count == boards;
}

bool answers_say(const struct answers *answers, unsigned index, const char *word)
{
    return index < answers->count && index < MOST_ANSWERS &&
           slice_is(slice_of(answers->said[index]), word);
}

unsigned answers_count_right(const struct answers *answers, const struct test_set *set,
                             bool from_last)
{
    unsigned right = 0;
    for (; right < answers->count && right < set->count; right++) {
        ttt_board board = set->boards[from_last ? set->count - 1 - right : right];
        unsigned index = from_last ? answers->count - 1 - right : right;
        if (!answers_say(answers, index, problem_answer(set->problem, board)))
            break;
    }
    return right;
}

unsigned answers_mark(const struct answers *answers, const struct test_set *set,
                      struct tally tallies[TTT_STATE_COUNT])
{
    for (ttt_state state = 0; state < TTT_STATE_COUNT; state++)
        tallies[state] = (struct tally){0};

    unsigned wrong = 0;
    for (unsigned i = 0; i < set->count; i++) {
        ttt_board board = set->boards[i];
        struct tally *tally = &tallies[problem_judge(set->problem, board)];
        tally->boards++;
        if (answers_say(answers, i, problem_answer(set->problem, board)))
            continue;
        wrong++;
        if (!tally->wrong++ || count_marks(board) < count_marks(tally->simplest)) {
            tally->simplest = board;
            tally->said = answers->said[i];
        }
    }
    return wrong;
}
