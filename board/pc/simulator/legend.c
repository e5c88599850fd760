// Takes the holds from the firmware's table. A keyboard can't keep several buttons down, so each
// group of them has a letter.
#include "board/pc/simulator/legend.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "firmware/panel/mode_table.h"

struct row {
    const char *name;
    uint16_t buttons;
    const char *description, *feature;
};

#define ROW(constant, name, buttons, description, feature, ...)                                    \
    {name, buttons, description, #feature},
static const struct row plain_rows[] = {MODES(ROW) HOLDS(ROW){0}};
static const struct row reset_rows[] = {RESET_HOLDS(ROW){0}};

_Static_assert(sizeof plain_rows / sizeof *plain_rows <= LEGEND_MOST_HOLDS, "each needs a key");

struct legend plain_holds = {.title = "Hold a button for 2 seconds",
                             .prompt = "Hold which? Its key, or Ctrl-R"};
struct legend reset_holds = {.title = "Hold buttons through a reset",
                             .prompt = "Hold which? Its key"};

// The name's initial, or the next letter that is free.
static char letter_for(const struct legend *legend, const char *name)
{
    int letter = isalpha((unsigned char)*name) ? toupper((unsigned char)*name) : 'A';
    while (legend_find_key(legend, letter))
        letter = letter == 'Z' ? 'A' : letter + 1;
    return (char)letter;
}

static void add(struct legend *legend, const struct row *row)
{
    char digits[2 * TTT_CELL_COUNT + 1] = ""; // as in +4+6
    for (int cell = 1; cell <= TTT_CELL_COUNT; cell++)
        if (row->buttons & TTT_CELL(cell))
            snprintf(strchr(digits, '\0'), sizeof "+1", "+%d", cell);
    struct hold hold = {digits[1], row->buttons, row->name, ""};
    if (digits[2])
        hold.key = letter_for(legend, row->name);
    // A group's buttons lead its description, if there is room.
    int room = sizeof hold.description;
    if (!digits[2] || snprintf(hold.description, sizeof hold.description, "%s: %s", digits + 1,
                               row->description) >= room)
        snprintf(hold.description, sizeof hold.description, "%s", row->description);

    struct hold *place = legend->holds + legend->count++;
    for (; place > legend->holds && place[-1].key > hold.key; place--)
        *place = place[-1];
    *place = hold;
}

static void fill(struct legend *legend, const struct row *rows, const char *without)
{
    legend->count = 0;
    for (const struct row *row = rows; row->name; row++)
        if (row->buttons && !strcasestr(without, row->feature))
            add(legend, row);
}

void legend_fill(const char *without)
{
    fill(&plain_holds, plain_rows, without);
    fill(&reset_holds, reset_rows, without);
}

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
