// Reads a paste with the firmware's own reader, so that the page knows what each line gets before
// anything is sent. paste.ts drives it, in a copy of the module that runs no chip.
//
// It writes one line for each reply that is due: a letter that says what follows, and then
//   B   a board, or a grid with / between its rows
//   C   a command
//   E   the firmware's error, which needs no board to give it
#include "board/web/wasm/glue.h"
#include "firmware/firmware.h"
#include "firmware/reader/reader.h"
#include "firmware/serial/errors.h"
#include "hal/host/host.h"

static struct reader reader;

static void write_byte(uint8_t byte)
{
    if (byte != '\r')
        glue_write(&byte, 1);
}

static void write_error(enum error error)
{
    write_byte('E');
    errors_reply(error, &reader.request);
}

static void write_board(ttt_board board, bool as_grid)
{
    write_byte('B');
    for (int cell = 1; cell <= TTT_CELL_COUNT; cell++) {
        write_byte((uint8_t)ttt_mark(board, TTT_CELL(cell)));
        if (as_grid && cell < TTT_CELL_COUNT && cell % TTT_ROW_LENGTH == 0)
            write_byte('/');
    }
    write_byte('\n');
}

static void write_request(const struct request *request)
{
    if (request->rows_cut_short)
        write_error(ERROR_GRID_CUT_SHORT);
    if (request_gets_verdict(request))
        write_board(request->cells.board, request->kind == REQUEST_GRID);
    if (request->kind == REQUEST_ERROR)
        write_error(request->error);
    if (request->kind == REQUEST_COMMAND) {
        write_byte('C');
        glue_write(request->line.start, request->line.length);
        write_byte('\n');
    }
}

// Errors are printed through the serial side, so that has to start. Its greeting is written too.
void EXPORT(paste_start)(void)
{
    host.on_output = write_byte;
    firmware_start();
}

void EXPORT(paste_take)(const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (reader_take(&reader, bytes[i]) == KEY_LINE_END)
            write_request(&reader.request);
}
