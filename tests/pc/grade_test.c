// referee-grade, on right solutions and wrong ones.
#include "tests/pc/grade.h"

#define GRADE(problem, mistake) "referee-grade " problem " -- solution " problem " " mistake
#define QUICK_RIGHT             "The program is right on all 187 boards of the quick test.\n"
#define ALL_RIGHT               "The program is right on all 19683 boards.\n"

TEST(a_right_solution_passes)
{
    SHELL_CASES({GRADE("7682", "none"), 0, ALL_RIGHT, NULL},
                {GRADE("2361", "none"), 0, ALL_RIGHT, NULL},
                {"referee-grade 3075 -- " RIGHT, 0, ALL_RIGHT, NULL},
                {"referee-grade 10363 -- solution 2361 none", 0, ALL_RIGHT, NULL},
                {GRADE_SCRIPT(RIGHT " | sed \"s/$/  \\r/\"; echo"), 0, ALL_RIGHT, NULL},
                {GRADE_SCRIPT("printf %s \"$(" RIGHT ")\""), 0, ALL_RIGHT, NULL},
                {GRADE_SCRIPT("seq 100000 >&2; " RIGHT), 0, ALL_RIGHT, NULL},
                // It may write everything before it reads anything, or leave a process behind.
                {"referee-grade --input 7682 | " RIGHT " >right; referee-grade 7682 cat -u right",
                 0, ALL_RIGHT, NULL},
                {GRADE_SCRIPT("sleep 1000 & " RIGHT), 0, ALL_RIGHT, NULL});
}

TEST(rejecting_double_wins_fails_22_boards)
{
    SHELL(GRADE("7682", "no-double-wins"), 1,
          "The program fails 22 of 19683 boards.\n\n"
          "x-won: wrong on 22 of 626 boards. The simplest is ?????????\n\n*\\[X]*"
          "  Expected \"valid\", but the program said \"invalid\".\n*double*",
          NULL);
}

TEST(each_state_shows_its_count_and_its_board_with_the_fewest_marks)
{
    SHELL_CASES(
        {GRADE("2361", "no-double-wins"), 1, "*fails 22 *Expected \"yes\"*", NULL},
        {GRADE("7682", "no-draws"), 1, "*fails 16 *\ndraw: wrong on 16 of 16 *", NULL},
        {GRADE("2361", "full-and-fair-is-final"), 1,
         "*fails 48 *\nboth-won: wrong on 36 of 156 *"
         "\nx-moved-after-o-won: wrong on 12 of 96 *",
         NULL},
        {GRADE("7682", "forgets-159") " | grep ^x-won | tr -cd XO | wc -c", 0, "5\n", NULL},
        {"referee-grade 2361 sh -c 'yes no | head -19683'", 1,
         "*fails 5478 *x-to-move: wrong on 2423 of 2423 boards. The simplest is .........\n*",
         NULL});
}

TEST(the_drawing_and_the_reason_are_those_of_why)
{
    SHELL(GRADE("7682", "no-double-wins") " >report", 1, NULL, NULL);
    SHELL(
        "sed -n 's/.*simplest is/why/p' report | referee-host -v | sed -n 's/^#//p' | xargs >why; "
        "sed '1,3d; /Expected/d' report | xargs | cmp - why && grep -c 'double win' why",
        0, "1\n", NULL);
}

TEST(the_manual_shows_the_real_report)
{
    SHELL("sed -n '/^The program fails/,/^```/p' \"$SOURCE\"/docs/judges.md | sed '$d' >manual", 0,
          NULL, NULL);
    SHELL(GRADE("7682", "no-double-wins") " | sed 's/ *$//' | diff - manual", 0, NULL, NULL);
}

TEST(the_input_holds_every_board_once)
{
    SHELL_CASES({"referee-grade --input 7682 >in; sort -u in | grep -cE '^[XO.]{9}$'; "
                 "wc -l <in; tail -1 in",
                 0, "19683\n19684\nend\n", NULL},
                {"referee-grade 2361 --input >in; head -8 in; tail -n +2 in | paste - - - - | "
                 "sort -u | grep -cP '^([XO.]{3}\\t){3}$'",
                 0, "19683\n...\n...\n...\n\n?..\n...\n...\n19683\n", NULL},
                {"referee-grade --input 7682 >/dev/full", 2, NULL, "*can't write*"});
}

