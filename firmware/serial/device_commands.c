// The settings that every image has, and `info`.
#include "firmware/panel/panel.h"
#include "firmware/serial/handlers.h"
#include "firmware/version.h"
#include "hal/system.h"
#include "hal/uart.h"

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
    if (storage_leds() == LEDS_UNKNOWN)
        print("ok leds=bicolor stored=no\n");
    else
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
    print_line_end();
}
