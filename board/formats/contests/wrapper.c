// The wrappers' texts. Each imports what its judge imports unasked.
#include "board/formats/contests/wrapper.h"

#include "board/formats/slice.h"

#define PYTHON(call)                                                                               \
    "Python", "main.py",                                                                           \
        "# Save this as main.py, and run it with: python3 main.py\n"                               \
        "from collections import *\n"                                                              \
        "from functools import *\n"                                                                \
        "from itertools import *\n"                                                                \
        "from typing import *\n"                                                                   \
        "import collections, functools, itertools, json, math, re, sys\n"                          \
        "\n"                                                                                       \
        "# Put your solution here.\n"                                                              \
        "\n"                                                                                       \
        "for line in sys.stdin:\n"                                                                 \
        "    if line.strip():\n"                                                                   \
        "        print(json.dumps(" call "(json.loads(line))))\n"

#define CPP(call)                                                                                  \
    "C++", "main.cpp",                                                                             \
        "// Save this as main.cpp, build it with g++ main.cpp -o main, and run ./main\n"           \
        "#if __has_include(<bits/stdc++.h>)\n"                                                     \
        "#include <bits/stdc++.h>\n"                                                               \
        "#else\n"                                                                                  \
        "#include <algorithm>\n"                                                                   \
        "#include <iostream>\n"                                                                    \
        "#include <string>\n"                                                                      \
        "#include <vector>\n"                                                                      \
        "#endif\n"                                                                                 \
        "using namespace std;\n"                                                                   \
        "\n"                                                                                       \
        "// Put your solution here.\n"                                                             \
        "\n"                                                                                       \
        "int main() {\n"                                                                           \
        "    for (string s; getline(cin >> ws, s);) {\n"                                           \
        "        vector<string> board = {s.substr(2, 3), s.substr(8, 3), s.substr(14, 3)};\n"      \
        "        cout << " call "(board) << '\\n';\n"                                              \
        "    }\n"                                                                                  \
        "}\n"

#define JAVA(method)                                                                               \
    "Java", "Main.java",                                                                           \
        "// Save this as Main.java, build it with javac Main.java, and run java Main\n"            \
        "import java.util.*;\n"                                                                    \
        "import java.util.function.*;\n"                                                           \
        "import java.util.stream.*;\n"                                                             \
        "\n"                                                                                       \
        "// Put your solution here. Its class Solution must not be public.\n"                      \
        "\n"                                                                                       \
        "public class Main {\n"                                                                    \
        "    public static void main(String[] args) {\n"                                           \
        "        for (Scanner in = new Scanner(System.in); in.hasNext();) {\n"                     \
        "            String[] parts = in.nextLine().split(\"\\\"\");\n"                            \
        "            String[] board = {parts[1], parts[3], parts[5]};\n"                           \
        "            System.out.println(new Solution()." method "(board));\n"                      \
        "        }\n"                                                                              \
        "    }\n"                                                                                  \
        "}\n"

#define JAVASCRIPT(function)                                                                       \
    "JavaScript", "main.js",                                                                       \
        "// Save this as main.js, and run it with: node main.js\n"                                 \
        "\n"                                                                                       \
        "// Put your solution here.\n"                                                             \
        "\n"                                                                                       \
        "for (const line of require(\"fs\").readFileSync(0, \"utf8\").split(\"\\n\")) {\n"         \
        "    if (line.trim()) console.log(JSON.stringify(" function "(JSON.parse(line))));\n"      \
        "}\n"

static const struct wrapper wrappers[] = {
    {"794", PYTHON("Solution().validTicTacToe")},
    {"794", CPP("boolalpha << Solution().validTicTacToe")},
    {"794", JAVA("validTicTacToe")},
    {"794", JAVASCRIPT("validTicTacToe")},
    {"160585", PYTHON("solution")},
    {"160585", CPP("solution")},
    {"160585", JAVA("solution")},
    {"160585", JAVASCRIPT("solution")},
    {"3C", "Python", "each.py",
     "# Runs a program, in any language, once for each grid. Save this as each.py, and run:\n"
     "#   python3 each.py YOUR COMMAND < input.txt > output.txt\n"
     "import subprocess, sys\n"
     "\n"
     "for grid in sys.stdin.read().strip().split(\"\\n\\n\"):\n"
     "    run = subprocess.run(sys.argv[1:], input=grid + \"\\n\", stdout=subprocess.PIPE, "
     "text=True)\n"
     "    print(*run.stdout.split())\n"},
    {"3C", "sh", "each.sh",
     "# Runs a program once for each grid, on a Mac or Linux. Save this as each.sh, and run:\n"
     "#   sh each.sh YOUR COMMAND < input.txt > output.txt\n"
     "while read -r a && read -r b && read -r c; do\n"
     "    echo \"$(printf '%s\\n' \"$a\" \"$b\" \"$c\" | \"$@\")\"\n"
     "    read -r blank || break\n"
     "done\n"},
    {"3C", "PowerShell", "each.ps1",
     "# Runs a program once for each grid of input.txt, on Windows, and writes output.txt.\n"
     "# Put your own command in place of .\\mine.exe, and paste all this into PowerShell.\n"
     "$rows = (Get-Content input.txt) -ne \"\"\n"
     "$answers = for ($i = 0; $i -lt $rows.Count; $i += 3) {\n"
     "    \"$($rows[$i..($i + 2)] | .\\mine.exe)\"\n"
     "}\n"
     "Set-Content output.txt $answers\n"},
};

const struct wrapper *wrapper_at(const struct problem *problem, size_t index)
{
    for (size_t i = 0; i < sizeof wrappers / sizeof *wrappers; i++)
        if (slice_is(slice_of(problem->name), wrappers[i].problem) && !index--)
            return &wrappers[i];
    return NULL;
}
