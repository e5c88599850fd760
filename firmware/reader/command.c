// Each column is an array of its own, so the chip holds only those that it reads.
#include "firmware/reader/command.h"

#include "core/rules.h"
#include "firmware/features.h"

const TTT_FLASH char first_names[] = "x\0o\0any\0";
const TTT_FLASH char switch_names[] = "off\0on\0";
const TTT_FLASH char led_kind_names[] = "bicolor\0single\0";
const TTT_FLASH char opponent_names[] = "random\0perfect\0careful\0";

#define NAME(name, ...) #name "\0"
const TTT_FLASH char help_topics[] = "all\0" COMMANDS(NAME);

enum takes command_takes(enum command command)
{
#define TAKES(name, feature, effect, takes, ...) takes,
    static const TTT_FLASH enum takes column[] = {COMMANDS(TAKES)};
    return column[command];
}

enum effect command_effect(enum command command)
{
#define EFFECT(name, feature, effect, ...) effect,
    static const TTT_FLASH enum effect column[] = {COMMANDS(EFFECT)};
    return column[command];
}

ttt_text command_choices(enum command command)
{
#define CHOICES(name, feature, effect, takes, choices, ...)                                        \
    IF_FEATURE(feature, [COMMAND_##name] = choices, )
    static const TTT_FLASH ttt_text column[COMMAND_COUNT] = {COMMANDS(CHOICES)};
    return column[command];
}

bool command_is_present(enum command command)
{
    // As comparisons, it costs an image with every feature nothing.
#define UNLESS_ABSENT(name, feature, ...) &&(FEATURE_##feature || command != COMMAND_##name)
    return true COMMANDS(UNLESS_ABSENT);
}
