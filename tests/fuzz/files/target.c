// The file reader under libFuzzer. Whatever the bytes and the options, it keeps within its memory,
// its records are well-formed, and no message holds a control character. That it reads rightly is
// for tests/formats/files/layouts_test.c to show.
#include <assert.h>
#include <string.h>

#include "board/formats/report.h"
#include "board/pc/decode.h"
#include "board/pc/platform.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void put_nowhere(char character)
{
    assert(character);
}

static void check_message(const char *message)
{
    for (; *message; message++)
        assert((uint8_t)*message >= ' ' && *message != '\177');
}

static void check_record(const struct file *file, const struct file_record *record)
{
    char reason[FILE_MESSAGE_SIZE];
    ttt_board board = record->board;
    assert(!(board.x & board.o) && (board.x | board.o) <= TTT_ALL_CELLS);
    assert(record->row && (record == file->records || record->row + 2 >= record[-1].row));
    assert((record->kind == FILE_FAULT) == (record->fault != FAULT_NONE));
    assert(record->kind != FILE_COMMAND || file->container == FILE_TEXT);
    check_message(file_reason(record, reason));
    file_write_csv_record(put_nowhere, file, record);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const struct file_options choices[] = {
        {0},
        {.column = "2"},
        {.column = "1-9"},
        {.column = "board"},
        {.cells = "1,-1,0"},
        {.cells = "X,O,"},
    };
    struct slice text = decode((struct slice){(const char *)bytes, size}, NULL);
    const struct file_options *options = &choices[size % 2 ? 0 : size / 2 % 6];
    struct file file;
    file_read(&file, text, options, &platform);
    check_message(file.refusal);
    check_message(file.note);
    assert(!file.refusal[0] || !file.record_count);
    file_write_csv_header(put_nowhere, &file);
    for (size_t i = 0; i < file.record_count; i++)
        check_record(&file, &file.records[i]);
    platform_free();
    decode_free(text);
    return 0;
}
