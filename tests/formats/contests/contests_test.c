// The table of problems against the game tree, and what is made of inputs and outputs.
#include "board/formats/contests/advice.h"
#include "board/formats/contests/input.h"
#include "core/notation.h"
#include "tests/support/cmocka.h"
#include "tests/support/game_tree.h"

static struct test_set set;
static struct answers answers;
static char text[1 << 20];
static size_t length;

static void put(char character)
{
    text[length++] = character;
    text[length] = '\0';
}

// As each judge's statement has it.
static const char *expected_word(const char *problem, const struct tree_board *board)
{
    if (!strcmp(problem, "7682") || !strcmp(problem, "2361"))
        return tree_verdict(board, !strcmp(problem, "2361"));
    if (!strcmp(problem, "794"))
        return board->reachable ? "true" : "false";
    if (!strcmp(problem, "160585"))
        return board->reachable ? "1" : "0";
    if (!board->reachable)
        return strcmp(problem, "3C") != 0 ? "3" : "illegal";
    if (!strcmp(problem, "TCTCTOE"))
        return board->final ? "1" : "2";
    if (!board->final)
        return *board->state == 'x' ? "first" : "second";
    if (board->winner == '.')
        return "draw";
    return board->winner == 'X' ? "the first player won" : "the second player won";
}

TEST(every_answer_agrees_with_the_game_tree)
{
    for (const struct problem *problem = problems; problem < problems + PROBLEM_COUNT; problem++) {
        for (int i = 0; i < TREE_BOARDS; i++) {
            const struct tree_board *known =
                tree_at(i, strcmp(problem->name, "160585") ? 'X' : 'O');
            ttt_board board;
            assert_true(ttt_parse(known->cells, &board));
            assert_string_equal(problem_answer(problem, board),
                                expected_word(problem->name, known));
        }
    }
}

