// Tells commands from the titles and labels that resemble them.
#ifndef BOARD_TOOLS_FILES_COMMANDS_H
#define BOARD_TOOLS_FILES_COMMANDS_H

#include "board/formats/slice.h"

// These two take a line that starts with a command's name. Before a board, a name that takes none
// is a label: `train,XXXOO....`. A title is such as `Example 1:` or `Best games of the year`.
bool command_takes_board(struct slice line);
bool command_is_title(struct slice line);

// Does it start with a command's name with one slip in it, as `frist o` does?
bool command_is_nearly(struct slice line);

#endif
