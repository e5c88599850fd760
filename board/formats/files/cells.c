// Reads a shape as cells.
#include "board/formats/files/reading.h"

static inline struct cells with_cell(struct cells cells, char symbol)
{
    static const uint8_t bits[0x80] = {['X'] = 1, ['O'] = 2, ['0'] = 4, ['.'] = 8, ['-'] = 16};
    unsigned cell = cells.count++ < 9 ? 1U << (cells.count - 1) : 0;
    cells.board.x |= (ttt_cells)(symbol == 'X' ? cell : 0);
    cells.board.o |= (ttt_cells)(is_among(symbol, "O0") ? cell : 0);
    cells.used |= bits[symbol & 0x7F] ? bits[symbol & 0x7F] : USED_OTHER;
    return cells;
}

// With `fields`, nothing between two separators is a cell too. With `spaces`, so is a space.
static struct cells gather(struct slice shape, bool fields, bool spaces)
{
    struct cells cells = {0};
    for (uint32_t i = 0, in_field = 0, group = 0; i <= shape.size; i++) { // fields must be alike
        char symbol = (char)(i < shape.size ? shape.at[i] : ',');
        if (is_among(symbol, CELLS) || (spaces && symbol == ' ')) {
            cells = with_cell(cells, symbol);
            in_field++;
        } else if (is_among(symbol, SEPARATORS)) {
            if (fields && !in_field && symbol != '\n')
                cells = with_cell(cells, '+');
            if ((in_field && group && in_field != group) || (symbol == '\n' && cells.count % 3))
                cells.fault = FAULT_UNEVEN;
            group = in_field ? in_field : group;
            in_field = 0;
        } else if (!is_among(symbol, FILLER)) {
            cells.fault = symbol == '?' ? FAULT_SPACES : FAULT_CELL;
            cells.stray = (struct slice){shape.at + i, 1};
            break;
        }
    }
    return cells;
}

struct cells cells_read(const struct reading *reading, struct slice shape, uint32_t wanted)
{
    bool blanks = reading->other == SIGN_BLANK;
    if (wanted == 1 && shape.size == 1 && is_among(*shape.at, CELLS)) // the usual case, for speed
        return with_cell((struct cells){0}, *shape.at);
    size_t width = shape.size - slice_count(shape, "\n");
    bool fits = width == wanted || (width == wanted + 1 && wanted > 1); // or has one too many
    struct cells cells = gather(shape, false, blanks && fits && slice_is_all(shape, "XO0 \n"));
    if (cells.stray.size || (cells.count == wanted && shape.size == wanted))
        return cells;
    struct slice bare = slice_trim(shape, " ");
    size_t bars = slice_count(bare, "|");
    size_t fields = slice_count(bare, SEPARATORS) + 1;
    if (bars == wanted + 1 && bare.at[0] == '|' && slice_ends_among(bare, "|")) { // a frame
        bare = (struct slice){bare.at + 1, bare.size - 2};
        fields -= 2;
    }
    // Blank fields are cells, unless the cells are written out. A list may start or end in a comma.
    if (!cells.fault && cells.count < fields && !(cells.used & USED_OTHER)) {
        bool keeps_ends = !slice_has(bare, "|\"'[") || (bare.at > shape.at && *bare.at == '|');
        struct slice inner = blanks && keeps_ends ? bare : slice_trim(bare, SEPARATORS);
        struct cells with_blanks = gather(fields == wanted ? bare : inner, true, false);
        cells = blanks ? with_blanks : cells;
        cells.fault = with_blanks.count > cells.count && cells.count ? FAULT_SPACES : cells.fault;
    }
    if (cells.count != wanted && (!cells.fault || cells.fault == FAULT_UNEVEN))
        cells.fault = wanted == 3 ? FAULT_ROW_LENGTH : FAULT_LENGTH;
    return cells;
}

bool cells_resemble(struct slice shape)
{
    size_t loose = 0; // cells in words of their own; six are enough
    for (struct slice rest = shape; rest.size;) {
        struct slice word = slice_take(&rest, FILLER SEPARATORS ":");
        size_t own = slice_count(word, CELLS);
        size_t letters = slice_count(word, "a");
        bool is_name = letters > 2 && own < 9 && slice_count(word, "X") < 2;
        bool mostly = 2 * own > word.size && !is_name;
        if (word.size >= 7 && slice_has(word, "XO") && (mostly || (!letters && word.size <= 10)))
            return true;
        loose += own == word.size && (own == 1 || !slice_is_all(word, "-")) ? own : 0;
    }
    size_t cells = slice_count(shape, CELLS);
    size_t strays = slice_count(shape, STRAYS);
    struct slice answer = slice_after(shape, slice_find(shape, ":"));
    loose += answer.size > 4 && slice_is_all(answer, ":XO ") ? 6 : 0; // as in `Ann: XO  X`
    if (loose >= 6 || (strays == 1 && shape.size >= 3 && !slice_has(shape, "1?:(")))
        return true;
    return cells > strays && !slice_count_like(shape, "aaa") &&
           (slice_has(shape, "XO") || (!strays && cells > 1));
}

// Counts the boards among other words, and gives the last. A board is one word, or else all that
// stands between a label and a remark. With no board, it gives the word that comes nearest.
size_t cells_find(const struct reading *reading, struct slice shape, struct slice *board)
{
    char masked[SHAPE_SIZE]; // with colons in place of the labels
    size_t count = 0;
    *board = shape;
    memcpy(masked, shape.at, shape.size);
    for (struct slice rest = shape; rest.size;) {
        struct slice word = slice_take(&rest, FILLER SEPARATORS ":");
        size_t own = slice_count(word, CELLS);
        bool is_number = slice_is_all(shape_source(reading, word), DIGITS);
        bool is_board = own == 9 && word.size == 9 && (!is_number || reading->named[0].size);
        *board = is_board || (own > 3 && slice_has(word, "XO") && !count) ? word : *board;
        count += is_board;
        if (own < word.size || own > 3 || (own == 1 && rest.at[-1] == ':'))
            memset(masked + (word.at - shape.at), ':', word.size);
    }
    for (struct slice rest = {masked, shape.size}; rest.size;) { // boards in several words
        struct slice stretch = slice_take(&rest, ":(");
        bool has_spaces = slice_is_all(stretch, "XO0 ") && slice_count(stretch, "XO0") < 9;
        if (slice_has(stretch, "XO.+") && !has_spaces && !cells_read(reading, stretch, 9).fault) {
            *board = (struct slice){shape.at + (stretch.at - masked), stretch.size};
            count++;
        }
    }
    return count;
}

// Adds cells of the latest shape to the record's board, from this index on, or else their fault.
void cells_put(struct reading *reading, struct cells cells, struct file_record *to, uint32_t index)
{
    to->board.x |= (ttt_cells)(cells.fault ? 0 : cells.board.x << index);
    to->board.o |= (ttt_cells)(cells.fault ? 0 : cells.board.o << index);
    to->used |= cells.used;
    if (!cells.fault || to->fault)
        return;
    to->fault = cells.fault;
    to->count = cells.count;
    to->text = slice_trim(reading->source, " \t");
    to->stray = cells.stray.size ? shape_source(reading, cells.stray) : to->text;
}
