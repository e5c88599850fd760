// The commands for a person at a terminal.
#include "firmware/panel/modes.h"
#include "firmware/serial/console.h"
#include "firmware/serial/handlers.h"

void run_console(struct arguments arguments)
{
    if (arguments.given)
        console_switch(arguments.choice);
    reply_with_setting(COMMAND_console, console_is_on());
}

void run_play(struct arguments arguments)
{
    if (!arguments.given)
        arguments = (struct arguments){.given = true, .choice = MODE_EASY};
    if (mode_is_built(arguments.choice))
        console_play();
    run_mode(arguments);
}
