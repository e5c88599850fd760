// referee-grade, on right solutions, wrong ones, and programs that misbehave.
#include "tests/support/shell.h"

#define GRADE(problem, mistake) "referee-grade " problem " -- solution " problem " " mistake
#define GRADE_SCRIPT(script)    "referee-grade 7682 -- sh -c '" script "'"
#define RIGHT                   "solution 7682 none"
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
        {GRADE("2361", "moves-after-the-win"), 1,
         "*fails 412 *\no-moved-after-x-won: wrong on 316 of 316 *"
         "\nx-moved-after-o-won: wrong on 96 of 96 *",
         NULL},
        {GRADE("7682", "no-diagonals") " | grep ^x-won | tr -cd XO | wc -c", 0, "5\n", NULL},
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
    SHELL("sed -n '/^The program fails/,/^```/p' $SOURCE/docs/tools.md | sed '$d' >manual", 0, NULL,
          NULL);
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

TEST(a_program_that_misbehaves_is_told_how)
{
    SHELL_CASES(
        {"referee-grade 7682 -- no-such-program", 2, NULL, "*can't find the program no-such-*"},
        {"referee-grade 7682 -- '" RIGHT "'", 2, NULL, "*leave out the quotes*"},
        {"echo 'touch ran' >mine.py; referee-grade 7682 -- mine.py", 2, NULL, "*write ./mine.py*"},
        {"referee-grade 7682 -- ./mine.py", 2, NULL, "*Permission denied*interpreter first*"},
        {"chmod +x mine.py; referee-grade 7682 -- ./mine.py; ls ran", 2, NULL,
         "*Exec format error*No such file*"},
        {GRADE_SCRIPT("echo valid; kill -SEGV $$"), 2, NULL,
         "*crashed (Segmentation fault) after printing 1 answer\n"},
        {GRADE_SCRIPT("seq 5000 >&2; printf \"Index\\033Error\" >&2; exit 3"), 2, NULL,
         "*exit status 3 *the program:\n    4990\n*5000\n    Index\\?Error\n"},
        {"referee-grade --timeout 0.2 7682 -- sleep 1000", 2, NULL, "*still running after 0.2 s*"},
        {"referee-grade 7682 --timeout 0.2 -- sh -c 'exec >&-; yes >&2'", 2, NULL,
         "*still running*"},
        {"referee-grade 7682 -- yes valid", 2, NULL, "*prints without end*"},
        {"referee-grade 7682 -- true", 2, NULL, "*stopped early, after 0 of 19683*"},
        {GRADE_SCRIPT(RIGHT " | sed 100q"), 2, NULL, "*stopped early, after 100 of 19683*"},
        {GRADE_SCRIPT(RIGHT "; echo invalid"), 2, NULL, "*19684 answers for 19683 boards*"},
        {GRADE_SCRIPT(RIGHT "; echo Done"), 2, NULL, "*\"Done\" after its last answer*"},
        {GRADE_SCRIPT(RIGHT " | sed 7s/i/I/"), 2, NULL, "*line 7 *\"Invalid\"*\"valid\" or*"},
        {GRADE_SCRIPT(RIGHT " | sed G"), 2, NULL, "*line 2 *is \"\"*"},
        {GRADE_SCRIPT(RIGHT " | xargs"), 2, NULL, "*line 1 *\"invalid invalid *...\"*"},
        {GRADE_SCRIPT("printf \"valid\\0\\033\""), 2, NULL, "*is \"valid\\?\\?\"*"},
        {"referee-grade 2361 -- " RIGHT, 2, NULL, "*wants exactly \"yes\" or \"no\"*"},
        {"referee-grade 7682 -- echo '$(id) ; a'", 2, NULL, "*is \"$(id) ; a\"*"});
}

// The lock comes free only once every process that holds it has gone.
TEST(nothing_is_left_running)
{
    SHELL("referee-grade 7682 --timeout 0.3 -- flock lock sleep 1000; flock -w 60 lock true", 0,
          NULL, "*still running*");
    SHELL("referee-grade 7682 --timeout 999 -- flock lock sh -c 'touch up; sleep 1000' & "
          "until [ -e up ]; do sleep 0.02; done; kill $!; flock -w 60 lock true",
          0, NULL, NULL);
}

TEST(a_wrong_command_line_is_explained)
{
    SHELL_CASES({"referee-grade", 2, NULL, "*name the problem first*--help*"},
                {"referee-grade 1000 -- true", 2, NULL, "*7682, 3075, 2361 or 10363, not '1000'*"},
                {"referee-grade 7682", 2, NULL, "*name your program*"},
                {"referee-grade 7682 --input -- true", 2, NULL, "*leave out 'true'*"},
                {"referee-grade --timeout nan 7682 true", 2, NULL, "*takes seconds*"},
                {"referee-grade --timeout 5s 7682 true", 2, NULL, "*takes seconds*"},
                {"referee-grade --help", 0, "Usage: referee-grade *", NULL});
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
        cmocka_unit_test(a_program_that_misbehaves_is_told_how),
        cmocka_unit_test(nothing_is_left_running),
        cmocka_unit_test(a_wrong_command_line_is_explained),
    };
    return SHELL_RUN("referee-grade", tests);
}
