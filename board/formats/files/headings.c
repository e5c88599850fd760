// What the words over a column, or above a list, tell.
#include <string.h>

#include "board/formats/files/reading.h"

#define PEOPLE                                                                                     \
    "name\0names\0student\0pupil\0team\0player\0group\0user\0who\0nom\0nombre\0nome\0naam\0"       \
    "schüler\0élève\0alumno\0имя\0이름\0姓名\0名前\0"
#define BOARDS                                                                                     \
    "board\0boards\0grid\0cells\0position\0state\0brett\0spielfeld\0plateau\0grille\0tablero\0"    \
    "tabuleiro\0bord\0доска\0поле\0보드\0棋盘\0盤面\0"
#define LABELS                                                                                     \
    "id\0nr\0number\0index\0timestamp\0time\0date\0email\0address\0class\0label\0winner\0"         \
    "result\0results\0outcome\0turn\0next\0to\0move\0moves\0best\0score\0mark\0note\0notes\0"      \
    "comment\0game\0answer\0answers\0verdict\0expected\0input\0data\0meta\0count\0your\0first\0la" \
    "st\0"
#define TITLES      "class\0results\0report\0boards\0games\0round\0tic\0sheet\0homework\0test\0"
#define PUNCTUATION " \n\t_-.,:;?!()*`\"'/#"

static struct slice take_word(struct slice *text)
{
    *text = slice_trim(*text, PUNCTUATION);
    struct slice word = {text->at, slice_find(*text, PUNCTUATION)};
    *text = slice_after(*text, word.size);
    return word;
}

static bool mentions(struct slice text, const char *list)
{
    while (text.size)
        if (slice_is_listed(take_word(&text), list))
            return true;
    return false;
}

bool heading_is_label(struct slice name)
{
    bool is_label = slice_is(name, "#");
    for (struct slice word; (word = take_word(&name)).size; is_label = true) {
        if (!is_label && slice_is_listed(word, "who\0what\0which\0"))
            return true;
        if (!slice_is_listed(word, PEOPLE LABELS))
            return false;
    }
    return is_label;
}

bool heading_is_person(struct slice name)
{
    return mentions(name, PEOPLE);
}

bool heading_mentions_board(struct slice name)
{
    return mentions(name, BOARDS) && !mentions(name, "no\0not\0missing\0lost\0forgot\0");
}

bool heading_is_title(struct slice text)
{
    return mentions(text, TITLES) || heading_is_label(text) || heading_mentions_board(text);
}

bool heading_is_total(struct slice text)
{
    return slice_is_listed(take_word(&text), "total\0totals\0sum\0average\0mean\0count\0summe\0");
}

bool heading_sets_first(struct slice text)
{
    struct slice verb = take_word(&text);
    return slice_is_listed(verb, "first\0frist\0frst\0fist\0fst\0firts\0") &&
           slice_is_listed(slice_trim(text, PUNCTUATION "=|"), "o\0any\0");
}

struct slice heading_key(struct slice path)
{
    for (size_t dot; (dot = slice_find(path, ".")) < path.size;)
        path = slice_after(path, dot + 1);
    return path;
}

// ---- Named cells ----

enum {
    NO_CELL = -1
};

// `top-left`, `TL` and the like, as 0 to 8.
static int cell_by_words(struct slice name)
{
    static const char *const initials[] = {"tl\0ul\0nw\0", "tm\0tc\0um\0n\0", "tr\0ur\0ne\0",
                                           "ml\0cl\0w\0",  "mm\0mc\0cc\0c\0", "mr\0cr\0e\0",
                                           "bl\0ll\0sw\0", "bm\0bc\0lm\0s\0", "br\0lr\0se\0"};
    for (int cell = 0; cell < TTT_CELL_COUNT; cell++)
        if (slice_is_listed(name, initials[cell]))
            return cell;
    bool top = slice_count_like(name, "top") || slice_count_like(name, "upper");
    bool bottom = slice_count_like(name, "bot") || slice_count_like(name, "lower");
    int cell = 4 + 3 * (bottom - top) + !!slice_count_like(name, "right") -
               !!slice_count_like(name, "left");
    return cell != 4 || slice_count_like(name, "mid") || slice_count_like(name, "cent") ? cell
                                                                                        : NO_CELL;
}

// A number by which names like `model` sort: cell1 to cell9, r1c1 to r3c3, a1 to c3, or a to i.
static int cell_by_number(struct slice name, struct slice model)
{
    bool is_square = model.size <= 2 && slice_starts_among(model, "aA");
    if (name.size != model.size || !(is_square || slice_has(model, DIGITS)))
        return NO_CELL;
    int number = 0;
    for (size_t i = 0; i < name.size && number < 100000; i++) {
        char letter = to_lower(name.at[i]);
        if (is_digit(letter) && is_digit(model.at[i]))
            number = 10 * number + letter - '0';
        else if (is_square && !i && letter >= 'a' && letter <= 'i')
            number = letter - 'a';
        else if (letter != to_lower(model.at[i]))
            return NO_CELL;
    }
    return number;
}

// `model` is one of the names, or empty for names in words.
static bool find_alike(const struct slice *names, size_t count, struct slice model,
                       uint32_t *columns)
{
    int keys[TTT_CELL_COUNT];
    uint32_t found[TTT_CELL_COUNT];
    size_t size = 0;
    for (uint32_t column = 0; column < count; column++) {
        struct slice name = heading_key(slice_trim(names[column], " "));
        int key = model.size ? cell_by_number(name, model) : cell_by_words(name);
        if (key != NO_CELL && size == TTT_CELL_COUNT)
            return false;
        if (key != NO_CELL) {
            keys[size] = key;
            found[size++] = column;
        }
    }
    if (size < TTT_CELL_COUNT)
        return false;

    // Numbers that only count from another corner, as a keypad's do, leave the order as it is.
    bool is_regular = model.size;
    for (int i = 0; i < TTT_CELL_COUNT; i++)
        is_regular &=
            keys[i] == keys[0] + i / 3 * (keys[3] - keys[0]) + i % 3 * (keys[1] - keys[0]);
    for (size_t i = 0; i < size; i++) {
        size_t rank = 0;
        for (size_t j = 0; j < size; j++) {
            if (j != i && keys[j] == keys[i])
                return false;
            rank += keys[j] < keys[i];
        }
        columns[is_regular ? i : rank] = found[i];
    }
    return true;
}

bool heading_find_cells(const struct slice *names, size_t count, uint32_t columns[TTT_CELL_COUNT])
{
    count = count < MOST_COLUMNS ? count : MOST_COLUMNS;
    bool found = count >= TTT_CELL_COUNT && find_alike(names, count, (struct slice){0}, columns);
    for (size_t i = 0; i < count && count >= TTT_CELL_COUNT && !found; i++)
        found = find_alike(names, count, heading_key(slice_trim(names[i], " ")), columns);
    return found;
}
