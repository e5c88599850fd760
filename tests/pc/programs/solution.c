// Somebody's contest solution, which shares no code with the referee:
//
//     solution PROBLEM MISTAKE [FAULT PATTERN]
//
// MISTAKE is none, or gives wrong answers. A FAULT strikes on the boards that match the PATTERN.
#include <fnmatch.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum verdict {
    ILLEGAL,
    FIRST_WON,
    SECOND_WON,
    DRAW,
    FIRST_MOVES,
    SECOND_MOVES
};

// The marks are those of the first player, the second, and an empty cell.
static const struct problem {
    const char *name, *marks, *format;
    bool has_count;
    const char *words[6];
} problems[] = {
    {"7682",
     "XO.",
     " %9[XO.]",
     false,
     {"invalid", "valid", "valid", "valid", "invalid", "invalid"}},
    {"2361", "XO.", " %3[XO.] %3[XO.] %3[XO.]", true, {"no", "yes", "yes", "yes", "yes", "yes"}},
    {"794",
     "XO ",
     " [\"%3[XO ]\",\"%3[XO ]\",\"%3[XO ]\"]",
     false,
     {"false", "true", "true", "true", "true", "true"}},
    {"160585",
     "OX.",
     " [\"%3[XO.]\",\"%3[XO.]\",\"%3[XO.]\"]",
     false,
     {"0", "1", "1", "1", "1", "1"}},
    {"3C",
     "X0.",
     " %3[X0.] %3[X0.] %3[X0.]",
     false,
     {"illegal", "the first player won", "the second player won", "draw", "first", "second"}},
    {"TCTCTOE", "XO_", "\n%3[XO_]\n%3[XO_]\n%3[XO_]", true, {"3", "1", "1", "1", "2", "2"}},
};

static const char *mistake;

static bool makes(const char *name)
{
    return !strcmp(mistake, name);
}

// forgets-357 forgets that line for both players, and forgets-357-2 for the second alone.
static int count_lines(const char *cells, char mark, char player)
{
    static const char *const lines[] = {"123", "456", "789", "147", "258", "369", "159", "357"};
    int count = 0;
    for (int i = 0; i < 8; i++) {
        const char *line = lines[i];
        if (!strncmp(mistake, "forgets-", 8) && !strncmp(mistake + 8, line, 3) &&
            (!mistake[11] || mistake[12] == player))
            continue;
        count += cells[line[0] - '1'] == mark && cells[line[1] - '1'] == mark &&
                 cells[line[2] - '1'] == mark;
    }
    return count;
}

static enum verdict judge_lines(int first, int second, int lead)
{
    if (first && second && makes(lead ? "both-won-by-first" : "both-won-by-second"))
        return lead ? FIRST_WON : SECOND_WON;
    if ((first && second) || (first > 1 && makes("no-double-wins")))
        return ILLEGAL;
    if (first)
        return lead == 0 && !makes("move-after-first-won") ? ILLEGAL : FIRST_WON;
    return lead == 1 && !makes("move-after-second-won") ? ILLEGAL : SECOND_WON;
}

static enum verdict judge(const char *cells, const char *marks)
{
    int lead = 0;
    for (int i = 0; i < 9; i++)
        lead += (cells[i] == marks[0]) - (cells[i] == marks[1]);
    bool full = !strchr(cells, marks[2]);
    if (full && (makes("full-is-final") || (lead == 1 && makes("full-and-fair-is-final"))))
        return DRAW;
    int most = makes("any-lead") ? 9 : 1 + makes("lead-of-two");
    int least = makes("any-lag") ? -9 : -makes("either-starts");
    if (lead > most || lead < least)
        return ILLEGAL;

    int first = count_lines(cells, marks[0], '1');
    int second = count_lines(cells, marks[1], '2');
    if (first || second)
        return judge_lines(first, second, lead);
    if (full)
        return makes("no-draws") ? ILLEGAL : DRAW;
    return lead ? SECOND_MOVES : FIRST_MOVES;
}

// The grader under test takes the size of this file for the time; see file_clock.c.
static void spend(int ms)
{
    FILE *clock = fopen("clock", "a");
    fprintf(clock, "%*s", ms, "");
    fclose(clock);
}

// Returns whether the board still gets its answer.
static bool suffer(const char *fault, const char *word)
{
    static int times;
    times++;
    if (!strcmp(fault, "crash") || (!strcmp(fault, "crash-the-second-time") && times == 2) ||
        (!strcmp(fault, "overflow") && times > 1000))
        abort();
    if (!strcmp(fault, "throw")) {
        fputs("IndexError\n", stderr);
        _exit(3);
    }
    while (!strcmp(fault, "hang"))
        spend(10);
    if (!strcmp(fault, "dawdle"))
        spend(2);
    if (!strcmp(fault, "debug"))
        puts("here");
    if (!strcmp(fault, "space"))
        printf("%s\n\n", word);
    if (!strcmp(fault, "twice"))
        puts(word);
    while (!strcmp(fault, "flood"))
        puts(word);
    return strcmp(fault, "skip") != 0 && strcmp(fault, "space") != 0;
}

#pragma GCC diagnostic ignored "-Wformat-nonliteral"
int main(int argc, char **argv)
{
    if (argc != 3 && argc != 5)
        return 1;
    const struct problem *problem = problems;
    while (strcmp(problem->name, argv[1]) != 0)
        problem++;
    mistake = argv[2];

    char cells[10] = "";
    long count = 1L << 30;
    if (problem->has_count)
        count = scanf("%9[0-9]", cells) == 1 ? strtol(cells, NULL, 10) : 0;
    while (count-- && scanf(problem->format, cells, cells + 3, cells + 6) > 0 &&
           strlen(cells) == 9) {
        const char *word = problem->words[judge(cells, problem->marks)];
        if (argc == 3 || fnmatch(argv[4], cells, 0) != 0 || suffer(argv[3], word))
            puts(word);
    }
    return 0;
}