TEST(each_judge_gets_its_own_input)
{
    SHELL_CASES({"referee-grade 794 --input | sed -n '514p;$='", 0,
                 "\\[\"XO \",\"   \",\"   \"]\n19683\n", NULL},
                {"referee-grade 160585 --input | sed -n '514p;$='", 0,
                 "\\[\"XO.\",\"...\",\"...\"]\n19683\n", NULL},
                {"referee-grade TCTCTOE --input | sed -n '1p;1541,1544p;$='", 0,
                 "19683\nXO_\n___\n___\nX_O\n59050\n", NULL},
                {"referee-grade 3C --input --all | sed -n '2053,2057p;$='", 0,
                 "X0.\n...\n...\n\nX.0\n78731\n", "*one grid a run*--wrapper*"});
}

#define ANSWERED(size, mistake)                                                                    \
    "\"$BUILD\"/referee-grade $p --input " size " 2>&- | solution $p " mistake                     \
    " | \"$BUILD\"/referee-grade $p --output -"

TEST(a_right_solution_to_each_problem_passes_both_tests)
{
    SHELL(EACH_PROBLEM(ANSWERED("--all", "none")) " | uniq -c", 0, "      6 " ALL_RIGHT, NULL);
    SHELL(EACH_PROBLEM("referee-grade --quick $p solution $p none") " | uniq -c", 0,
          "      6 " QUICK_RIGHT, NULL);
    SHELL("referee-grade toe2 " RIGHT "; referee-grade TOE1 solution 2361 none", 0,
          ALL_RIGHT ALL_RIGHT, NULL);
}

TEST(the_quick_test_catches_every_classic_mistake_in_every_problem)
{
    SHELL("for line in 123 456 789 147 258 369 159 357; do "
          "echo forgets-$line forgets-$line-1 forgets-$line-2; done >mistakes; "
          "echo no-double-wins move-after-first-won move-after-second-won both-won-by-first "
          "both-won-by-second any-lead lead-of-two any-lag either-starts full-is-final "
          "full-and-fair-is-final no-draws >>mistakes",
          0, NULL, NULL);
    SHELL(EACH_PROBLEM("for m in $(cat mistakes); do " ANSWERED(
              "--quick", "$m") " >report; "
                               "[ $? = 1 ] && echo caught || echo $p $m; done") " | uniq -c",
          0, "    216 caught\n", NULL);
}

TEST(codeforces_gets_one_grid_a_run)
{
    SHELL_CASES(
        {"referee-grade 3C sh -c 'wc -l >>runs; printf first'; uniq -c runs", 0,
         "*fails 162 of 187 boards of the quick test*\no-to-move: *Expected \"second\", but the "
         "program said \"first\"*    187 3\n",
         NULL},
        {"referee-grade 3C solution 3C none crash '*X0X*'", 2,
         "\no-to-move: * is XXOXO....\n*Expected \"second\", but the program crashed*"
         "As a test case:\n  XX0\n  X0.\n  ...\n",
         "*"},
        // The quick test lacks this board.
        {"referee-grade --all 3C solution 3C none skip '....0....'", 2,
         "\ntoo-many-o: * is ....O....\n*printed nothing*", "*0 answers for 1 board\n*"});
}

TEST(a_report_knows_who_starts)
{
    SHELL("referee-grade 160585 solution 160585 forgets-123-1", 1,
          "*\nx-moved-after-o-won: * is OOOXX.X..\n*Expected \"0\", but the program said \"1\".\n"
          "  O completed the top row*As a test case: \\[\"OOO\",\"XX.\",\"X..\"]\n*",
          NULL);
}

TEST(output_that_was_made_elsewhere_is_graded)
{
    SHELL("referee-grade --input 7682 | " RIGHT " >all; "
          "referee-grade --input --quick 7682 | " RIGHT " >quick",
          0, NULL, NULL);
    SHELL_CASES(
        {"referee-grade 7682 --output all", 0, ALL_RIGHT, NULL},
        {"referee-grade --output - 7682 <quick", 0, QUICK_RIGHT, NULL},
        {"sed 's/$/\\r/' all | iconv -t UTF-16 | referee-grade 7682 --output -", 0, ALL_RIGHT,
         NULL},
        {"(printf '\\357\\273\\277'; cat all) | referee-grade 7682 --output -", 0, ALL_RIGHT, NULL},
        {"(cat all; printf 'Termin\\351') | referee-grade 7682 --output -", 2, ALL_RIGHT,
         "*\"Termin*"},
        {"sed 1s/in// all | referee-grade 7682 --output -", 1, "*fails 1 of 19683*", NULL},
        {"referee-grade 7682 --quick --output all", 2, NULL, "*19683 answers for 187*full test*"},
        {"sed '$d' quick | referee-grade 7682 --output -", 2, NULL, "*186 answers for 187 *"},
        {"sed 186q all | referee-grade 7682 --output -", 2, NULL, "*186 answers for 19683 *"},
        {"referee-grade 2361 --output all", 2, NULL, "*words of problem 7682*"},
        {"referee-grade 7682 --output missing", 2, NULL, "*can't read missing: No such*"},
        {"referee-grade 7682 --output .", 2, NULL, "*can't read .: Is a directory*"},
        {"referee-grade 7682 --output /dev/zero", 2, NULL, "*4 MB or more*"});
}

