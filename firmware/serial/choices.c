// Lists a command's choices, and puts what it takes in words.
#include "firmware/serial/choices.h"

#include "firmware/features.h"
#include "firmware/panel/modes.h"
#include "firmware/serial/print.h"
#include "hal/uart.h"

#define RATE_NAME(baud) #baud "\0"

ttt_text choices_of(enum command command)
{
    enum takes takes = command_takes(command);
    if (FEATURE_STREAM && takes == A_RATE)
        return TTT_TEXT(UART_RATES(RATE_NAME));
    return takes == A_MODE ? mode_names : command_choices(command);
}

static bool is_on_offer(enum takes takes, uint8_t choice)
{
    return takes != A_MODE || mode_is_built(choice);
}

void choices_describe(enum command command)
{
    enum takes takes = command_takes(command);
    ttt_text choices = takes == A_TOPIC ? 0 : choices_of(command);
    for (uint8_t i = 0; choices && *choices; i++) {
        ttt_text choice = choices;
        choices = ttt_nth_text(choices, 1);
        if (is_on_offer(takes, i))
            print("%s%s", NTH("\0, \0 or ", !i ? 0 : *choices ? 1 : 2), choice);
    }
#define TAKES_WORDS(name, words) words "\0"
    print("%s", NTH(ARGUMENT_KINDS(TAKES_WORDS), takes));
}
