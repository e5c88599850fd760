// Gives each character its meaning, and tallies the cells.
#include "notation.h"

#include "text.h"

// Besides the three marks, a character can stand for one of these.
enum {
    STRAY,
    SPACE,
    QUOTE,
    SEPARATOR,
    DECORATION,
};

static char meaning_of(char character)
{
    switch (character) {
    case 'X':
    case 'x':
        return 'X';
    case 'O':
    case 'o':
    case '0':
        return 'O';
    case '.':
    case '_':
    case '-':
    case 'b':
    case 'B':
        return '.';
    case ' ':
        return SPACE;
    case '"':
    case '\'':
        return QUOTE;
    case ',':
    case ';':
    case '|':
    case '\t':
        return SEPARATOR;
    case '/':
    case '[':
    case ']':
        return DECORATION;
    default:
        return STRAY;
    }
}

bool ttt_is_filler(char character)
{
    char meaning = meaning_of(character);
    return meaning == SPACE || meaning == QUOTE || meaning == SEPARATOR || meaning == DECORATION;
}

static void extend(ttt_run *run, char mark)
{
    run->board = ttt_shift_in(run->board, mark);
    run->count++;
}

// Takes a mark or a separator.
static void add_to_tally(ttt_tally *tally, char meaning)
{
    if (meaning == SEPARATOR) {
        extend(&tally->fields, tally->field);
        tally->field = 0;
        return;
    }
    extend(&tally->cells, meaning);
    if (tally->field)
        tally->crowded = true;
    tally->field = meaning;
}

static void add_quote(ttt_notation *notation, char quote)
{
    if (!notation->quote) {
        notation->quote = quote;
        notation->if_closed = notation->tally;
    } else if (notation->quote == quote) {
        notation->quote = 0;
        notation->tally = notation->if_closed;
    }
}

static void add_stray(ttt_notation *notation, char character)
{
    if (!notation->strays)
        notation->first_stray = notation->length;
    if (!notation->strays || !ttt_continues_utf8(character))
        notation->strays++;
}

void ttt_notation_add(ttt_notation *notation, char character)
{
    char meaning = meaning_of(character);
    if (meaning == STRAY) {
        add_stray(notation, character);
    } else if (meaning == QUOTE) {
        add_quote(notation, character);
    } else if (meaning == SPACE) {
        notation->spaces++;
        if (notation->quote)
            add_to_tally(&notation->if_closed, '.');
    } else if (meaning != DECORATION) {
        add_to_tally(&notation->tally, meaning);
        if (notation->quote)
            add_to_tally(&notation->if_closed, meaning);
    }
    notation->length++;
}

static bool is_spaced_marks(const ttt_notation *notation, const ttt_run *cells)
{
    return notation->length == 9 && notation->spaces == 6 &&
           (cells->board.x | cells->board.o) == TTT_BOTTOM_ROW;
}

ttt_shape ttt_notation_shape(const ttt_notation *notation, ttt_run *cells)
{
    const ttt_tally *tally = &notation->tally;
    uint8_t fields = tally->fields.count + 1;
    bool by_fields = !tally->crowded && (fields == TTT_ROW_LENGTH || fields == TTT_CELL_COUNT);
    cells->board = by_fields ? ttt_shift_in(tally->fields.board, tally->field) : tally->cells.board;
    cells->count = by_fields ? fields : tally->cells.count;

    if (notation->strays)
        return notation->strays > tally->cells.count ? TTT_SHAPE_WORDS : TTT_SHAPE_STRAY;
    if (by_fields && !tally->cells.count)
        return TTT_SHAPE_EMPTY_FIELDS;

    if (cells->count == TTT_CELL_COUNT)
        return TTT_SHAPE_BOARD;
    // Three marks among a board's worth of fields may be one with a slip, such as a last comma.
    bool nearly_by_fields = !tally->crowded && fields >= TTT_CELL_COUNT - 1;
    if (cells->count == TTT_ROW_LENGTH)
        return nearly_by_fields || is_spaced_marks(notation, cells) ? TTT_SHAPE_SPACED_MARKS
                                                                    : TTT_SHAPE_ROW;
    if (cells->count)
        return TTT_SHAPE_WRONG_LENGTH;
    return notation->length == 3 && notation->spaces == 3 ? TTT_SHAPE_THREE_SPACES
                                                          : TTT_SHAPE_BLANK;
}

bool ttt_parse(const char *text, ttt_board *board)
{
    ttt_notation notation = {0};
    while (*text && notation.length < UINT8_MAX)
        ttt_notation_add(&notation, *text++);

    ttt_run cells;
    if (*text || ttt_notation_shape(&notation, &cells) != TTT_SHAPE_BOARD)
        return false;
    *board = cells.board;
    return true;
}
