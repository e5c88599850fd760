// Between the tests' strings and core's boards, and text that core writes.
#include "tests/support/boards.h"

#include <stdio.h>

#include "hal/host/host.h"

ttt_board board_of(const char *cells)
{
    return (ttt_board){(ttt_cells)tree_cells_of(cells, 'X'), (ttt_cells)tree_cells_of(cells, 'O')};
}

const char *cells_of(ttt_board board)
{
    static char cells[10];
    for (int i = 0; i < 9; i++)
        cells[i] = ".XO*"[(board.x >> i & 1) + 2 * (board.o >> i & 1)];
    return cells;
}

void for_every_board(void (*check)(ttt_board, ttt_first, const struct tree_board *, char))
{
    for (ttt_first first = 0; "XOA"[first]; first++) {
        for (int index = 0; index < TREE_BOARDS; index++) {
            const struct tree_board *truth = tree_at(index, "XOA"[first]);
            check(board_of(truth->cells), first, truth, "XOA"[first]);
        }
    }
}

static char text[1024];
static size_t length;

void collect(char character)
{
    assert_true(length + 1 < sizeof text);
    text[length++] = character;
}

const char *collected(void)
{
    text[length] = '\0';
    length = 0;
    return text;
}

const char *lit_cells(void)
{
    return cells_of((ttt_board){host.red, host.green});
}

void add_to_list(char list[LIST_SIZE], const char *format, ...)
{
    size_t end = strlen(list);
    if (end)
        list[end++] = ',';
    va_list values;
    va_start(values, format);
    vsnprintf(list + end, LIST_SIZE - end, format, values);
    va_end(values);
}