TEST(a_problem_goes_by_each_of_its_names)
{
    static const char *const names[][2] = {
        {"3075", "7682"}, {"TOE2", "7682"}, {"10363", "2361"},     {"toe1", "2361"},
        {"794", "794"},   {"3c", "3C"},     {"tcTCtoe", "TCTCTOE"}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(problem_find(names[i][0])->name, names[i][1]);
    assert_null(problem_find(""));
    assert_null(problem_find("79"));
    assert_null(problem_find("7940"));
}

TEST(the_quick_set_has_its_stated_size_and_every_state)
{
    for (const struct problem *problem = problems; problem < problems + PROBLEM_COUNT; problem++) {
        test_set_choose(&set, problem, true);
        assert_int_equal(set.count, QUICK_COUNT);
        unsigned states = 0;
        for (unsigned i = 0; i < set.count; i++)
            states |= 1U << problem_judge(problem, set.boards[i]);
        assert_int_equal(states, (1U << TTT_STATE_COUNT) - 1);
    }
}

TEST(each_judges_input_is_known_wherever_it_is_cut)
{
    for (const struct problem *problem = problems; problem < problems + PROBLEM_COUNT; problem++) {
        test_set_choose(&set, problem, true);
        length = 0;
        input_write(put, problem, set.boards, set.count);
        for (size_t size = 100; size < 150; size++)
            assert_ptr_equal(problem_of_input(text, size), problem);
    }
}

TEST(samples_are_known_as_people_paste_them)
{
    static const char *const cases[][2] = {
        {"Input: board = [\"XOX\",\" X \",\"   \"]\nOutput: false\n", "794"},
        {"[\"O.X\", \".O.\", \"..X\"]\t1\r\n[\"OOO\", \"...\", \"XXX\"]\t0", "160585"},
        {"X0X\n.0.\n.X.", "3C"},
        {"1\nXOX\nXXO\nO_O", "TCTCTOE"},
        {"1\nXOX\nXXO\nO.O", "2361"},
        {"XXXOO....\nend", "7682"},
        {"XOX\n.O.\n.X.\n", "none"},
        {"[\"XXXOO....\"]\n", "none"},
        {"x,x,x,o,o,b,b,b,b\n", "none"},
        {"", "none"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct problem *problem = problem_of_input(cases[i][0], strlen(cases[i][0]));
        assert_string_equal(problem ? problem->name : "none", cases[i][1]);
    }
}

TEST(an_output_is_read_whatever_its_line_ends)
{
    static const char *const outputs[] = {"1\n0", " 1 \r\n0\r\n\r\n", "1\r0\r", "1\r\r\n0\r\r\n"};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        answers_read(&answers, problem_find("160585"), slice_of(outputs[i]));
        assert_true(answers_fit(&answers, 2));
        assert_true(answers_say(&answers, 0, "1") && answers_say(&answers, 1, "0"));
    }
}

// The fault and its cause, for the output in `text`.
static const char *advice(void)
{
    answers_read(&answers, set.problem, (struct slice){text, length});
    assert_false(answers_fit(&answers, set.count));
    const char *start = text + length;
    advice_write_fault(put, &answers, &set);
    put('|');
    advice_write_cause(put, &answers, &set);
    return start;
}

TEST(a_line_that_is_no_answer_gets_its_cause)
{
    static const char *const cases[][3] = {
        {"794", "true\nFalse\n",
         "line 2 of the program's output is \"False\"; problem 794 wants "
         "exactly \"true\" or \"false\" on each line|capital letters"},
        {"7682", "yes\nno\n", "words of problem 2361 (POJ);"},
        {"794", "1\n1\n", "words of problem 160585 (Programmers) or problem TCTCTOE (CodeChef);"},
        {"160585", "1\n2\n3\n", "words of problem TCTCTOE (CodeChef);"},
        {"TCTCTOE", "1\n0\n", "words of problem 160585 (Programmers);"},
        {"160585", "True\nFalse\n", "words of problem 794 (LeetCode);"},
        {"7682", "1\nvalid\n", "no prompt, label or debugging text"},
        {"2361", "Case 1: yes\n", "no prompt, label or debugging text"},
        {"2361", "yes\n\nno\n",
         "is \"\"; problem 2361 wants exactly \"yes\" or \"no\" on each "
         "line|an answer is missing there"},
        {"2361", "yes\nTraceback (most recent call last):\n", "probably crashed"},
        {"2361", "nononononononononononononononononononononononono", "onon...\"; problem"},
        {"2361", "no no no no no no no no no no", "run together"},
        {"2361", "1\nX..\n...\n...\n", "this is the test input"},
        {"3C", "...\n...\n...\n\nX..\n...\n...\n", "this is the test input"},
        {"7682", "\033[1m\302\233\177é", "is \"␛[1m\uFFFD\uFFFDé\""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        test_set_choose(&set, problem_find(cases[i][0]), false);
        length = 0;
        ttt_write_text(put, cases[i][1]);
        assert_contains(advice(), cases[i][2]);
    }
}

TEST(a_wrong_number_of_answers_gets_its_cause)
{
    // Right answers for the boards from `from` up to `to`. Those of `states` come `times` times.
    static const struct {
        const char *problem;
        unsigned from, to, states, times;
        const char *more, *advice;
    } cases[] = {
        {"7682", 0, 0, 0, 0, "", "0 answers for 19683 boards|it must read standard input"},
        {"794", 0, 0, 0, 0, "", "put it in a wrapper"},
        {"2361", 0, 1, 0, 0, "", "1 answer for 19683 boards|it answers only the first board"},
        {"3C", 0, 1, 0, 0, "", "once for each grid"},
        {"7682", 0, 187, 0, 0, "", "in the quick test"},
        {"7682", 0, 5000, 0, 0, "", "it stopped early, or the end"},
        {"7682", 10683, 19683, 0, 0, "", "the first answers are missing"},
        {"7682", 0, 19683, 0, 0, "invalid\n", "\"end\", is no board"},
        {"2361", 0, 19683, 0, 0, "no\n", "goes on after the last board"},
        {"2361", 0, 19683, 0, 0, "Done\n", "\"Done\" after its last answer"},
        {"2361", 0, 19683, ~0U, 2, "", "every board is answered twice"},
        {"2361", 0, 19683, ~0U, 3, "", "59049 answers for 19683 boards|some boards get two"},
        {"7682", 0, 19683, 1 << TTT_BOTH_WON, 2, "", "(both-won) seem to get two answers"},
        {"2361", 0, 19683, 1 << TTT_TOO_MANY_O | 1 << TTT_TOO_MANY_X, 2, "",
         "such as O........ (too-many-o) seem to get two answers"},
        {"TCTCTOE", 0, 19683, 1 << TTT_DRAW, 0, "", "(draw) seem to get no answer"},
        {"2361", 2, 19000, 0, 0, "", "the first answer that is wrong is on line 1, for ........."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        test_set_choose(&set, problem_find(cases[i].problem), false);
        length = 0;
        for (unsigned n = cases[i].from; n < cases[i].to; n++) {
            ttt_state state_of_n = problem_judge(set.problem, set.boards[n]);
            for (unsigned k = cases[i].states >> state_of_n & 1 ? cases[i].times : 1; k; k--) {
                ttt_write_text(put, set.problem->words[state_of_n]);
                put('\n');
            }
        }
        ttt_write_text(put, cases[i].more);
        assert_contains(advice(), cases[i].advice);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_answer_agrees_with_the_game_tree),
        cmocka_unit_test(a_problem_goes_by_each_of_its_names),
        cmocka_unit_test(the_quick_set_has_its_stated_size_and_every_state),
        cmocka_unit_test(each_judges_input_is_known_wherever_it_is_cut),
        cmocka_unit_test(samples_are_known_as_people_paste_them),
        cmocka_unit_test(an_output_is_read_whatever_its_line_ends),
        cmocka_unit_test(a_line_that_is_no_answer_gets_its_cause),
        cmocka_unit_test(a_wrong_number_of_answers_gets_its_cause),
    };
    return cmocka_run_group_tests_name("contests", tests, NULL, NULL);
}
