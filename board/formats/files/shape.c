// Turns a text into its shape. Only this file knows the signs and their look-alikes.
#include "board/formats/files/reading.h"
#include "core/text.h"

#define NULLS "null\0none\0nan\0na\0" // as JSON, SQL, Python and R write an empty cell

static char symbol_of(const struct reading *reading, uint32_t code)
{
    // clang-format off
    static const uint32_t lists[][20] = { // each starts with its symbol
        U"XxХхΧχ×✕✖✗✘❌❎╳", U"OoОоΟο○◯〇⭕⚪🔵🅾", U"._bB·•。・⬜⬛□◻▫☐◽", U"-‐‑–—−➖", U"0",
        U"123456789", U" \u00A0\u2002\u2003\u2009\u202F\u3000", U"|│┃║¦", U"\"“”„«»", U"'‘’", U",;",
        U"/`{}", U"()", U":=<>←→", U"~+*", U"[", U"]", U"\t", U"\n"};
    // clang-format on
    code = code >= U'！' && code <= U'～' ? code - U'！' + '!' : code;
    char plain = to_lower((char)(code < 0x80 ? code : 'a'));
    if (reading->other > SIGN_BLANK && reading->other == (is_digit(plain) ? SIGN_NUMBER : plain))
        return '+';
    EACH (list, lists, sizeof lists / sizeof *lists)
        for (const uint32_t *character = *list; *character; character++)
            if (*character == code)
                return (char)**list;
    return (char)(code >= U'─' && code <= U'╿' ? '~' : is_letter(plain) ? 'a' : '!');
}

// Takes the signs as the option `cells` names them, or else the usual ones and `other`.
bool shape_set_signs(struct reading *reading, const char *cells, char other)
{
    struct slice rest = slice_of(cells ? cells : "");
    struct slice *named = reading->named;
    EACH (sign, named, 3)
        *sign = slice_trim(slice_take(&rest, ","), " ");
    reading->other = (char)(slice_is_like(named[2], "number") ? SIGN_NUMBER : other);
    reading->other = (char)(cells && !named[2].size ? SIGN_BLANK : reading->other);
    memset(reading->ascii, 0, sizeof reading->ascii);
    return named[0].size && named[1].size && slice_count(slice_of(cells), ",") == 2 &&
           !slice_are_alike(named[0], named[1]) && !slice_are_alike(named[0], named[2]) &&
           !slice_are_alike(named[1], named[2]);
}

// The longest of the user's signs with which the text starts. Its size is 0 if there is none.
static size_t named_size(const struct reading *reading, struct slice text, char *symbol)
{
    size_t size = 0;
    for (size_t i = 0; i < 3; i++) {
        struct slice sign = reading->named[i];
        if (sign.size > size && slice_are_alike(sign, slice_first(text, sign.size))) {
            *symbol = (slice_is(sign, "-") ? "XO-" : "XO.")[i];
            size = sign.size;
        }
    }
    bool is_real = size && is_digit(text.at[size - 1]) && !slice_is(reading->named[2], ".");
    return is_real && slice_starts_with(slice_after(text, size), ".0") ? size + 2 : size;
}

// The size of a short word such as Bob or look, whose letters are no cells.
static size_t prose_size(struct slice text)
{
    struct slice word = {text.at, 0};
    while (word.size < text.size && word.size < 8 && is_letter(text.at[word.size]))
        word.size++;
    bool is_lower = word.size > 1 && (word.at[1] >= 'a' || slice_is_listed(word, NULLS));
    if (!is_lower || word.size > 7 || slice_count(word, "Xx") > 1)
        return 0;
    bool is_prose = !slice_is_all(word, "XxOoBb") || (word.size <= 3 && word.at[0] == 'B');
    return is_prose && !slice_starts_with(slice_after(text, word.size), "..") ? word.size : 0;
}

