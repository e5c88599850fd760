// What the reader's stages share. files.c runs them, once for each set of signs that it tries.
#ifndef BOARD_FORMATS_FILES_READING_H
#define BOARD_FORMATS_FILES_READING_H

#include "board/formats/files/files.h"
#include "board/formats/message.h"

#define DIGITS       "0123456789"
#define MOST_COLUMNS 256 // in which boards are looked for
#define SHAPE_SIZE   512
#define LARGE_FILE   1000000
#define SIGN_BLANK   ' ' // a space, a blank field or null
#define SIGN_NUMBER  '1'

#define EACH(item, array, count)                                                                   \
    for (__typeof__(*(array)) *(item) = (array); (item) < (array) + (count); (item)++)
#define NOTE(file, ...)                                                                            \
    (SAY((file)->note, *(file)->note ? "; " : ""), SAY((file)->note, __VA_ARGS__))

struct reading {
    struct file *file;
    const struct file_options *options;
    const struct file_platform *platform;
    char other;            // one more sign for an empty cell, or 0
    struct slice named[3]; // the user's signs for X, O and empty, in place of the usual ones
    char ascii[0x80];      // the symbol of each, once it is known
    size_t room;           // for records
    struct findings {
        ttt_first first;
        size_t boards, reachable, faults, skipped;
        size_t marked, usual, other, mixed; // boards with a mark; and an empty sign; with O and 0
        uint8_t used;
    } found;

    struct slice source; // of the latest shape
    char shape[SHAPE_SIZE];
    uint32_t offsets[SHAPE_SIZE + 1]; // of its symbols in the source
};

void *reading_allocate(const struct reading *reading, size_t count, size_t size);
void reading_make_room(struct reading *reading, size_t records);
void reading_add(struct reading *reading, struct file_record record);

// ---- shape.c and cells.c ----
// A text's shape has one symbol for each character, so that no rule need know the signs:
//
//   X O 0  marks     . -  the usual empty signs   +  the other one   ?  a blank that is no sign
//   a  a letter      1  a digit                   ~  part of a rule  !  any other sign
//   :  : = < > ->    (  either round bracket      ,  , or ;          /  other filler
#define CELLS      "XO0.-+"
#define STRAYS     "a1~!?"
#define FILLER     " \"'[]/("
#define SEPARATORS ",|\t\n"

enum {
    USED_O = 2, // a bit for each of CELLS
    USED_MARK = 1 | USED_O,
    USED_ZERO = 4,
    USED_DASH = 16,
    USED_USUAL = 8 | USED_DASH,
    USED_OTHER = 32,
};

struct cells {
    ttt_board board; // of the first nine
    uint32_t count;
    uint8_t used;
    enum file_fault fault; // unless there are just as many as were wanted
    struct slice stray;    // the first symbol that is no cell
};

bool shape_set_signs(struct reading *reading, const char *cells, char other);
struct slice shape_of(struct reading *reading, struct slice text); // lasts until the next
struct slice shape_source(const struct reading *reading, struct slice part);
struct cells cells_read(const struct reading *reading, struct slice shape, uint32_t wanted);
bool cells_resemble(struct slice shape); // mostly cells, so surely meant for a board or a row
size_t cells_find(const struct reading *reading, struct slice shape, struct slice *board);
void cells_put(struct reading *reading, struct cells cells, struct file_record *to, uint32_t index);

// ---- Tables: split.c or json.c makes one, place.c finds the boards, table.c the records ----
struct row {
    struct slice *fields;
    uint32_t count, number;
    uint32_t parent, list; // in JSON: the row that it lies in, and the first row of its list
};

struct table {
    char separator; // 0 in JSON
    struct row *rows;
    size_t count;
    size_t width, widest; // of most rows, and of any
    struct slice *names;
};

struct place {
    uint32_t count, columns[9];       // one with the board, three with rows, or nine
    bool has_rival;                   // another column has boards too
    const struct row *first, *header; // the first with a board; NULL if there is no header
};

struct table table_split(const struct reading *reading, struct slice text, char separator);
struct table json_to_table(struct reading *reading, struct slice text);
bool place_find(struct place *place, struct reading *reading, const struct table *table);
bool table_read(struct reading *reading, const struct table *table);

static inline struct slice row_field(const struct row *row, size_t column)
{
    return row && column < row->count ? row->fields[column] : (struct slice){0};
}

// ---- headings.c ----
enum heading {
    HEADING_LABEL = 1, // all of it is such as `Student name`, which stands over no cells
    HEADING_PERSON = 2,
    HEADING_BOARD = 4,
    HEADING_EXACT = 8,  // just `board`
    HEADING_TITLE = 16, // any of those, or such as `Round 2`
    HEADING_TOTAL = 32,
    HEADING_FIRST = 64, // `first o`, or nearly
};

unsigned heading_of(struct slice text);
struct slice heading_key(struct slice path); // its last part, in JSON
bool heading_find_cells(const struct slice *names, size_t count, uint32_t columns[9]);

// ---- Text: lines.c tells what each line is, text.c settles it, and grids.c gathers rows ----
struct line {
    struct slice text, words; // the second without blanks at its ends
    uint32_t number;
    enum __attribute__((packed)) {
        LINE_COMMENT, // these three are dropped
        LINE_BLANK,
        LINE_RULE,
        LINE_CAPTION,
        LINE_COUNT,
        LINE_COMMAND,
        LINE_BOARD, // from here on, each is a record or part of one
        LINE_FAULT,
        LINE_ROW,
        LINE_ROW_OR_GAP, // such as --- or ,,
    } kind;
    uint8_t fault; // if 0, its cells tell
    uint8_t used, cells, grids;
    uint8_t gap; // before it: a rule counts 1, and a blank line 2
    bool is_labelled, is_drawn;
};

struct text {
    struct reading *reading;
    struct line *lines; // all that aren't empty, with comments before and after them
    size_t count;
    uint32_t spaced;                     // the width of the lines whose spaces are cells, or 0
    bool framed, underlined, names_rows; // rows such as |X O|, _X_|___|_O_ and A X . O
    uint8_t used, inner_gap;
    size_t boards, rows, dashed_boards, dashed_rows; // the last two have nothing but dashes
    size_t labelled, commented, row_size;            // boards; and the first row with a mark
};

void lines_classify(struct text *text);
struct cells line_row(const struct text *text, struct slice source, unsigned grid);
struct file_record line_record(const struct text *text, const struct line *line);
const struct line *grids_read(const struct text *text, const struct line *first);
struct text text_split(struct reading *reading, struct slice rest);
void text_read(struct text text);

#endif
