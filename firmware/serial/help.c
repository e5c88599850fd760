// The `help` command, written from the command table.
#include "firmware/serial/commands.h"
#include "firmware/serial/forms.h"

#define SUMMARY_COLUMN 21

// Three texts for each command, in one list.
#define COMMAND_TEXTS(name, takes, choices, usage, summary, example)                               \
    usage "\0" summary "\0" example "\0"
static const TTT_FLASH char texts[] = COMMANDS(COMMAND_TEXTS);

enum field {
    USAGE,
    SUMMARY,
    EXAMPLE,
    FIELD_COUNT,
};

static void fill_field(enum command command, enum field field)
{
    fill_nth(texts, (uint8_t)(command * FIELD_COUNT + field));
}

static void note_summary(enum command command)
{
    note(TTT_TEXT("% %%\n"));
    fill_nth(command_names, command);
    fill_field(command, USAGE);
    notes_pad_to(SUMMARY_COLUMN);
    fill_field(command, SUMMARY);
}

void run_help(struct arguments arguments)
{
    if (arguments.given) {
        enum command command = arguments.choice;
        note_summary(command);
        note(TTT_TEXT("It takes %.\nExample: %%\n"));
        fill_argument(command);
        fill_nth(command_names, command);
        fill_field(command, EXAMPLE);
    } else {
        note(TTT_TEXT("Write a board B as nine of X, O and . (empty), row by row.\n"
                      "On one line, as XXXOO....: can a game end so? (valid, invalid)\n"
                      "On three, as XO. .X. ...: can a game reach it? (yes, no)\n"));
        for (enum command command = 0; command < COMMAND_COUNT; command++)
            note_summary(command);
    }
    say(TTT_TEXT("ok\n"));
}
