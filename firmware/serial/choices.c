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

void choices_describe(enum command command)
{
    enum takes takes = command_takes(command);
    ttt_text choices = takes == A_TOPIC ? 0 : choices_of(command);
    uint8_t count = 0;
    while (choices && *ttt_nth_text(choices, count))
        count++;
    for (uint8_t i = 0; count--; i++)
        print("%s%s", NTH_OF(choices, i), NTH("\0 or \0, ", count < 2 ? count : 2));
#define TAKES_WORDS(name, words) words "\0"
    print("%s", NTH(ARGUMENT_KINDS(TAKES_WORDS), takes));
}
