// referee-grade, on programs that crash, hang or print the wrong things. Its time passes only when
// a program says so, by making the file `clock` a byte longer for each millisecond.
#include "tests/pc/grade.h"

#define FAULTY(fault, boards) "referee-grade 7682 -- " RIGHT " " fault " '" boards "'"
#define FOR_EVER              "while :; do truncate -s +1000 clock; done"
#define SHOWS(deed)                                                                                \
    "\nx-won: the simplest board that it fails on is XXXOO....\n\n*\\[X]*"                         \
    "Expected \"valid\", but the program " deed ".\n  X completed the top row and won*"

TEST(the_board_behind_a_bad_run_is_found)
{
    SHELL_CASES(
        {FAULTY("crash", "XXX*O*O*"), 2, SHOWS("crashed (Aborted)"), "*crashed (Aborted)\n*"},
        {FAULTY("throw", "XXX*O*O*"), 2, SHOWS("failed with exit status 3"), "*\n    IndexError\n"},
        {FAULTY("twice", "XXX*O*O*"), 2, SHOWS("printed \"valid\", then \"valid\""),
         "*20156 answers for 19683 boards\n*to find the board\n"},
        {FAULTY("skip", "XXX*O*O*"), 2, SHOWS("printed nothing"), "*19210 answers*"},
        {FAULTY("debug", "XXX*O*O*"), 2, SHOWS("printed \"here\", then \"valid\""), "*debugging*"},
        {"referee-grade --quick 7682 " RIGHT " flood XXXOO....", 2, SHOWS("printed without end"),
         "*"},
        {"referee-grade --quick --timeout 1 7682 " RIGHT " hang XXXOO....", 2,
         SHOWS("was still running after 1 s"), "*"},
        // An answer too many on every input doesn't hide the crash.
        {GRADE_SCRIPT("echo valid; exec " RIGHT " crash XXXOO..O."), 2, "* is XXXOO..O.\n*", "*"},
        {FAULTY("crash", "........."), 2, "* is .........\n*", "*"},
        {FAULTY("crash", "OOOOOOOOO"), 2, "* is OOOOOOOOO\n*", "*"},
        {"referee-grade 2361 solution 2361 none crash '..XO.XO.X'", 2, "* is ..XO.XO.X\n*", "*"});
}

// Runs 1 and 2 are the whole test and a sample. The search starts with run 3.
#define STALLING(timeout, runs, ms, script)                                                        \
    "rm -f runs; referee-grade --timeout " timeout " 7682 sh -c 'echo >>runs; "                    \
    "case $(wc -l <runs) in " runs ") truncate -s +" ms " clock; esac; " script "'"

TEST(a_busy_moment_does_not_mislead_the_search)
{
    SHELL_CASES({STALLING("10", "3", "1000000",
                          "tee in | " RIGHT "; ! grep -qxF -e OO....... -e ..O...... in"),
                 2, "* is ..O......\n*", "*"},
                {STALLING("2", "3|4", "600", "exec " RIGHT " hang O........"), 2,
                 "* is O........\n*", "*"});
}

TEST(a_fault_that_needs_several_boards_is_not_blamed_on_one)
{
    SHELL_CASES(
        {FAULTY("overflow", "*"), 2, "*after 1000 other boards, but not alone*too small*", "*"},
        {FAULTY("crash-the-second-time", "*"), 2, "*after ........., but not alone*O........*",
         "*"},
        {FAULTY("space", "XXXOO...."), 2,
         "*after XXXOO...., but not alone*printed an empty line before it.*line end too many*",
         "*"},
        {GRADE_SCRIPT("[ -e again ] && exec " RIGHT "; touch again; exit 1"), 2, NULL,
         "*doesn't fail every time*"},
        {"referee-grade --timeout 1 7682 " RIGHT " dawdle '*'", 2, NULL, "*too slow*--quick\n"});
}

TEST(another_problems_solution_is_recognized)
{
    SHELL(EACH_PROBLEM("for q in 7682 2361 794 160585 3C TCTCTOE; do [ $p = $q ] || "
                       "referee-grade $p solution $q none 2>&1 | "
                       "grep -c \" of problem $q (\"; done") " | uniq -c",
          0, "     30 1\n", NULL);
    SHELL(GRADE_SCRIPT(RIGHT " | sed \"s/invalid/NO/; s/valid/YES/\""), 2, NULL,
          "*line 1 *\"NO\"*\"valid\" or \"invalid\"*words of problem 2361 (POJ)*");
}

