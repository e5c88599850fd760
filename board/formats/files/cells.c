// From characters to symbols, and from symbols to cells and words.
#include "board/formats/files/cells.h"

#include <string.h>

// A cell's symbol is its USED_ bit.
enum symbol {
    SYMBOL_NOTHING = 0,
    SYMBOL_ELLIPSIS = USED_OTHER + 1, // three dots, as a phone joins them
    SYMBOL_LETTER,
    SYMBOL_OTHER,
    // These part words.
    SYMBOL_SPACE,
    SYMBOL_SEPARATOR,
    SYMBOL_LINE_END,
    SYMBOL_FILLER,
    // These also part a board from its label.
    SYMBOL_BRACKET,
    SYMBOL_COLON,
};

// ---- Symbols ----

static uint32_t fold(uint32_t code)
{
    // clang-format off
    static const struct { char plain; uint32_t alike[14]; } folds[] = {
        {'X', U"ХхΧχ×✕✖✗✘❌❎╳"}, {'O', U"ОоΟο○◯〇⭕⚪🔵🅾ㅇ"}, {'.', U"·•。・⬜⬛□◻▫☐◽"},
        {'-', U"‐‑–—−➖"}, {'|', U"│┃║¦"}, {'"', U"“”„«»"}, {'\'', U"‘’"},
        {' ', U"\u00A0\u2002\u2003\u2009\u202F\u3000"}, {0, U"\u200B\u200E\u200F\uFE0F\uFEFF"},
    };
    // clang-format on
    if (code >= U'！' && code <= U'～')
        return code - U'！' + '!';
    for (size_t i = 0; i < sizeof folds / sizeof *folds; i++)
        for (const uint32_t *alike = folds[i].alike; *alike; alike++)
            if (*alike == code)
                return (uint32_t)folds[i].plain;
    return code >= U'─' && code <= U'╿' ? '+' : code;
}

static int ascii_symbol(uint32_t code)
{
    // clang-format off
    static const uint8_t symbols[128] = {
        ['X'] = USED_X, ['x'] = USED_X, ['O'] = USED_O, ['o'] = USED_O, ['0'] = USED_ZERO,
        ['.'] = USED_DOT, ['_'] = USED_DOT, ['B'] = USED_DOT, ['b'] = USED_DOT, ['-'] = USED_DASH,
        [' '] = SYMBOL_SPACE, ['\n'] = SYMBOL_LINE_END,
        [','] = SYMBOL_SEPARATOR, [';'] = SYMBOL_SEPARATOR, ['|'] = SYMBOL_SEPARATOR,
        ['\t'] = SYMBOL_SEPARATOR, ['"'] = SYMBOL_FILLER, ['\''] = SYMBOL_FILLER,
        ['`'] = SYMBOL_FILLER, ['/'] = SYMBOL_FILLER, ['['] = SYMBOL_FILLER, [']'] = SYMBOL_FILLER,
        ['{'] = SYMBOL_FILLER, ['}'] = SYMBOL_FILLER, ['('] = SYMBOL_BRACKET, [')'] = SYMBOL_BRACKET,
        [':'] = SYMBOL_COLON, ['='] = SYMBOL_COLON, ['<'] = SYMBOL_COLON, ['>'] = SYMBOL_COLON,
    };
    // clang-format on
    if (symbols[code])
        return symbols[code];
    if (!code || is_among((char)code, "\r\032"))
        return SYMBOL_NOTHING;
    return is_letter((char)code) ? SYMBOL_LETTER : SYMBOL_OTHER;
}

// The longest of the user's signs with which the text starts, as a symbol.
static int take_named(const struct signs *signs, struct slice *text)
{
    const int symbols[] = {USED_X, USED_O, slice_is(signs->named[2], "-") ? USED_DASH : USED_DOT};
    int symbol = SYMBOL_NOTHING;
    size_t size = 0;
    for (size_t i = 0; i < 3; i++) {
        struct slice sign = signs->named[i];
        if (sign.size > size && sign.size <= text->size &&
            slice_are_alike(sign, (struct slice){text->at, sign.size})) {
            symbol = symbols[i];
            size = sign.size;
        }
    }
    bool is_number = size && is_digit(text->at[size - 1]) && !slice_is(signs->named[2], ".");
    *text = slice_after(*text, size);
    if (is_number && slice_starts_with(*text, ".0")) // as a program writes 1.0
        *text = slice_after(*text, 2);
    return symbol;
}

