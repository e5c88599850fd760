// A short cut through the reader for plain lines that are already waiting whole.
#include "firmware/serial/shortcut.h"

#include "hal/uart.h"

// Nine cells, CR and LF.
#define LONGEST_PLAIN_LINE (TTT_CELL_COUNT + 2)

bool shortcut_take_line(struct reader *reader)
{
    if (uart_waiting() < LONGEST_PLAIN_LINE)
        return false;

    ttt_cells x = 0;
    ttt_cells o = 0;
    uint8_t length = 0;
    uint8_t byte = 0;
    for (;; length++) {
        byte = uart_peek(length);
        if (byte != 'X' && byte != 'O' && byte != '.')
            break;
        if (length == TTT_CELL_COUNT)
            return false;
        x >>= 1;
        o >>= 1;
        if (byte == 'X')
            x |= TTT_LAST_CELL;
        if (byte == 'O')
            o |= TTT_LAST_CELL;
    }

    struct request *request = &reader->request;
    if (byte != '\n' && byte != '\r')
        return false;
    if (length == TTT_CELL_COUNT)
        request->kind = REQUEST_BOARD;
    else if (length == 3)
        request->kind = REQUEST_ROW;
    else if (length == 0 && !reader->filter.ended)
        request->kind = REQUEST_BLANK;
    else
        return false;

    if (byte == '\r' && uart_peek(length + 1) == '\n')
        byte = uart_peek(++length);
    uart_skip(length + 1);
    reader->filter.ended = byte == '\r' ? ENDED_BY_CR : ENDED_NOT;

    request->cells.board.x = x;
    request->cells.board.o = o;
    request->length = 0;
    grid_take(&reader->grid, request);
    return true;
}