TEST(a_program_that_misbehaves_on_any_board_is_told_how)
{
    SHELL_CASES(
        {"referee-grade 7682 -- no-such-program", 2, NULL, "*can't find the program no-such-*"},
        {"referee-grade 7682 -- '" RIGHT "'", 2, NULL, "*leave out the quotes*"},
        {"echo 'touch ran' >mine; referee-grade 3C -- mine", 2, NULL, "*write ./mine*"},
        {"referee-grade 7682 -- ./mine", 2, NULL, "*Permission denied*interpreter first*"},
        {"chmod +x mine; referee-grade 7682 -- ./mine; ls ran", 2, NULL,
         "*Exec format error*No such file*"},
        {GRADE_SCRIPT("echo valid; kill -SEGV $$"), 2, NULL,
         "*crashed (Segmentation fault)\n*no one board is the cause\n*how it reads its "
         "input*\"end\"*"},
        {GRADE_SCRIPT("seq 5000 >&2; exit 3"), 2, NULL,
         "*exit status 3\n*the program:\n    4989\n*5000\n"},
        // On the real clock, which can't make this end in any other way.
        {"\"$BUILD\"/referee-grade --timeout 0.05 7682 -- sleep 1000", 2, NULL,
         "*still running after 0.05 s*must stop*"},
        {GRADE_SCRIPT("exec >&-; yes >&2 & " FOR_EVER), 2, NULL, "*still running*"},
        {"\"$BUILD\"/referee-grade 7682 -- yes valid", 2, NULL, "*printed without end*must stop*"},
        {"referee-grade 7682 -- true", 2, NULL, "*0 answers for 19683*read standard input*"},
        {"referee-grade 794 -- true", 2, NULL, "*wants a function; --wrapper*"},
        {GRADE_SCRIPT(RIGHT "; echo invalid"), 2, NULL, "*19684 answers for 19683*\"end\"*"},
        {GRADE_SCRIPT(RIGHT " | tr -d \"\\n\""), 2, NULL,
         "*on each line\n*run together*line end\n"},
        {GRADE_SCRIPT(RIGHT "; echo Done"), 2, "*right on all*",
         "*\"Done\" after the last answer*"},
        {"referee-grade 3C sh -c 'echo first; echo; echo Done'", 2, NULL,
         "*\"Done\" after its last answer*print nothing but the answers*"},
        {GRADE_SCRIPT("printf \"valid\\0\\033\""), 2, NULL, "*is \"valid␀␛\"*"},
        {"referee-grade 7682 -- echo '$(id) ; a'", 2, NULL, "*is \"$(id) ; a\"*"});
}

#define COMPLAINS(bytes, shown)                                                                    \
    {                                                                                              \
        GRADE_SCRIPT("printf \"<" bytes ">\" >&2; exit 1"), 2, NULL, "*\n    <" shown ">\n"        \
    }

TEST(control_characters_stay_off_the_terminal_and_other_scripts_dont)
{
    SHELL_CASES(
        COMPLAINS("\\033c\\007\\010\\177\\r\\0", "␛c␇␈\uFFFD␀"),
        COMPLAINS("\\233 \\302\\233 \\302\\205", "\uFFFD \uFFFD \uFFFD"),
        // Overlong, cut short, and a change of direction.
        COMPLAINS("\\340\\202\\233 \\341\\233 \\342\\200\\256", "\uFFFD \uFFFD\uFFFD \uFFFD"),
        COMPLAINS("é\t오류 😀", "é\t오류 😀"));
}

#define SOURCE(file, problem) "touch " file "; referee-grade " problem " " file

TEST(a_source_file_gets_the_commands_that_run_it)
{
    SHELL_CASES(
        {SOURCE("a.cpp", "7682"), 2, NULL,
         "*a.cpp is source code*\n    g++ -O2 a.cpp -o a\n    referee-grade 7682 -- ./a\n"},
        {SOURCE("./mine.py", "3c"), 2, NULL, "*:\n    referee-grade 3C -- python3 ./mine.py\n"},
        {"mkdir src; " SOURCE("src/Main.java", "2361"), 2, NULL,
         "*\n    javac src/Main.java\n    referee-grade 2361 -- java -cp src/ Main\n"},
        {SOURCE("main.js", "794"), 2, NULL, "* -- node main.js\n*--wrapper*"},
        {"referee-grade 7682 missing.c", 2, NULL, "*can't find the program missing.c*"});
    // The commands work as they are printed, whatever the file is called.
    SHELL("name=\"it's \\$(mine).c\"; cp \"$SOURCE\"/tests/pc/programs/solution.c \"$name\"; "
          "referee-grade 7682 \"$name\" 2>&1 | sed '1d; $s/$/ 7682 none/' | sh",
          0, "The program is right on all 19683 boards.\n", NULL);
}

// The lock comes free only once every process that holds it has gone.
TEST(nothing_is_left_running)
{
    SHELL("referee-grade 7682 -- flock lock sh -c '" FOR_EVER "'; flock lock true", 0, NULL,
          "*still running*");
    // More than a pipe holds is written only once the grader is reading it.
    SHELL("for signal in TERM KILL; do rm -f up; "
          "referee-grade 7682 -- flock lock sh -c 'seq 100000 >&2; touch up; sleep 1000' & "
          "until [ -e up ]; do sleep 0.02; done; kill -$signal $!; flock lock echo free; done",
          0, "free\nfree\n", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_behind_a_bad_run_is_found),
        cmocka_unit_test(a_busy_moment_does_not_mislead_the_search),
        cmocka_unit_test(a_fault_that_needs_several_boards_is_not_blamed_on_one),
        cmocka_unit_test(another_problems_solution_is_recognized),
        cmocka_unit_test(a_program_that_misbehaves_on_any_board_is_told_how),
        cmocka_unit_test(control_characters_stay_off_the_terminal_and_other_scripts_dont),
        cmocka_unit_test(a_source_file_gets_the_commands_that_run_it),
        cmocka_unit_test(nothing_is_left_running),
    };
    return SHELL_RUN("referee-grade on faulty programs", tests);
}
