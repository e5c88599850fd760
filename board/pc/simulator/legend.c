// The holds of docs/panel.md. A keyboard can't keep several buttons down, so each group has a key.
#include "board/pc/simulator/legend.h"

#include <ctype.h>

#include "board/pc/simulator/press_queue.h"

static const struct hold plain[] = {
    {'1', BUTTON(1), "edit", "enter any board"},
    {'2', BUTTON(2), "duel", "a game for two people"},
    {'3', BUTTON(3), "quiz", "answer with 1, 2 or 3"},
    {'4', BUTTON(4), "easy", "a game that you can win"},
    {'5', BUTTON(5), "clear", "empty board, or new game"},
    {'6', BUTTON(6), "perfect", "a game that you can't win"},
    {'7', BUTTON(7), "path", "replay a way to this board"},
    {'8', BUTTON(8), "best", "show the best moves"},
    {'9', BUTTON(9), "fix", "make the board possible"},
    {'L', BUTTON(4) | BUTTON(6), "learn", "4 and 6: a chip that learns"},
};

static const struct hold through_reset[] = {
    {'1', BUTTON(1), "test", "check the wiring"},
    {'9', BUTTON(9), "leds", "bicolor or single LEDs"},
    {'F', BUTTON(4) | BUTTON(5) | BUTTON(6), "forget", "4, 5 and 6: a fresh learner"},
};

const struct legend plain_holds = {"Hold a button for 2 seconds", "Hold which? 1-9, L, or Ctrl-R",
                                   plain, sizeof plain / sizeof *plain};
const struct legend reset_holds = {"Hold buttons through a reset", "Hold which? 1, 9 or F",
                                   through_reset, sizeof through_reset / sizeof *through_reset};

const struct hold *legend_find_key(const struct legend *legend, int key)
{
    for (const struct hold *hold = legend->holds; hold < legend->holds + legend->count; hold++)
        if (key == hold->key || key == tolower(hold->key))
            return hold;
    return NULL;
}

const struct hold *legend_find_buttons(const struct legend *legend, uint16_t buttons)
{
    for (const struct hold *hold = legend->holds; hold < legend->holds + legend->count; hold++)
        if (buttons == hold->buttons)
            return hold;
    return NULL;
}
