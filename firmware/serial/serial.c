// Feeds the reader with bytes and silences, and answers the requests that come out of it.
#include "firmware/serial/serial.h"

#include "firmware/out_of_line.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/census_command.h"
#include "firmware/serial/commands.h"
#include "firmware/serial/console.h"
#include "firmware/serial/errors.h"
#include "firmware/serial/forms.h"
#include "firmware/serial/quiet.h"
#include "firmware/serial/reports.h"
#include "firmware/serial/session.h"
#include "firmware/serial/shortcut.h"
#include "firmware/version.h"
#include "hal/uart.h"

// Even in a line without end, the panel gets its turn after so many.
#define BYTES_PER_STEP 16

struct session session;

static struct serial {
    struct quiet quiet;
    bool lone_enter; // the last byte was a CR that ended an empty line on a quiet wire
    struct reader reader;
} serial;

void serial_start(bool by_watchdog)
{
    serial = (struct serial){.quiet.level = QUIET_ALONE};
    if (by_watchdog)
        reader_join_midway(&serial.reader);
    session = (struct session){.rate = UART_FIRST_RATE};
    notes_start();
    console_start();
    census_stop();
    reports_start();

    say(TTT_TEXT("! ready " REFEREE_IDENTITY " cause=%\n"
                 "# Press Enter or send \"console on\" to type here, or send \"help\".\n"));
    fill_text(by_watchdog ? TTT_TEXT("watchdog") : TTT_TEXT("reset"));
}

#define REPLY(word) output_bytes(word "\r\n", sizeof(word "\r\n") - 1)

static void give_verdict(const struct request *request)
{
    ttt_state state = ttt_judge_with(request->cells.board, session.first);
    if (request->kind == REQUEST_BOARD) {
        if (ttt_is_final(state))
            REPLY("valid");
        else
            REPLY("invalid");
    } else {
        if (ttt_is_reachable(state))
            REPLY("yes");
        else
            REPLY("no");
    }
    session_see(request->cells.board);
}

static void answer(struct request *request)
{
    if (request->rows_cut_short)
        errors_reply(ERROR_GRID_CUT_SHORT, request);

    if (request_gets_verdict(request)) {
        give_verdict(request);
    } else if (request_gets_words(request)) {
        enum error error = request->kind == REQUEST_ERROR ? request->error : commands_run(request);
        if (error)
            errors_reply(error, request);
        // After a search the panel has fallen behind, and one step would not bring it back.
        while (panel_step())
            continue;
    }
    console_remember(&serial.reader);
}

// Returns whether the byte ended a line.
static bool take_byte(uint8_t byte)
{
    struct reader *reader = &serial.reader;
    if (byte == UART_DAMAGE) {
        reader_take_damage(reader);
        return false;
    }
    enum key key = reader_take(reader, byte);
    console_take_key(reader, key);
    return key == KEY_LINE_END;
}

// Returns whether there is a new request.
static bool take_input(void)
{
    for (uint8_t bytes = BYTES_PER_STEP; bytes && uart_waiting(); bytes--) {
        if (reader_is_between_lines(&serial.reader) && !console_is_echoing() &&
            shortcut_take_line(&serial.reader)) {
            console_take_key(&serial.reader, KEY_LINE_END);
            return true;
        }
        if (take_byte(uart_read()))
            return true;
    }
    return false;
}

static void end_the_quiet(void)
{
    if (serial.quiet.level >= QUIET_PAUSE)
        reader_take_pause(&serial.reader);
    if (serial.quiet.level == QUIET_SECOND)
        panel_stir_random();
    serial.lone_enter = serial.quiet.level >= QUIET_ALONE && uart_waiting() == 1 &&
                        uart_peek(0) == '\r' && reader_would_end_empty_line(&serial.reader);
    serial.quiet.level = QUIET_NOT;
}

OUT_OF_LINE static void take_quiet_second(void)
{
    struct reader *reader = &serial.reader;
    bool had_rows = reader->grid.rows;
    if (reader_take_quiet(reader, !console_is_on())) {
        console_take_key(reader, KEY_LINE_END);
        answer(&reader->request);
    } else if (had_rows && !reader->grid.rows) {
        console_wipe_line();
        note(TTT_TEXT("Rows right after a bad line don't count; send the grid again.\n"));
    }

    if (reader->line.length) {
        // In the console, a half-typed line is there to be seen.
        if (!reader->line.hinted && !console_is_on())
            note(TTT_TEXT("Waiting for the line to end: press Enter, or set Newline.\n"));
        reader->line.hinted = true;
    } else if (reader->grid.rows && !reader->grid.hinted) {
        reader->grid.hinted = true;
        console_wipe_line();
        note(TTT_TEXT("Waiting for row % of the grid.\n"));
        fill_number(reader->grid.rows + 1U);
    }
}

static void take_quiet(void)
{
    if (serial.quiet.level == QUIET_ALONE && serial.lone_enter && !console_is_on())
        console_switch(true);
    if (serial.quiet.level == QUIET_SECOND)
        take_quiet_second();
    console_settle(&serial.reader.line);
}

// A stream of boards leaves the wire little room, so an event must wait or it would cost input.
static bool is_stream_far_behind(void)
{
    return uart_waiting() > UART_WINDOW / 2 && !request_gets_words(&serial.reader.request);
}

bool serial_step(void)
{
    if (panel_has_news() && !is_stream_far_behind()) {
        reports_take_news();
        if (serial.quiet.level >= QUIET_SETTLED)
            console_settle(&serial.reader.line);
    }

    if (census_is_running()) {
        census_step();
    } else if (uart_waiting()) {
        end_the_quiet();
        if (take_input())
            answer(&serial.reader.request);
    } else {
        if (quiet_deepens(&serial.quiet))
            take_quiet();
        return false;
    }
    return true;
}
