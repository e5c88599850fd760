// The columns of the command table, and the words that its commands choose among.
#ifndef FIRMWARE_READER_COMMAND_H
#define FIRMWARE_READER_COMMAND_H

#include "core/text.h"
#include "firmware/reader/command_table.h"

// Lists of texts (see core/text.h), each in the order of the values that its words stand for.
extern const TTT_FLASH char first_names[], switch_names[], led_kind_names[], opponent_names[];

// `all`, and then the commands' names, which are stored only here.
extern const TTT_FLASH char help_topics[];
#define command_names (help_topics + sizeof "all")

enum takes command_takes(enum command command);
enum effect command_effect(enum command command);

// NULL if it has none, or if they are the modes or the baud rates, which the reader doesn't know.
ttt_text command_choices(enum command command);

// Is its feature in this build?
bool command_is_present(enum command command);

// Is it about the board that is given, or else the board last seen?
static inline bool takes_board_last_seen(enum takes takes)
{
    return takes == A_BOARD || takes == A_GAME || takes == A_BOX;
}

static inline bool takes_board(enum takes takes)
{
    return takes_board_last_seen(takes) || takes == A_NEW_BOARD;
}

// Would it do harm to run it twice? `given` says whether it has an argument.
static inline bool command_changes_device(enum command command, bool given)
{
    return command_effect(command) == ACTS || (command_effect(command) == SETS && given);
}

#endif
