// The command that starts and ends an exhibit.
#include "firmware/panel/exhibit.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/errors.h"
#include "firmware/serial/handlers.h"

static bool reply_once_stored(void)
{
    if (storage_step())
        return true;
    reply_with_setting(COMMAND_exhibit, exhibit_is_on());
    return false;
}

void run_exhibit(struct arguments arguments)
{
    if (arguments.choice && panel_play()->mode == MODE_TEST) {
        errors_reply(ERROR_TEST_EXHIBIT, 0);
        return;
    }
    if (arguments.given)
        panel_set_exhibit(arguments.choice);
    session.job = reply_once_stored;
}
