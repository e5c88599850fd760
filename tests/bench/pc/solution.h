// The rule for final boards as a contestant would write it, for both baselines.
#ifndef TESTS_BENCH_PC_SOLUTION_H
#define TESTS_BENCH_PC_SOLUTION_H

#include <stdbool.h>

static inline bool wins(const char *cells, char side)
{
    static const int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                    {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    for (int i = 0; i < 8; i++)
        if (cells[lines[i][0]] == side && cells[lines[i][1]] == side && cells[lines[i][2]] == side)
            return true;
    return false;
}

static inline bool is_final(const char *cells)
{
    int x = 0;
    int o = 0;
    for (int i = 0; i < 9; i++) {
        x += cells[i] == 'X';
        o += cells[i] == 'O';
    }
    if (x == o)
        return wins(cells, 'O') && !wins(cells, 'X');
    return x == o + 1 && !wins(cells, 'O') && (x == 5 || wins(cells, 'X'));
}

#endif
