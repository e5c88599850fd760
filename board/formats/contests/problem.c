// The one table of problems.
#include "board/formats/contests/problem.h"

#include "board/formats/slice.h"

#define WORDS(impossible, x_won, o_won, draw, x_to_move, o_to_move)                                \
    {                                                                                              \
        [TTT_TOO_MANY_O] = (impossible), [TTT_TOO_MANY_X] = (impossible),                          \
        [TTT_BOTH_WON] = (impossible), [TTT_O_MOVED_AFTER_X_WON] = (impossible),                   \
        [TTT_X_MOVED_AFTER_O_WON] = (impossible), [TTT_X_WON] = (x_won), [TTT_O_WON] = (o_won),    \
        [TTT_DRAW] = (draw), [TTT_X_TO_MOVE] = (x_to_move), [TTT_O_TO_MOVE] = (o_to_move),         \
    }
#define VERDICTS(impossible, final, in_play)                                                       \
    WORDS(impossible, final, final, final, in_play, in_play)

const struct problem problems[PROBLEM_COUNT] = {
    {
        .name = "7682",
        .names = {{"Baekjoon", "7682"}, {"POJ", "3075"}, {"SPOJ", "TOE2"}},
        .question = "Can a game end like this?",
        .layout = LAYOUT_LINES,
        .o = 'O',
        .empty = '.',
        .words = VERDICTS("invalid", "valid", "invalid"),
    },
    {
        .name = "2361",
        .names = {{"POJ", "2361"}, {"UVa", "10363"}, {"SPOJ", "TOE1"}},
        .question = "Can a game reach this?",
        .layout = LAYOUT_GRIDS,
        .o = 'O',
        .empty = '.',
        .words = VERDICTS("no", "yes", "yes"),
    },
    {
        .name = "794",
        .names = {{"LeetCode", "794"}},
        .question = "Can a game reach this?",
        .layout = LAYOUT_ARRAYS,
        .o = 'O',
        .empty = ' ',
        .words = VERDICTS("false", "true", "true"),
    },
    {
        .name = "160585",
        .names = {{"Programmers", "160585"}},
        .question = "Can a game reach this, if O starts?",
        .layout = LAYOUT_ARRAYS,
        .o = 'O',
        .empty = '.',
        .first = TTT_FIRST_O,
        .words = VERDICTS("0", "1", "1"),
    },
    {
        .name = "3C",
        .names = {{"Codeforces", "3C"}},
        .question = "Who has won, or who moves next?",
        .layout = LAYOUT_ONE_GRID,
        .o = '0',
        .empty = '.',
        .words = WORDS("illegal", "the first player won", "the second player won", "draw", "first",
                       "second"),
    },
    {
        .name = "TCTCTOE",
        .names = {{"CodeChef", "TCTCTOE"}},
        .question = "Is it final (1), in play (2) or unreachable (3)?",
        .layout = LAYOUT_ROWS,
        .o = 'O',
        .empty = '_',
        .words = VERDICTS("3", "1", "2"),
    },
};

const struct problem *problem_find(const char *name)
{
    for (const struct problem *problem = problems; problem < problems + PROBLEM_COUNT; problem++)
        for (size_t i = 0; problem->names[i].name; i++)
            if (slice_is_like(slice_of(name), problem->names[i].name))
                return problem;
    return NULL;
}

ttt_state problem_judge(const struct problem *problem, ttt_board board)
{
    return ttt_judge_with(board, problem->first);
}

const char *problem_answer(const struct problem *problem, ttt_board board)
{
    return problem->words[problem_judge(problem, board)];
}

void problem_write_title(ttt_put *put, const struct problem *problem)
{
    for (size_t i = 0; problem->names[i].name; i++) {
        ttt_write_text(put, i ? ", " : "");
        ttt_write_text(put, problem->names[i].judge);
        put(' ');
        ttt_write_text(put, problem->names[i].name);
    }
}

void problem_write_all_names(ttt_put *put)
{
    for (size_t p = 0; p < PROBLEM_COUNT; p++) {
        for (size_t i = 0; problems[p].names[i].name; i++) {
            bool last = p == PROBLEM_COUNT - 1 && !problems[p].names[i + 1].name;
            if (p || i)
                ttt_write_text(put, last ? " or " : ", ");
            ttt_write_text(put, problems[p].names[i].name);
        }
    }
}

void problem_write_words(ttt_put *put, const struct problem *problem)
{
    // The words of the possible states come first, and the one word of the others last.
    const char *refusal = problem->words[TTT_TOO_MANY_O];
    for (ttt_state state = TTT_X_WON; state < TTT_STATE_COUNT; state++) {
        const char *word = problem->words[state];
        if (slice_is(slice_of(word), problem->words[state - 1]) ||
            slice_is(slice_of(word), refusal))
            continue;
        ttt_write_text(put, state == TTT_X_WON ? "\"" : ", \"");
        ttt_write_text(put, word);
        put('"');
    }
    ttt_write_text(put, " or \"");
    ttt_write_text(put, refusal);
    put('"');
}