static int take_symbol(const struct signs *signs, struct slice *text)
{
    int symbol = signs->named[0].size ? take_named(signs, text) : SYMBOL_NOTHING;
    if (symbol)
        return symbol;
    uint32_t code = (uint8_t)text->at[0];
    if (code < 0x80)
        *text = slice_after(*text, 1);
    else if ((code = fold(slice_take_character(text))) >= 0x80)
        return code == U'…' && !signs->named[0].size ? SYMBOL_ELLIPSIS : SYMBOL_LETTER;

    if (code == '\033' && slice_starts_among(*text, "[")) { // a terminal's colour
        size_t end = 1 + slice_find(slice_after(*text, 1), "m~KJH");
        *text = slice_after(*text, end + (end < text->size));
        return SYMBOL_NOTHING;
    }
    if (code == 'b' && text->size > 2 && text->at[0] == '\'' && text->at[2] == '\'' &&
        !is_among(text->at[1], ", "))
        return SYMBOL_NOTHING; // Python's b'x'
    if (signs->other > SIGN_BLANK &&
        (signs->other == SIGN_NUMBER ? is_digit((char)code)
                                     : to_lower((char)code) == to_lower(signs->other)))
        return USED_OTHER;
    symbol = ascii_symbol(code);
    if (!signs->named[0].size || !symbol || symbol > USED_OTHER)
        return symbol;

    // The look-alikes of X and O hold as long as those two mean themselves.
    bool holds = symbol == USED_X ? slice_is_like(signs->named[0], "x")
                                  : symbol <= USED_ZERO && slice_is_like(signs->named[1], "o");
    return holds ? symbol : SYMBOL_OTHER;
}

bool signs_parse(struct signs *signs, const char *option)
{
    struct slice rest = slice_of(option);
    struct slice *named = signs->named;
    for (size_t i = 0; i < 3; i++) {
        size_t size = slice_find(rest, ",");
        named[i] = slice_trim((struct slice){rest.at, size}, " ");
        rest = slice_after(rest, size + (size < rest.size));
    }
    signs->other = slice_is_like(named[2], "number") ? SIGN_NUMBER : 0;
    if (!named[2].size)
        signs->other = SIGN_BLANK;
    return slice_count_of(slice_of(option), ',') == 2 && named[0].size && named[1].size &&
           !slice_are_alike(named[0], named[1]) && !slice_are_alike(named[0], named[2]) &&
           !slice_are_alike(named[1], named[2]);
}

// ---- Cells ----

static void run_add(struct run *run, int symbol)
{
    ttt_cells cell = (ttt_cells)(run->count < TTT_CELL_COUNT ? 1U << run->count : 0);
    run->board.x |= symbol == USED_X ? cell : 0;
    run->board.o |= symbol == USED_O || symbol == USED_ZERO ? cell : 0;
    run->count++;
}

// A text is read both as bare cells and as fields, until its end tells which it was.
struct tally {
    struct cells cells;
    struct run fields;
    uint32_t in_field, in_group, inner_blanks;
    bool crowded, only_marks;
    char quote;
};

static void add_cell(struct tally *tally, int symbol)
{
    run_add(&tally->cells.run, symbol);
    run_add(&tally->cells.spaced, symbol);
    run_add(&tally->fields, symbol);
    tally->cells.used |= (uint8_t)symbol;
    tally->crowded |= ++tally->in_field > 1;
    if (++tally->in_group > tally->cells.longest)
        tally->cells.longest = tally->in_group;
}

static bool is_name(struct slice word)
{
    return word.size == 3 && word.at[0] == 'B' && word.at[1] == 'o'; // Bob or Box is no row
}

// The size of a leading null, '', [ ] or quoted cells with spaces, as lists write empty cells.
static size_t quoted_blank_size(struct slice text, char open_quote)
{
    if (slice_starts_among(text, "nN"))
        return slice_starts_with(text, "nan")                                       ? 3
               : slice_starts_with(text, "null") || slice_starts_with(text, "none") ? 4
                                                                                    : 0;
    if (!slice_starts_among(text, "\"'") || text.at[0] == open_quote)
        return slice_starts_with(text, "[ ]") ? 3 : 0;
    size_t size = 1;
    while (size < text.size && is_among(text.at[size], "XxOo0 "))
        size++;
    bool fits = size == 1 || ((size == 2 || size == 4 || size == 10) && memchr(text.at, ' ', size));
    return fits && size < text.size && text.at[size] == text.at[0] ? size + 1 : 0;
}

