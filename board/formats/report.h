// What the PC programs and the page say about a file's records.
#ifndef BOARD_FORMATS_REPORT_H
#define BOARD_FORMATS_REPORT_H

#include "board/formats/files/files.h"
#include "core/text.h"

enum file_verdict {
    VERDICT_IMPOSSIBLE,
    VERDICT_IN_PLAY,
    VERDICT_FINAL,
    VERDICT_ERROR, // a fault, or a command whose reply is an error
    VERDICT_NONE,  // any other command
};

enum file_verdict file_verdict(const struct file_record *record);

// "impossible", "in play", "final", "error" or "".
const char *file_verdict_name(enum file_verdict verdict);

// What the record has in one of the file's columns.
struct slice file_field(const struct file_record *record, size_t column);

// The board in X, O and dots, or else the record's text.
struct slice file_board(const struct file_record *record, char cells[TTT_CELL_COUNT]);

// The protocol's code for a fault, such as "length": its word is `error CODE REASON`.
const char *file_fault_code(const struct file_record *record);

// A few words on a board's state, what is wrong with a fault, or a command's reply. It has no
// control characters.
const char *file_reason(const struct file_record *record, char reason[FILE_MESSAGE_SIZE]);

// A board's word: a judge's, if `words` is that problem's list and not NULL.
const char *file_word(const struct file_record *record, const char *const *words);

// That, `error CODE REASON`, or a command's reply, without a line end.
void file_write_word(ttt_put *put, const struct file_record *record, const char *const *words);

// A table's own columns, or else line, label and board; then verdict, state and reason.
void file_write_csv_header(ttt_put *put, const struct file *file);
void file_write_csv_record(ttt_put *put, const struct file *file, const struct file_record *record);

#endif
