// Each wrapper around a function as a student submits it, which leans on its judge's own imports.
#include "tests/support/shell.h"

// Writes the wrapper to a file, with the solution where its comment asks for it.
#define WRAP(problem, language, file, solution)                                                    \
    "cat >mine <<'END'\n" solution "\nEND\nreferee-grade " problem " --wrapper " language          \
    " | sed '/Put your solution here/r mine' >" file " && "

#define GRADE(problem, command) "referee-grade --timeout 60 " problem " -- " command

#define PYTHON(problem, solution)                                                                  \
    WRAP(problem, "python", "main.py", solution) GRADE(problem, "python3 main.py")
#define CPP(problem, solution)                                                                     \
    WRAP(problem, "c++", "main.cpp", solution) "g++ main.cpp -o main && " GRADE(problem, "./main")
#define JAVA(problem, solution)                                                                    \
    WRAP(problem, "java", "Main.java", solution) "javac Main.java && " GRADE(problem, "java Main")
#define JAVASCRIPT(problem, solution)                                                              \
    WRAP(problem, "javascript", "main.js", solution) GRADE(problem, "node main.js")

// The solutions only count the marks, so they accept the 6,046 boards with fair counts, of which a
// game reaches 5,478.
#define ONLY_COUNTS 1, "The program fails 568 of 19683 boards.\n*", NULL

TEST(python)
{
    SHELL(PYTHON("794", "class Solution:\n"
                        "    def validTicTacToe(self, board: List[str]) -> bool:\n"
                        "        marks = Counter(reduce(str.__add__, board))\n"
                        "        return marks['X'] - marks['O'] in (0, 1)"),
          ONLY_COUNTS);
    SHELL(PYTHON("160585", "def solution(board):\n"
                           "    cells = ''.join(board)\n"
                           "    return int(cells.count('O') - cells.count('X') in (0, 1))"),
          ONLY_COUNTS);
}

#define CPP_BODY(first, second)                                                                    \
    "{ string s = accumulate(board.begin(), board.end(), string());"                               \
    "  function<int(char)> marks = [&](char c) { return count(s.begin(), s.end(), c); };"          \
    "  return unsigned(marks('" first "') - marks('" second "')) < 2; }"

TEST(cpp)
{
    SHELL(CPP("794", "class Solution { public: bool validTicTacToe(vector<string>& board)" //
              CPP_BODY("X", "O") "};"),
          ONLY_COUNTS);
    SHELL(CPP("160585", "#include <vector>\nint solution(vector<string> board)" CPP_BODY("O", "X")),
          ONLY_COUNTS);
}

#define JAVA_LEAD(first, second)                                                                   \
    "String s = Arrays.stream(board).collect(Collectors.joining());"                               \
    "IntToLongFunction marks = mark -> s.chars().filter(c -> c == mark).count();"                  \
    "long lead = marks.applyAsLong('" first "') - marks.applyAsLong('" second "');"

TEST(java)
{
    SHELL(JAVA("794", "class Solution { public boolean validTicTacToe(String[] board) {" //
               JAVA_LEAD("X", "O") "return lead == 0 || lead == 1; } }"),
          ONLY_COUNTS);
    SHELL(JAVA("160585",
               "import java.io.*;\nclass Solution { public int solution(String[] board) {" //
               JAVA_LEAD("O", "X") "return lead == 0 || lead == 1 ? 1 : 0; } }"),
          ONLY_COUNTS);
}

#define JAVASCRIPT_LEAD(first, second)                                                             \
    "const marks = (mark) => board.join('').split(mark).length;"                                   \
    "const fair = [0, 1].includes(marks('" first "') - marks('" second "'));"

TEST(javascript)
{
    SHELL(JAVASCRIPT("794", "var validTicTacToe = function(board) {" //
                     JAVASCRIPT_LEAD("X", "O") "return fair; };"),
          ONLY_COUNTS);
    SHELL(JAVASCRIPT("160585", "function solution(board) {" //
                     JAVASCRIPT_LEAD("O", "X") "return fair ? 1 : 0; }"),
          ONLY_COUNTS);
}

TEST(python_runs_a_program_once_for_each_grid)
{
    SHELL("referee-grade 3C --wrapper python >each.py; referee-grade 3C --input 2>&- | "
          "python3 each.py solution 3C none | referee-grade 3C --output -",
          0, "The program is right on all 187 boards*", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(python),
        cmocka_unit_test(cpp),
        cmocka_unit_test(java),
        cmocka_unit_test(javascript),
        cmocka_unit_test(python_runs_a_program_once_for_each_grid),
    };
    return SHELL_RUN("the grader's wrappers", tests);
}
