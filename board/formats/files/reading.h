// What the reader's stages share. A file is read once with the usual signs, and again with others
// only if that leaves many boards unread.
#ifndef BOARD_FORMATS_FILES_READING_H
#define BOARD_FORMATS_FILES_READING_H

#include "board/formats/files/cells.h"
#include "board/formats/message.h"

#define MOST_COLUMNS 256 // in which boards are looked for

struct row {
    struct slice *fields;
    uint32_t count, number;
    uint32_t parent, list; // in JSON: the row that it lies in, and the first row of its list
};

struct table {
    char separator; // 0 in JSON
    struct row *rows;
    size_t row_count;
    size_t width, widest; // of most rows, and of any
    struct slice *names;
};

// The columns that hold a board's nine cells, three rows, or all of it.
struct place {
    uint32_t count, columns[TTT_CELL_COUNT];
    bool holds_grids; // the three columns hold a cell each, and a board takes three rows
    bool has_rival;   // another column has boards too
    size_t first;     // the first row with a board
    size_t header;    // a row before that, or `first` if there is none
};

// One reading of the file.
struct reading {
    struct file *file;
    const struct file_options *options;
    const struct file_platform *platform;
    struct signs signs;
    size_t room; // for records

    struct findings {
        size_t boards, faults;
        size_t usual, other, mixed; // boards with the usual empty signs, the other one, or O and 0
        uint8_t used;
        size_t skipped, first_skipped; // rows of text
    } found;
};

void *reading_allocate(const struct reading *reading, size_t count, size_t size);
void reading_make_room(struct reading *reading, size_t records);
void reading_add(struct reading *reading, struct file_record record, uint8_t used);
void reading_skip(struct reading *reading, size_t row);

// Makes the record a board, or says why the cells are not the `count` that belong there.
void record_take_cells(struct file_record *record, const struct cells *cells, uint32_t count);

// Starts another clause of the file's note.
#define NOTE(file, ...)                                                                            \
    (SAY((file)->note, (file)->note[0] ? "; " : ""), SAY((file)->note, __VA_ARGS__))

// Each of these returns false if the text is no such thing.
bool table_split(struct table *table, const struct reading *reading, struct slice text,
                 char separator);
bool table_read(struct reading *reading, struct table *table);
bool json_to_table(struct table *table, struct reading *reading, struct slice text);
bool place_find(struct place *place, struct reading *reading, const struct table *table);

// Says which of JSON's rows are records, since others only hold lists of them.
bool *json_find_records(const struct reading *reading, const struct table *table,
                        const struct place *place);

static inline struct slice row_field(const struct row *row, size_t column)
{
    return column < row->count ? row->fields[column] : (struct slice){0};
}

static inline bool is_blank(struct slice text)
{
    return slice_is_all(text, " \t\n");
}

// ---- Headings ----

bool heading_is_label(struct slice name); // such as `Student name`, over a column with no cells
bool heading_is_person(struct slice name);
bool heading_mentions_board(struct slice name);
bool heading_is_title(struct slice text);
bool heading_is_total(struct slice text);
bool heading_sets_first(struct slice text); // `first o`, or nearly

// Finds nine columns that are named as cells, in reading order.
bool heading_find_cells(const struct slice *names, size_t count, uint32_t columns[TTT_CELL_COUNT]);

// The last key of a path in JSON.
struct slice heading_key(struct slice path);

#endif