static void add_quoted_blanks(struct tally *tally, struct slice text)
{
    if (text.size == 2 || !slice_starts_among(text, "\"'"))
        add_cell(tally, USED_OTHER);
    else
        for (size_t i = 1; i + 1 < text.size; i++)
            add_cell(tally, text.at[i] == ' ' ? USED_OTHER : ascii_symbol((uint8_t)text.at[i]));
    tally->only_marks = false;
}

static void add_gap(struct tally *tally, int symbol, char character)
{
    tally->in_group = 0;
    tally->only_marks &= symbol == SYMBOL_SPACE || symbol == SYMBOL_LINE_END;
    if (symbol == SYMBOL_SPACE)
        run_add(&tally->cells.spaced, symbol);
    if (symbol == SYMBOL_SEPARATOR && !tally->in_field) {
        tally->inner_blanks += tally->fields.count > 0;
        run_add(&tally->fields, symbol);
    }
    if (symbol == SYMBOL_SEPARATOR)
        tally->in_field = 0;
    if (is_among(character, "\"'") && (!tally->quote || tally->quote == character))
        tally->quote = tally->quote ? '\0' : character;
}

// Blank fields are cells among exactly three or nine. A frame of bars adds two that are none.
static void count_blank_fields(struct tally *tally, const struct signs *signs, struct slice text)
{
    struct cells *cells = &tally->cells;
    struct run fields = tally->fields;
    fields.count += !tally->in_field;
    bool framed = !tally->in_field && !((fields.board.x | fields.board.o) & 1) &&
                  (fields.count == 5 || fields.count == 11) && !slice_has(text, ",;\t");
    bool fits = fields.count == TTT_ROW_LENGTH || fields.count == TTT_CELL_COUNT;
    if (tally->crowded || fields.count == cells->run.count || !(fits || tally->inner_blanks))
        return;
    if (signs->other != SIGN_BLANK) {
        cells->stray = (struct slice){cells->run.count ? text.at : NULL, 0};
        return;
    }
    if (framed && fields.count == 5)
        fields = (struct run){{fields.board.x >> 1, fields.board.o >> 1}, TTT_ROW_LENGTH};
    cells->run = fields;
    cells->used |= USED_OTHER;
}

// Lines within a board must be its rows.
static bool is_in_rows(const struct signs *signs, struct slice text, struct cells *cells)
{
    size_t lines = 0;
    for (struct slice rest = text; rest.size;) {
        struct slice line = {rest.at, slice_find(rest, "\n")};
        rest = slice_after(rest, line.size + (line.size < rest.size));
        struct cells row = cells_read_field(signs, line, TTT_ROW_LENGTH);
        if (cells_are(&row, TTT_ROW_LENGTH) && lines < TTT_ROW_LENGTH) {
            board_put(&cells->run.board, row.run.board, cells->run.count);
            cells->run.count += TTT_ROW_LENGTH;
            cells->used |= row.used;
            lines++;
        } else if (row.run.count || cells_resemble(signs, line) || slice_word(line).size) {
            return false;
        }
    }
    return lines == TTT_ROW_LENGTH;
}

struct cells cells_read(const struct signs *signs, struct slice text)
{
    struct tally tally = {.only_marks = signs->other == SIGN_BLANK};
    struct cells *cells = &tally.cells;
    for (struct slice rest = text; rest.size && !cells->stray.at;) {
        struct slice start = rest;
        size_t quoted = quoted_blank_size(rest, tally.quote);
        int symbol = quoted ? SYMBOL_OTHER : take_symbol(signs, &rest);
        rest = slice_after(rest, quoted);
        if (quoted && signs->other == SIGN_BLANK)
            add_quoted_blanks(&tally, slice_before(start, rest));
        else if (symbol == SYMBOL_ELLIPSIS)
            for (int dot = 0; dot < 3; dot++)
                add_cell(&tally, USED_DOT);
        else if (symbol == SYMBOL_LETTER || symbol == SYMBOL_OTHER || symbol == SYMBOL_COLON)
            cells->stray = slice_before(start, rest);
        else if (symbol >= SYMBOL_SPACE)
            add_gap(&tally, symbol, start.at[0]);
        else if (symbol)
            add_cell(&tally, symbol);
    }
    if (is_name(text) && !signs->named[0].size)
        cells->stray = text;
    if (!cells->stray.at && tally.fields.count)
        count_blank_fields(&tally, signs, text);
    if (!tally.only_marks || cells->stray.at || cells->used & USED_USUAL_EMPTY)
        cells->spaced.count = 0;
    return *cells;
}

