// Feeds the reader with bytes and silences, and answers the requests that come out of it.
#include "firmware/serial/serial.h"

#include "firmware/out_of_line.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/census_command.h"
#include "firmware/serial/commands.h"
#include "firmware/serial/console.h"
#include "firmware/serial/errors.h"
#include "firmware/serial/output.h"
#include "firmware/serial/reports.h"
#include "firmware/serial/session.h"
#include "firmware/serial/shortcut.h"
#include "firmware/version.h"
#include "hal/clock.h"
#include "hal/uart.h"

// How long the wire has been quiet. The time starts when the last byte has been dealt with.
enum quiet {
    QUIET_NOT,
    QUIET_BEGUN,
    QUIET_SETTLED, // a paste would have gone on by now
    QUIET_PAUSE,   // what comes next is another burst
    QUIET_ALONE,   // a CR with this on both sides is a person pressing Enter
    QUIET_SECOND,
};

// The clock's readings are up to 1 ms out, so "over 50" is 52 and "at least 100" is 99.
static const TTT_FLASH uint16_t quiet_ms[] = {
    [QUIET_SETTLED] = 20,
    [QUIET_PAUSE] = 52,
    [QUIET_ALONE] = 99,
    [QUIET_SECOND] = 1000,
};

// Even in a line without end, the panel gets its turn after so many.
#define BYTES_PER_STEP 16

struct session session;

static struct serial {
    enum quiet quiet;
    uint16_t quiet_since;
    bool lone_enter;  // the last byte was a CR that ended an empty line on a quiet wire
    bool grid_hinted; // a note has said which row is awaited
    struct reader reader;
} serial;

void serial_start(bool by_watchdog)
{
    serial = (struct serial){.quiet = QUIET_ALONE};
    if (by_watchdog)
        reader_join_midway(&serial.reader);
    session = (struct session){.rate = UART_FIRST_RATE};
    output_start();
    console_start();
    census_stop();
    reports_start();

    output(TTT_TEXT("! ready " REFEREE_IDENTITY " cause=%\n"
                    "# Press Enter or send \"console on\" to type here, or send \"help\".\n"));
    fill_text(by_watchdog ? TTT_TEXT("watchdog") : TTT_TEXT("reset"));
}

#define REPLY(word) output_whole(word "\r\n", sizeof(word "\r\n") - 1)

static void give_verdict(const struct request *request)
{
    // The usual case is spared a call, which shows at the fastest rates.
    ttt_state state = session.first == TTT_FIRST_X
                          ? ttt_judge(request->cells.board)
                          : ttt_judge_with(request->cells.board, session.first);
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
    if (request->kind == REQUEST_ROW)
        serial.grid_hinted = false;
    if (request->rows_cut_short)
        errors_reply(ERROR_GRID_CUT_SHORT, request);

    if (request->kind == REQUEST_BOARD || request->kind == REQUEST_GRID) {
        give_verdict(request);
    } else if (request->kind >= REQUEST_COMMAND) {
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
    if (serial.quiet >= QUIET_PAUSE)
        reader_take_pause(&serial.reader);
    if (serial.quiet == QUIET_SECOND)
        panel_stir_luck();
    serial.lone_enter = serial.quiet >= QUIET_ALONE && uart_waiting() == 1 &&
                        uart_peek(0) == '\r' && reader_is_between_lines(&serial.reader) &&
                        serial.reader.filter.ended != ENDED_BY_QUIET;
    serial.quiet = QUIET_NOT;
}

OUT_OF_LINE static void take_quiet_second(void)
{
    struct reader *reader = &serial.reader;
    if (reader_take_quiet(reader, !console_is_on())) {
        console_take_key(reader, KEY_LINE_END);
        answer(&reader->request);
    }

    if (reader->line.length) {
        // In the console, a half-typed line is there to be seen.
        if (!reader->line.hinted && !console_is_on())
            note(TTT_TEXT("Waiting for the end of the line.\n"));
        reader->line.hinted = true;
    } else if (reader->grid.rows && !serial.grid_hinted) {
        serial.grid_hinted = true;
        console_wipe_line();
        note(TTT_TEXT("Waiting for row % of the grid.\n"));
        fill_number(reader->grid.rows + 1U);
    }
}

static void mind_the_quiet(void)
{
    uint16_t now = clock_ms();
    if (serial.quiet == QUIET_NOT) {
        serial.quiet = QUIET_BEGUN;
        serial.quiet_since = now;
        return;
    }
    if ((uint16_t)(now - serial.quiet_since) < quiet_ms[serial.quiet + 1])
        return;

    serial.quiet++;
    if (serial.quiet == QUIET_ALONE && serial.lone_enter && !console_is_on())
        console_switch(true);
    if (serial.quiet == QUIET_SECOND)
        take_quiet_second();
    console_settle(&serial.reader.line);
}

bool serial_step(void)
{
    if (panel_has_news()) {
        reports_take_news();
        if (serial.quiet >= QUIET_SETTLED)
            console_settle(&serial.reader.line);
    }

    if (census_is_running()) {
        census_step();
    } else if (uart_waiting()) {
        end_the_quiet();
        if (take_input())
            answer(&serial.reader.request);
    } else {
        if (serial.quiet != QUIET_SECOND)
            mind_the_quiet();
        return false;
    }
    return true;
}
