// Reads people's files. It decides once for the whole file what the file is, where the board lies
// in each record, and which signs the cells use. Then every record gets exactly one result. Where
// two readings would give different answers, it refuses, and names the option that settles it.
//
// It makes no system call. The platform decodes the bytes, parses JSON and supplies the memory.
#ifndef BOARD_FORMATS_FILES_FILES_H
#define BOARD_FORMATS_FILES_FILES_H

#include "board/formats/slice.h"
#include "core/rules.h"

#define FILE_MOST_BYTES   100000000 // the caller checks this, before it decodes them
#define FILE_DEEPEST_JSON 64
#define FILE_MESSAGE_SIZE 400
#define FILE_OPTION_SIZE  80

struct file_platform {
    // Zeroed memory, aligned for any type, which the caller frees when it is done with the file.
    // It doesn't return if there is none.
    void *(*allocate)(size_t size);

    // Returns false if the text is no JSON. Otherwise `tokens` lists the value, and lasts as long
    // as the memory does. Each token ends in \0, and its first character says what it is:
    //
    //   [  {   opens an array or an object      "TEXT   a string
    //   ]      closes either                    =TEXT   a number, true, false or null
    //   :NAME  the key of the next value
    //
    // So {"a": [1, "X"]} is {␀:a␀[␀=1␀"X␀]␀]␀. A \0 within a string must become a space.
    bool (*parse_json)(struct slice text, struct slice *tokens);
};

// All zeros are the defaults.
struct file_options {
    const char *column;   // a name, a number, or a range such as 1-9
    const char *cells;    // X,O,EMPTY, where EMPTY may be `number`, or nothing for a blank
    ttt_first first;      // until a command in the file changes it
    bool zero_is_o;       // as the chosen judge writes it, so zeros alone are no other code
    size_t boards_before; // with a dot, in leading lines of a pipe that are no longer in the text
};

enum file_fault {
    FAULT_NONE,
    FAULT_EMPTY,
    FAULT_NO_BOARD,
    FAULT_CELL,
    FAULT_LENGTH,
    FAULT_ROW_LENGTH,
    FAULT_COLUMNS,
    FAULT_ROWS,
    FAULT_UNEVEN,
    FAULT_SEVERAL,
    FAULT_SPACES,
    FAULT_GAP,
    FAULT_COMMENT,
    FAULT_TEXT,
    FAULT_COUNT,
};

struct file_record {
    enum __attribute__((packed)) {
        FILE_BOARD,   // on one line, so its word says whether a game can end so
        FILE_GRID,    // in three rows, so its word says whether a game can reach it
        FILE_COMMAND, // only in a text file; `text` is the line to send
        FILE_FAULT,
    } kind;
    ttt_first first; // who starts on this board
    ttt_state state;
    ttt_board board;
    uint32_t row; // as a spreadsheet or an editor shows it; in JSON, the record's number
    struct slice label;
    struct slice text; // the user's own, where the board is or should be
    const char *reply; // to a command: the caller runs it, and sets this before it reports it
    uint8_t used;      // which signs its cells use
    enum file_fault fault;
    uint32_t count;     // of the cells, rows or columns that a fault is about
    struct slice stray; // the character that is no cell
    const struct slice *fields;
    uint32_t field_count;
};

struct file {
    // Unless this is empty the file has no records, and the caller offers the likeliest options.
    char refusal[FILE_MESSAGE_SIZE];
    struct {
        char column[FILE_OPTION_SIZE], cells[FILE_OPTION_SIZE], encoding[FILE_OPTION_SIZE];
    } likeliest;  // each is empty unless it would help
    bool garbled; // some bytes were no text: the verdicts hold, but no name may be saved

    enum {
        FILE_TEXT,
        FILE_TABLE,
        FILE_JSON,
    } container;
    char separator;                // for csv
    char column[FILE_OPTION_SIZE]; // where the boards are, as the option would say it
    char cells[FILE_OPTION_SIZE];  // the signs, likewise; empty for the usual ones
    char note[FILE_MESSAGE_SIZE];  // how it was read and what was skipped; empty for a plain file

    // Of a table or JSON, even if it is refused. A column with no heading has an empty name.
    const struct slice *column_names;
    size_t column_count;
    size_t label_column; // or column_count, if none holds the labels

    struct file_record *records;
    size_t record_count;
};

// The text is UTF-8, with U+FFFD for any bytes that were no text. The file points into it.
void file_read(struct file *file, struct slice text, const struct file_options *options,
               const struct file_platform *platform);

bool file_cells_are_valid(const char *cells); // which `file_options` requires

#endif
