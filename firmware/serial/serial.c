// Feeds the reader with bytes and silences, and answers the requests that come out of it.
#include "firmware/serial/serial.h"

#include "core/crc.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/commands.h"
#include "firmware/serial/console.h"
#include "firmware/serial/errors.h"
#include "firmware/serial/events.h"
#include "firmware/serial/fast_path.h"
#include "firmware/serial/handlers.h"
#include "firmware/version.h"
#include "hal/buttons.h"
#include "hal/clock.h"

// How long the wire has been silent since the last byte was dealt with.
enum quiet {
    QUIET_NOT,
    QUIET_BEGUN,
    QUIET_SETTLED, // a paste would have gone on by now
    QUIET_PAUSE,   // what comes next is another burst
    QUIET_ALONE,   // a line with this on both sides was typed by a person
    QUIET_SECOND,
};

// The clock's readings are up to 1 ms out, so "over 50" is 52 and "at least 100" is 99.
static const TTT_FLASH uint16_t quiet_ms[] = {
    [QUIET_SETTLED] = 20,
    [QUIET_PAUSE] = 52,
    [QUIET_ALONE] = 99,
    [QUIET_SECOND] = 1000,
};

static struct reader reader;
static enum quiet quiet;
static uint16_t quiet_since;

void serial_start(bool by_watchdog)
{
    reader = (struct reader){0};
    if (by_watchdog)
        reader_join_midway(&reader);
    quiet = QUIET_ALONE;
    quiet_since = 0;
    session_start();
    print_start();
    console_start();
    events_start();

    print("! ready " REFEREE_IDENTITY " cause=%s\n"
          "# Send a board such as XXXOO....," IF_FEATURE(CONSOLE, " \"play\",") " or \"help\".\n",
          NTH("reset\0watchdog", by_watchdog));
}

// ---- Requests ----

static void give_verdict(const struct request *request)
{
    // "valid" is the end of "invalid".
    static const char invalid[] = "invalid\r\n";
    static const char yes[] = "yes\r\n";
    static const char no[] = "no\r\n";

    session_see(request->cells.board);
    ttt_state state = ttt_judge_with(session.board, session.first);
    if (request->kind == REQUEST_BOARD) {
        uint8_t skipped = ttt_is_final(state) ? 2 : 0;
        print_line(invalid + skipped, sizeof invalid - 1 - skipped);
    } else if (ttt_is_reachable(state)) {
        print_line(yes, sizeof yes - 1);
    } else {
        print_line(no, sizeof no - 1);
    }
}

static void answer(void)
{
    struct request *request = &reader.request;
    panel_note_request();
    if (request->rows_cut_short)
        errors_reply(ERROR_GRID_CUT_SHORT, request);

    if (request_gets_verdict(request)) {
        give_verdict(request);
    } else if (request_gets_words(request)) {
        enum error error = request->kind == REQUEST_ERROR ? request->error : commands_run(request);
        if (error)
            errors_reply(error, request);
    }
    console_remember(&reader);
}

// Takes what is whole and plain, or else one byte.
static enum key take_key(void)
{
    if (FEATURE_STREAM && !session_is_checking() && !console_is_echoing() &&
        fast_path_take(&reader))
        return KEY_LINE_END;
    uint8_t byte = uart_read();
    if (session_is_checking())
        session.crc_in = ttt_crc32(session.crc_in, byte);
    if (byte != UART_DAMAGE)
        return reader_take(&reader, byte);
    reader_take_damage(&reader);
    return KEY_NONE;
}

// Stays with the input until the panel needs its turn, or a command may have left work to do.
static void take_input(void)
{
    do {
        enum key key = take_key();
        console_take_key(&reader, key);
        if (key == KEY_LINE_END) {
            answer();
            if (request_gets_words(&reader.request))
                return;
        }
    } while (uart_waiting() && !buttons_scanned());
}

// ---- Silences ----

static void end_quiet(void)
{
    if (quiet >= QUIET_PAUSE)
        reader_take_pause(&reader);
    if (quiet == QUIET_SECOND)
        panel_stir_random();
    console_take_input(&reader, quiet >= QUIET_ALONE);
    quiet = QUIET_NOT;
}

static void take_quiet_second(void)
{
    bool had_rows = reader.grid.rows;
    if (reader_take_quiet(&reader, !console_is_on())) {
        console_take_key(&reader, KEY_LINE_END);
        answer();
    } else if (had_rows && !reader.grid.rows) {
        console_wipe_line();
        print("# Rows right after a bad line don't count; send the grid again.\n");
    }

    if (reader.line.length) {
        // In the console, a half-typed line is there to be seen.
        if (!console_is_on())
            print("# Waiting for the line to end: press Enter, or set Newline.\n");
    } else if (reader.grid.rows && !reader.grid.hinted) {
        // Once for each row, or a port that echoes would bring the hint back for ever.
        reader.grid.hinted = true;
        console_wipe_line();
        print("# Waiting for row %s of the grid.\n", (uint8_t)(reader.grid.rows + 1));
    }
}

static void time_quiet(void)
{
    if (quiet == QUIET_NOT)
        quiet_since = clock_ms();
    if (quiet == QUIET_SECOND || (uint16_t)(clock_ms() - quiet_since) < quiet_ms[quiet + 1])
        return;

    quiet++;
    uint8_t button = quiet == QUIET_ALONE ? console_take_quiet(&reader) : 0;
    if (button)
        run_tap((struct arguments){.given = true, .number = button});
    if (quiet == QUIET_SECOND)
        take_quiet_second();
    if (quiet >= QUIET_SETTLED && !panel_has_news()) // or the prompt comes after the news
        console_settle(&reader.line);
}

// A stream of boards leaves the wire little room, so an event must wait or it would cost input.
static bool is_stream_far_behind(void)
{
    return uart_waiting() > UART_WINDOW / 2 && !request_gets_words(&reader.request);
}

bool serial_step(void)
{
    if (panel_has_news() && !is_stream_far_behind()) {
        events_report();
        if (quiet >= QUIET_SETTLED)
            console_settle(&reader.line);
    }

    if (session.job) {
        if (!session.job())
            session.job = 0;
    } else if (uart_waiting()) {
        end_quiet();
        take_input();
    } else {
        time_quiet();
        return false;
    }
    return true;
}
