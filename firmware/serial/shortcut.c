// Does the work of the reader's first three stages at once, for a plain line.
#include "firmware/serial/shortcut.h"

#include "hal/uart.h"

// Nine cells, CR and LF.
#define LONGEST_PLAIN_LINE (TTT_CELL_COUNT + 2)

// The X, O and . that are waiting, up to nine of them.
static ttt_run peek_cells(void)
{
    ttt_run cells = {{0, 0}, 0};
    for (; cells.count < TTT_CELL_COUNT; cells.count++) {
        char byte = (char)uart_peek(cells.count);
        if (byte != 'X' && byte != 'O' && byte != '.')
            break;
        cells.board = ttt_shift_in(cells.board, byte);
    }
    return cells;
}

// Takes `length` bytes and the line end after them. Without a line end there, takes nothing.
static bool take_line(struct filter *filter, uint8_t length)
{
    uint8_t end = uart_peek(length++);
    if (end != '\r' && end != '\n')
        return false;
    if (end == '\r' && uart_peek(length) == '\n')
        end = uart_peek(length++);
    uart_skip(length);
    filter->ended = end == '\r' ? ENDED_BY_CR : ENDED_NOT;
    return true;
}

bool shortcut_take_line(struct reader *reader)
{
    if (uart_waiting() < LONGEST_PLAIN_LINE)
        return false;

    ttt_run cells = peek_cells();
    enum request_kind kind = REQUEST_BLANK;
    if (cells.count == TTT_CELL_COUNT)
        kind = REQUEST_BOARD;
    else if (cells.count == TTT_ROW_LENGTH)
        kind = REQUEST_ROW;
    else if (cells.count || reader->filter.ended) // that may be the LF of a CRLF
        return false;
    if (!take_line(&reader->filter, cells.count))
        return false;

    reader->request.kind = kind;
    reader->request.cells.board = cells.board;
    reader->request.length = 0;
    grid_take(&reader->grid, &reader->request);
    return true;
}
