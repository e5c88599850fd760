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

// What a bare `play` starts: the first of these that the image has.
#define DEFAULT_MODE (FEATURE_GAMES ? MODE_EASY : FEATURE_QUIZ ? MODE_QUIZ : MODE_LEARN)

void run_play(struct arguments arguments)
{
    if (!arguments.given)
        arguments = (struct arguments){.given = true, .choice = DEFAULT_MODE};
    if (mode_is_built(arguments.choice))
        console_play();
    run_mode(arguments);
}