#define FOOTER          "printf '\\nProcess finished with exit code 0\\n'"
#define SAVED(commands) "{ " commands "; } | referee-grade 7682 --output -"

TEST(the_lines_that_an_ide_adds_are_named_and_the_rest_is_marked)
{
    SHELL("referee-grade --input --quick 7682 | " RIGHT " >quick", 0, NULL, NULL);
    SHELL_CASES(
        {SAVED("cat quick; " FOOTER), 2, QUICK_RIGHT,
         "*extra line \"Process finished with exit code 0\" after the last answer; an IDE*"},
        {SAVED("echo python3 a.py; sed 1s/in// quick; " FOOTER), 2, "*fails 1 of 187 *",
         "*extra line \"python3 a.py\" before the first answer, and 1 more;*"},
        {SAVED("cat quick; echo EOFError"), 2, QUICK_RIGHT, "*\"EOFError\"*stops after the last*"},
        {SAVED("cat quick; echo invalid; " FOOTER), 2, NULL, "*188 answers for 187 *\"end\"*"},
        {SAVED("sed '$d' quick; " FOOTER), 2, NULL, "*line 187 *an answer is missing*"},
        {SAVED("sed '9a here' quick; " FOOTER), 2, NULL, "*line 10 *\"here\"*"});
}

TEST(a_wrapper_is_printed_in_the_language_asked_for)
{
    SHELL_CASES(
        {"referee-grade 794 --wrapper cpp", 0, "// Save this as main.cpp*", NULL},
        {"referee-grade 160585 --wrapper C++", 0, "// Save this as main.cpp*", NULL},
        {"referee-grade 3C --wrapper sh >each.sh; referee-grade 3C --input 2>&- | "
         "sh each.sh solution 3C none | referee-grade 3C --output -",
         0, QUICK_RIGHT, NULL},
        {"referee-grade 794 --wrapper rust", 2, NULL, "*'rust'*Python, C++, Java, JavaScript\n*"},
        {"referee-grade 7682 --wrapper java", 2, NULL, "*wants a whole program*"});
}

TEST(a_wrong_command_line_is_explained)
{
    SHELL_CASES({"referee-grade", 2, NULL, "*name the problem first*--help*"},
                {"referee-grade 1000 -- true", 2, NULL, "*7682, 3075, *3C or TCTCTOE, not '1000'*"},
                {"referee-grade 794", 2, NULL, "*name your program*--wrapper python*"},
                {"referee-grade 3C --quick --all true", 2, NULL, "*either --quick or --all*"},
                {"referee-grade 3C --input --output a", 2, NULL, "*--input and --output each*"},
                {"referee-grade 7682", 2, NULL, "*name your program*"},
                {"referee-grade 7682 --input -- true", 2, NULL, "*leave out 'true'*"},
                {"referee-grade --timeout nan 7682 true", 2, NULL, "*takes seconds*"},
                {"referee-grade --timeout 5s 7682 true", 2, NULL, "*takes seconds*"},
                {"referee-grade --help", 0, "Usage: referee-grade *CodeChef TCTCTOE*", NULL});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_solution_passes),
        cmocka_unit_test(rejecting_double_wins_fails_22_boards),
        cmocka_unit_test(each_state_shows_its_count_and_its_board_with_the_fewest_marks),
        cmocka_unit_test(the_drawing_and_the_reason_are_those_of_why),
        cmocka_unit_test(the_manual_shows_the_real_report),
        cmocka_unit_test(the_input_holds_every_board_once),
        cmocka_unit_test(each_judge_gets_its_own_input),
        cmocka_unit_test(a_right_solution_to_each_problem_passes_both_tests),
        cmocka_unit_test(the_quick_test_catches_every_classic_mistake_in_every_problem),
        cmocka_unit_test(codeforces_gets_one_grid_a_run),
        cmocka_unit_test(a_report_knows_who_starts),
        cmocka_unit_test(output_that_was_made_elsewhere_is_graded),
        cmocka_unit_test(the_lines_that_an_ide_adds_are_named_and_the_rest_is_marked),
        cmocka_unit_test(a_wrapper_is_printed_in_the_language_asked_for),
        cmocka_unit_test(a_wrong_command_line_is_explained),
    };
    return SHELL_RUN("referee-grade", tests);
}
