// Writes texts, numbers, boards and cells.
#include "text.h"

void ttt_write_text(ttt_put *put, ttt_text text)
{
    while (*text)
        put(*text++);
}

void ttt_write_number(ttt_put *put, uint32_t number)
{
    if (number >= 10)
        ttt_write_number(put, number / 10);
    put((char)('0' + number % 10));
}

void ttt_write_board(ttt_put *put, ttt_board board)
{
    TTT_EACH_CELL (cell)
        put(ttt_mark(board, cell));
}

void ttt_write_cells(ttt_put *put, ttt_cells cells)
{
    if (!cells)
        ttt_write_text(put, TTT_TEXT("none"));
    for (char digit = '1'; cells; digit++, cells >>= 1) {
        if (!(cells & 1))
            continue;
        put(digit);
        if (cells > 1)
            put(',');
    }
}

ttt_text ttt_nth_text(ttt_text list, uint8_t index)
{
    while (index)
        if (!*list++)
            index--;
    return list;
}
