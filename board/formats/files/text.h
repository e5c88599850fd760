// Text: lines.c tells what each line is by itself, text.c settles it by the lines around it, and
// grids.c gathers the rows.
#ifndef BOARD_FORMATS_FILES_TEXT_H
#define BOARD_FORMATS_FILES_TEXT_H

#include "board/formats/files/reading.h"

struct line {
    struct slice text;
    uint32_t number;
    ttt_board board; // of a board or a row
    uint32_t grids;  // that a row is part of, side by side
    enum __attribute__((packed)) {
        LINE_COMMENT,
        LINE_BLANK,
        LINE_RULE,
        LINE_DASHES, // nine of them: a rule, or an empty board
        LINE_CAPTION,
        LINE_COUNT,
        LINE_END,
        LINE_COMMAND,
        LINE_BOARD,
        LINE_FAULT,
        LINE_ROW,
        LINE_BAD_ROW,
        LINE_ROW_OR_GAP, // such as --- or ,,
    } kind;
    uint8_t fault; // if 0, its cells tell
    uint8_t used;
    uint8_t gap; // before it: a rule counts 1, and a blank line 2
    bool labelled;
};

// How the file draws its rows.
struct style {
    uint32_t width; // of lines whose spaces are cells, or 0
    bool framed;    // |X O|
    bool named;     // A X . O
};

struct text {
    struct line *lines; // all that aren't empty, and then room for a copy of them
    size_t count;
    bool takes_commands;
    struct style style;
};

static inline bool line_is_row(const struct line *line)
{
    return line->kind >= LINE_ROW;
}

static inline bool line_has_bars(const struct line *line)
{
    return slice_has(line->text, "|\xE2"); // box characters start with that byte
}

void lines_classify(const struct signs *signs, struct text *text);

// A line's cells as a row. If it is part of several grids, `rest` is cut down to the next.
struct cells line_take_row(const struct signs *signs, const struct text *text,
                           const struct line *line, struct slice *rest);

// A board's or a fault's record.
struct file_record line_record(const struct signs *signs, const struct line *line);

// Takes the rows from this one to the next gap, and returns the line after them.
struct line *grids_read(struct reading *reading, const struct text *text, struct line *first,
                        const uint8_t inner_gaps[2]);

// Leaves `text` as it was, for another reading.
void text_read(struct reading *reading, const struct text *text);

#endif
