// Somebody's contest solution, with one typical mistake or none: solution PROBLEM MISTAKE.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const char *mistake;

static bool makes(const char *name)
{
    return !strcmp(mistake, name);
}

static int count_lines(const char *cells, char mark)
{
    static const int lines[][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                   {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    int count = 0;
    for (int i = 0; i < (makes("no-diagonals") ? 6 : 8); i++)
        count +=
            cells[lines[i][0]] == mark && cells[lines[i][1]] == mark && cells[lines[i][2]] == mark;
    return count;
}

static bool judge(const char *cells, bool must_be_over)
{
    int x = 0;
    int o = 0;
    for (int i = 0; i < 9; i++) {
        x += cells[i] == 'X';
        o += cells[i] == 'O';
    }
    int x_lines = count_lines(cells, 'X');
    int o_lines = count_lines(cells, 'O');
    if ((x != o && x != o + 1) || (x_lines && o_lines))
        return false;
    if (makes("no-double-wins") && x_lines > 1)
        return false;
    if (!makes("moves-after-the-win") && ((x_lines && x == o) || (o_lines && x > o)))
        return false;
    return !must_be_over || x_lines || o_lines || (x + o == 9 && !makes("no-draws"));
}

int main(int argc, char **argv)
{
    char cells[16];
    if (argc != 3)
        return 1;
    mistake = argv[2];
    if (!strcmp(argv[1], "7682"))
        while (scanf("%15s", cells) == 1 && strcmp(cells, "end") != 0)
            puts(judge(cells, true) ? "valid" : "invalid");
    else if (scanf("%15s", cells) == 1)
        while (scanf("%3s %3s %3s", cells, cells + 3, cells + 6) == 3)
            puts(judge(cells, false) ? "yes" : "no");
    return 0;
}