// How many bytes at the start of the text belong together, and what they stand for.
static size_t read_symbols(const struct reading *reading, struct slice text, bool starts_word,
                           char symbols[8])
{
    size_t size = reading->named[0].size ? named_size(reading, text, symbols) : 0;
    if (size)
        return size;
    if (starts_word && (size = prose_size(text))) {
        bool is_null = slice_is_listed((struct slice){text.at, size}, NULLS);
        memset(symbols, is_null ? '?' : 'a', is_null ? 1 : size);
        return size;
    }
    struct slice rest = text;
    uint32_t code = slice_take_character(&rest);
    bool is_python =
        slice_starts_with(text, "b'") && text.size > 3 && text.at[2] > ',' && text.at[3] == '\'';
    if (code == '\033' && slice_starts_among(slice_skip(rest, "[;" DIGITS), "m~"))
        slice_take(&rest, "m~"); // a terminal's colour
    else if (code == U'…')
        memset(symbols, '.', 3);
    else if (!is_python && code != '\032' && code != 0x200B && code != 0xFE0F && code != 0xFEFF)
        *symbols = symbol_of(reading, code);
    if (slice_starts_with(text, "->") || (*symbols == '~' && slice_starts_with(text, "**"))) {
        *symbols = code == '-' ? ':' : '/'; // an arrow, or Markdown's bold
        return 2;
    }
    // With the user's signs, only X and O keep their look-alikes, and only if they mean themselves.
    bool holds = *symbols == 'X' && slice_is_like(reading->named[0], "x");
    holds |= is_among(*symbols, "O0") && slice_is_like(reading->named[1], "o");
    if (reading->named[0].size && is_among(*symbols, "XO0.-") && !holds)
        *symbols = '!';
    return text.size - rest.size;
}

// Lists write an empty cell as null, '', [ ], or a space between quotes.
static void mark_blanks(char *shape, size_t size, char blank)
{
    for (char *at = shape; at < shape + size; at++) {
        *at = (char)(*at == '?' ? blank : *at);
        if (!is_among(*at, "\"'["))
            continue;
        struct slice rest = {at + 1, (size_t)(shape + size - at - 1)};
        struct slice inside = slice_before(rest, slice_skip(rest, CELLS " "));
        if (inside.size == rest.size || rest.at[inside.size] != (*at == '[' ? ']' : *at))
            continue;
        bool has_blanks = *at == '[' ? slice_is(inside, " ") : slice_is_all(inside, "XO0 ");
        *at = (char)(has_blanks && !inside.size ? blank : *at);
        for (at++; at < inside.at + inside.size; at++)
            *at = (char)(has_blanks && *at == ' ' ? blank : *at);
    }
}

struct slice shape_of(struct reading *reading, struct slice text)
{
    char *shape = reading->shape;
    size_t size = 0;
    size_t offset = 0;
    while (offset < text.size && size < SHAPE_SIZE - 8) {
        const char *at = text.at + offset;
        char next = (char)(offset + 1 < text.size ? at[1] : ' ');
        bool stands_alone = (*at < 'A' || next < 'a') && *at != 'N' && !is_among(next, "'>*");
        if (ttt_is_printable(*at) && stands_alone && !reading->named[0].size) { // as nearly all do
            char *known = &reading->ascii[(int)*at];
            shape[size] = *known = (char)(*known ? *known : symbol_of(reading, (uint32_t)*at));
            reading->offsets[size++] = (uint32_t)offset++;
            continue;
        }
        char symbols[8] = "";
        bool starts_word = !size || !is_among(shape[size - 1], CELLS "a");
        size_t taken = read_symbols(reading, slice_after(text, offset), starts_word, symbols);
        for (size_t i = 0; symbols[i]; i++, size++) {
            shape[size] = symbols[i];
            reading->offsets[size] = (uint32_t)(offset + (symbols[i] == 'a' ? i : 0));
        }
        offset += taken;
    }
    shape[size] = '!'; // for all that didn't fit
    reading->offsets[size] = (uint32_t)offset;
    size += offset < text.size;
    reading->offsets[size] = (uint32_t)text.size;
    reading->source = text;
    mark_blanks(shape, size, reading->other == SIGN_BLANK ? '+' : '?');
    return (struct slice){shape, size};
}

struct slice shape_source(const struct reading *reading, struct slice part)
{
    const uint32_t *offsets = reading->offsets + (part.at - reading->shape);
    return (struct slice){reading->source.at + *offsets, offsets[part.size] - *offsets};
}
