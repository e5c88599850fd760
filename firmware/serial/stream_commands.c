// The speed of the port, for long streams of boards.
#include "firmware/serial/handlers.h"

void run_baud(struct arguments arguments)
{
    if (arguments.given)
        session.rate = arguments.choice;
    reply_with_setting(COMMAND_baud, session.rate);
    if (arguments.given) {
        print_drain();
        uart_set_rate(session.rate);
    }
}
