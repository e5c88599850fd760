// Writes what the reader makes of a text as one line, to compare.
#include "tests/formats/files/reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/pc/platform.h"

const struct file *read_file(const char *text, struct file_options options)
{
    static struct file file;
    platform_free();
    file_read(&file, slice_of(text), &options, &platform);
    return &file;
}

static void write_record(FILE *answers, const struct file_record *record)
{
    if (record->kind == FILE_COMMAND) {
        fprintf(answers, "(%.*s)", (int)record->text.size, record->text.at);
    } else if (record->kind == FILE_FAULT) {
        fprintf(answers, "%s@%u", file_fault_code(record), record->row);
    } else {
        TTT_EACH_CELL (cell) {
            if (record->kind == FILE_GRID && (cell == TTT_CELL(4) || cell == TTT_CELL(7)))
                fputc('/', answers);
            fputc(ttt_mark(record->board, cell), answers);
        }
    }
}

const char *answers_of(const struct file *file)
{
    static char *text;
    size_t size = 0;
    free(text);
    FILE *answers = open_memstream(&text, &size);
    if (file->refusal[0])
        fputs("refused", answers);
    if (file->refusal[0] && file->likeliest.column[0])
        fprintf(answers, " --column %s", file->likeliest.column);
    if (file->refusal[0] && file->likeliest.cells[0])
        fprintf(answers, " --cells %s", file->likeliest.cells);
    for (size_t i = 0; i < file->record_count; i++) {
        fputs(i ? " " : "", answers);
        write_record(answers, &file->records[i]);
    }
    fclose(answers);
    return text;
}

void check_examples(const struct example *examples, size_t count, bool of_notes)
{
    size_t failures = 0;
    for (const struct example *example = examples; example < examples + count; example++) {
        const struct file *file = read_file(example->text, (struct file_options){0});
        const char *got = of_notes ? file->note : answers_of(file);
        if (!strcmp(got, example->expected))
            continue;
        print_error("%s\n  gave %s\n  not  %s\n\n", example->text, got, example->expected);
        failures++;
    }
    assert_int_equal(failures, 0);
}
