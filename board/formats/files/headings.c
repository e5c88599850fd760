// What the words over a column, or above a list, tell.
#include "board/formats/files/reading.h"

#define PEOPLE                                                                                     \
    "name\0names\0student\0pupil\0team\0player\0group\0user\0who\0nom\0nombre\0nome\0naam\0"       \
    "schüler\0teilnehmer\0élève\0alumno\0Имя\0이름\0姓名\0名前\0"
#define BOARDS                                                                                     \
    "board\0boards\0grid\0cells\0position\0state\0brett\0spielfeld\0plateau\0grille\0tablero\0"    \
    "tabuleiro\0lösung\0bord\0Доска\0Поле\0보드\0棋盘\0盤面\0"
#define LABELS                                                                                     \
    "id\0nr\0number\0index\0timestamp\0time\0date\0email\0address\0class\0label\0winner\0result\0" \
    "results\0outcome\0turn\0next\0to\0move\0moves\0best\0score\0mark\0note\0notes\0comment\0"     \
    "game\0answer\0answers\0verdict\0expected\0input\0data\0meta\0count\0your\0first\0last\0"
#define TITLES      "class\0results\0report\0games\0round\0tic\0sheet\0homework\0test\0"
#define PUNCTUATION " \n\t_-.,:;?!()*`\"'/#=|"

unsigned heading_of(struct slice text)
{
    text = slice_first(text, 200); // the rest of a long one tells no more
    struct slice rest = slice_trim(text, PUNCTUATION);
    struct slice first = slice_take(&rest, PUNCTUATION);
    unsigned found = first.size || slice_is(text, "#") ? HEADING_LABEL : 0;
    found |= !rest.size && slice_is_like(first, "board") ? HEADING_EXACT : 0;
    if (slice_is_listed(first, "first\0frist\0frst\0fst\0") &&
        slice_is_listed(slice_trim(rest, PUNCTUATION), "o\0any\0"))
        return HEADING_FIRST;
    bool is_alone = !slice_is_capitalised(rest); // unlike the team Total Eclipse
    if (is_alone && slice_is_listed(first, "total\0totals\0sum\0average\0mean\0summe\0"))
        return HEADING_TOTAL;
    while (text.size) {
        struct slice word = slice_take(&text, PUNCTUATION);
        if (slice_is_listed(word, "no\0not\0missing\0lost\0forgot\0")) // says a pupil, not a header
            return 0;
        found |= slice_is_listed(word, PEOPLE) ? HEADING_PERSON : 0;
        found |= slice_is_listed(word, BOARDS) ? HEADING_BOARD | HEADING_TITLE : 0;
        found |= slice_is_listed(word, TITLES) ? HEADING_TITLE : 0;
        if (word.size && !slice_is_listed(word, PEOPLE LABELS) &&
            !slice_is_listed(first, "who\0what\0"))
            found &= ~(unsigned)HEADING_LABEL;
    }
    return found & HEADING_LABEL ? found | HEADING_TITLE : found;
}

struct slice heading_key(struct slice path)
{
    struct slice key = path;
    while (path.size)
        key = slice_take(&path, ".");
    return slice_trim(key, " \n*`");
}

// `top-left`, `TL` and the like, as 0 to 8, or else -1.
static int cell_by_words(struct slice name)
{
    static const char *const initials[] = {"tl\0ul\0nw\0", "tm\0tc\0um\0n\0", "tr\0ur\0ne\0",
                                           "ml\0cl\0w\0",  "mm\0mc\0cc\0c\0", "mr\0cr\0e\0",
                                           "bl\0ll\0sw\0", "bm\0bc\0lm\0s\0", "br\0lr\0se\0"};
    for (int cell = 0; cell < 9; cell++)
        if (slice_is_listed(name, initials[cell]))
            return cell;
    bool top = slice_count_like(name, "top") || slice_count_like(name, "upper");
    bool bottom = slice_count_like(name, "bot") || slice_count_like(name, "lower");
    int cell = 4 + 3 * (bottom - top) + !!slice_count_like(name, "right") -
               !!slice_count_like(name, "left");
    return cell != 4 || slice_count_like(name, "mid") || slice_count_like(name, "cent") ? cell : -1;
}

// A number by which names like `model` sort: cell1 to cell9, r1c1 to r3c3, a1 to c3, or a to i.
static int cell_by_number(struct slice name, struct slice model)
{
    bool is_square = model.size <= 2 && slice_starts_among(model, "aA");
    int number = name.size == model.size && (is_square || slice_has(model, DIGITS)) ? 0 : -1;
    for (size_t i = 0; i < name.size && number >= 0 && number < 100000; i++) {
        char letter = to_lower(name.at[i]);
        if (is_digit(letter) && is_digit(model.at[i]))
            number = 10 * number + letter - '0';
        else if (is_square && !i && letter >= 'a' && letter <= 'i')
            number = letter - 'a';
        else if (letter != to_lower(model.at[i]))
            number = -1;
    }
    return number;
}

// `model` is one of the names, or empty for names in words.
static bool find_alike(const struct slice *names, size_t count, struct slice model,
                       uint32_t *columns)
{
    int keys[MOST_COLUMNS];
    uint32_t found[MOST_COLUMNS];
    size_t size = 0;
    for (uint32_t column = 0; column < count; column++) {
        struct slice name = heading_key(names[column]);
        keys[size] = model.size ? cell_by_number(name, model) : cell_by_words(name);
        found[size] = column;
        size += keys[size] >= 0;
    }
    // Numbers that only count from another corner, as a keypad's do, leave the order as it is.
    bool is_regular = model.size;
    for (int i = 0; i < 9 && size == 9; i++)
        is_regular &= keys[i] == *keys + i / 3 * (keys[3] - *keys) + i % 3 * (keys[1] - *keys);
    unsigned ranks = 0; // a bit for each, so that two equal numbers show
    for (size_t i = 0; i < size && size == 9; i++) {
        size_t rank = 0;
        EACH (key, keys, size)
            rank += *key < keys[i];
        ranks |= 1U << rank;
        columns[is_regular ? i : rank] = found[i];
    }
    return ranks == TTT_ALL_CELLS;
}

// Finds nine columns that are named as cells, in reading order.
bool heading_find_cells(const struct slice *names, size_t count, uint32_t columns[9])
{
    count = count < MOST_COLUMNS ? count : MOST_COLUMNS;
    bool found = find_alike(names, count, (struct slice){0}, columns);
    for (size_t i = 0; i < count && !found; i++)
        found = find_alike(names, count, heading_key(names[i]), columns);
    return found;
}
