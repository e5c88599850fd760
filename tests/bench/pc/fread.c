// A fast solution to Baekjoon 7682: it reads blocks, looks each board up, and checks nothing.
#include <stdio.h>
#include <string.h>

#include "tests/bench/pc/solution.h"

#define BOARDS 19683
#define BLOCK  8192 // lines

int main(void)
{
    static bool table[BOARDS];
    for (int index = 0; index < BOARDS; index++) {
        char cells[9];
        for (int i = 8, rest = index; i >= 0; i--, rest /= 3)
            cells[i] = ".XO"[rest % 3];
        table[index] = is_final(cells);
    }

    static const unsigned char digits[256] = {['X'] = 1, ['O'] = 2};
    static const char words[2][8] = {"invalid\n", "valid\n"};
    static unsigned char input[BLOCK][10];
    static char output[BLOCK * 8];
    for (size_t count; (count = fread(input, sizeof *input, BLOCK, stdin));) {
        size_t size = 0;
        for (size_t line = 0; line < count; line++) {
            int index = 0;
#pragma GCC unroll 9
            for (int i = 0; i < 9; i++)
                index = 3 * index + digits[input[line][i]];
            memcpy(output + size, words[table[index]], sizeof *words);
            size += table[index] ? 6 : 8;
        }
        fwrite(output, 1, size, stdout);
    }
    return 0;
}
