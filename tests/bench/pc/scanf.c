// An ordinary solution to Baekjoon 7682.
#include <stdio.h>
#include <string.h>

#include "tests/bench/pc/solution.h"

int main(void)
{
    char cells[16] = "";
    while (scanf("%15s", cells) == 1 && strcmp(cells, "end") != 0)
        puts(is_final(cells) ? "valid" : "invalid");
    return 0;
}
