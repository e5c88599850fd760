// `help`, from the texts of the command table.
#include "firmware/serial/choices.h"
#include "firmware/serial/handlers.h"

#define SUMMARY_COLUMN 21

#define LEADING(name, ...) LEADING_##name,
enum {
    LEADING_COMMANDS(LEADING) LEADING_COUNT
};

enum field {
    USAGE,
    SUMMARY,
    EXAMPLE,
    FIELD_COUNT,
};

static ttt_text text_of(enum command command, enum field field)
{
#define TEXT(feature, text) IF_FEATURE(feature, text) "\0"
#define TEXTS(name, feature, effect, takes, choices, usage, summary, example)                      \
    TEXT(feature, usage) TEXT(feature, summary) TEXT(feature, example)
    return ttt_nth_text(TTT_TEXT(COMMANDS(TEXTS)), (uint8_t)(command * FIELD_COUNT + field));
}

static void print_summary(enum command command)
{
    print("# %s %s", NTH_OF(command_names, command), text_of(command, USAGE));
    print_pad(SUMMARY_COLUMN);
    print("%s\n", text_of(command, SUMMARY));
}

static void describe(enum command command)
{
    print_summary(command);
    print("# It takes ");
    choices_describe(command);
    print(".\n# Example: %s%s\nok\n", NTH_OF(command_names, command), text_of(command, EXAMPLE));
}

// Sums up the first `count` commands.
static void list(uint8_t count)
{
    print("# Write a board B as nine of X, O and . (empty), row by row.\n"
          "# On one line, as XXXOO....: can a game end so? (valid, invalid)\n"
          "# On three, as XO. .X. ...: can a game reach it? (yes, no)\n");
    for (enum command command = 0; command < count; command++)
        if (command_is_present(command))
            print_summary(command);
    print("# Send help all for every command, or help why for one.\nok\n");
}

void run_help(struct arguments arguments)
{
    // The first topic is `all`, and the commands follow it.
    enum command command = arguments.choice - 1;
    if (!arguments.choice)
        list(arguments.given ? COMMAND_COUNT : LEADING_COUNT);
    else if (errors_require(command_is_present(command), command_names, command))
        describe(command);
}