struct cells cells_read_field(const struct signs *signs, struct slice text, uint32_t count)
{
    if (count == TTT_CELL_COUNT && slice_has(slice_trim(text, "\n"), "\n")) {
        struct cells grid = {.in_rows = true};
        if (is_in_rows(signs, text, &grid))
            return grid;
        grid = cells_read(signs, text);
        grid.in_rows = true;
        grid.run.count = grid.run.count == count ? 0 : grid.run.count;
        return grid;
    }
    struct cells cells = cells_read(signs, text);
    bool is_blank = count == 1 && cells_are(&cells, 0) && signs->other == SIGN_BLANK;
    if (is_blank || (cells.spaced.count == count && cells.run.count < count)) {
        cells.run = (struct run){cells.spaced.board, count};
        cells.used |= USED_OTHER;
    }
    return cells;
}

// ---- Words ----

struct word {
    struct slice text;
    uint32_t size, cells, letters, xs;
    uint8_t used;
    int end; // the symbol after it
};

static struct word take_word(const struct signs *signs, struct slice *rest)
{
    struct word word = {.text = {rest->at, 0}};
    while (rest->size && (word.end = take_symbol(signs, rest)) < SYMBOL_SPACE) {
        uint32_t size = word.end == SYMBOL_ELLIPSIS ? 3 : word.end != SYMBOL_NOTHING;
        word.text = slice_before(word.text, *rest);
        word.size += size;
        word.cells += word.end <= SYMBOL_ELLIPSIS ? size : 0;
        word.letters += word.end == SYMBOL_LETTER;
        word.xs += word.end == USED_X;
        word.used |= (uint8_t)(word.end <= USED_OTHER ? word.end : 0);
    }
    bool is_prose = word.letters && word.xs < 2 && word.size < 8 &&
                    slice_word(word.text).size == word.text.size;
    if (is_prose || is_name(word.text))
        word = (struct word){word.text, word.size, .letters = word.size, .end = word.end};
    return word;
}

bool cells_resemble(const struct signs *signs, struct slice text)
{
    struct word all = {0};
    uint32_t loose = 0; // cells in words of their own
    bool has_prose = false;
    while (text.size) {
        struct word word = take_word(signs, &text);
        bool mostly = 2 * word.cells > word.size && (word.letters <= 2 || word.xs >= 2);
        if (word.size >= 7 && word.used & USED_MARK &&
            (mostly || (!word.letters && word.size <= 10)))
            return true;
        has_prose |= word.letters >= 3 && !word.cells;
        loose +=
            word.cells == word.size && (word.size == 1 || word.used != USED_DASH) ? word.size : 0;
        all.size += word.size;
        all.cells += word.cells;
        all.used |= word.used;
    }
    if (!(all.used & USED_MARK))
        return all.size > 1 && all.cells == all.size && all.used & USED_USUAL_EMPTY;
    return loose >= 6 || (!has_prose && 2 * all.cells > all.size);
}

// A board is one word, or all that stands between a label and a remark.
size_t cells_find(const struct signs *signs, struct slice text, struct slice *board)
{
    size_t count = 0;
    struct slice stretch = text;
    while (text.size) {
        struct slice start = text;
        struct word word = take_word(signs, &text);
        bool is_label = word.cells < word.size && !quoted_blank_size(start, 0);
        struct slice bold = slice_trim(word.text, "*");
        if (word.cells == TTT_CELL_COUNT &&
            word.size - (word.text.size - bold.size) == word.cells) {
            *board = is_label ? bold : word.text;
            count += word.used != USED_OTHER || !slice_has(*board, DIGITS); // or a long number
        }
        if (!is_label && word.end < SYMBOL_BRACKET && text.size)
            continue;
        bool ends_label = is_label || (word.end == SYMBOL_COLON && word.size == 1);
        struct slice end = ends_label ? start : slice_after(start, word.text.size);
        stretch = slice_before(stretch, ends_label || word.end >= SYMBOL_BRACKET ? end : text);
        struct cells cells = cells_read(signs, stretch);
        if (cells_are(&cells, TTT_CELL_COUNT) && cells.used & ~USED_ZERO &&
            (cells.longest <= TTT_ROW_LENGTH || (cells.longest == 9 && !count))) {
            *board = stretch;
            count++;
        }
        stretch = text;
    }
    return count;
}

struct slice cells_likeliest_word(const struct signs *signs, struct slice text)
{
    struct word best = {.text = text, .cells = TTT_ROW_LENGTH};
    for (struct slice rest = text; rest.size;) {
        struct word word = take_word(signs, &rest);
        if (word.cells > best.cells && word.used & USED_MARK)
            best = word;
    }
    return best.text;
}
