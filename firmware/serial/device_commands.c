// The commands that work the panel, and the settings.
#include "firmware/panel/panel.h"
#include "firmware/serial/events.h"
#include "firmware/serial/handlers.h"
#include "firmware/version.h"
#include "hal/system.h"
#include "hal/uart.h"

void run_panel(struct arguments arguments)
{
    if (arguments.given) {
        panel_edit(session.board);
        session_see_on_panel(session.board);
    }
    events_reply_with_panel();
}

void run_mode(struct arguments arguments)
{
    if (arguments.given)
        panel_enter(arguments.choice, arguments.number);
    events_reply_with_panel();
}

void run_tap(struct arguments arguments)
{
    panel_tap(TTT_CELL(arguments.number));
    events_reply_with_panel();
}

void run_hold(struct arguments arguments)
{
    panel_hold(TTT_CELL(arguments.number));
    events_reply_with_panel();
}

void run_score(struct arguments arguments)
{
    (void)arguments;
    const struct play play = *panel_play();
    print("ok mode=%s", NTH_OF(mode_names, play.mode));
    if (mode_has_opponent(play.mode)) {
        print(" you=%s", NTH("x\0o", play.match.chip_is_x));
        reply_print_results(play.match.results);
    } else if (play.mode == MODE_QUIZ) {
        print(" seed=%s asked=%s score=%s round=%s\n", play.quiz.seed, play.quiz.asked,
              play.quiz.score, play.quiz.round_score);
    } else {
        print("\n");
    }
}

void run_first(struct arguments arguments)
{
    if (arguments.given)
        session.first = arguments.choice;
    reply_with_setting(COMMAND_first, session.first);
}

void run_watch(struct arguments arguments)
{
    if (arguments.given)
        session.watch = arguments.choice;
    reply_with_setting(COMMAND_watch, session.watch);
}

static bool reply_once_leds_is_stored(void)
{
    if (storage_step())
        return true;
    reply_with_setting(COMMAND_leds, storage_leds());
    return false;
}

void run_leds(struct arguments arguments)
{
    if (arguments.given)
        panel_set_leds(arguments.choice);
    session.job = reply_once_leds_is_stored;
}

void run_info(struct arguments arguments)
{
    (void)arguments;
    print("ok " REFEREE_IDENTITY " window=%s lost=%s free-ram=%s", (uint8_t)UART_WINDOW,
          uart_lost(), system_free_ram());
    if (sizeof LEFT_OUT > 1)
        print(" without=" LEFT_OUT);
    print("\n");
}
