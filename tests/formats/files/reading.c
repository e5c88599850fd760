// Writes the reader's items into two texts.
#include "tests/formats/files/reading.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct sinks {
    FILE *answers, *words;
};

static void take(void *context, const struct file_item *item)
{
    const struct sinks *to = context;
    if (item->kind == FILE_ERROR || item->kind == FILE_NOTE)
        fprintf(to->words, "%" PRIu64 ": %s\n", item->line, item->text);
    if (item->kind == FILE_NOTE)
        return;
    if (ftell(to->answers))
        fputc(' ', to->answers);
    if (item->kind == FILE_COMMAND) {
        fprintf(to->answers, "(%s)", item->text);
    } else if (item->kind == FILE_ERROR) {
        const char *code = item->text + strlen("error ");
        fprintf(to->answers, "%.*s@%" PRIu64, (int)strcspn(code, " "), code, item->line);
    } else {
        TTT_EACH_CELL (cell) {
            if (item->kind == FILE_GRID && (cell == TTT_CELL(4) || cell == TTT_CELL(7)))
                fputc('/', to->answers);
            fputc(ttt_mark(item->board, cell), to->answers);
        }
    }
}

struct reading read_bytes(const void *bytes, size_t size)
{
    static struct file_reader reader;
    static char *texts[2];
    size_t sizes[2];
    free(texts[0]);
    free(texts[1]);
    struct sinks sinks = {open_memstream(texts, sizes), open_memstream(texts + 1, sizes + 1)};
    file_start(&reader, take, &sinks);
    file_feed(&reader, bytes, size);
    file_finish(&reader);
    fclose(sinks.answers);
    fclose(sinks.words);
    return (struct reading){texts[0], texts[1]};
}

struct reading read_text(const char *text)
{
    return read_bytes(text, strlen(text));
}

void check_examples(const struct example *examples, size_t count, bool of_words)
{
    size_t failures = 0;
    for (const struct example *example = examples; example < examples + count; example++) {
        struct reading reading = read_text(example->text);
        const char *got = of_words ? reading.words : reading.answers;
        if (!strcmp(got, example->expected))
            continue;
        print_error("%s\n  gave %s\n  not  %s\n\n", example->text, got, example->expected);
        failures++;
    }
    assert_int_equal(failures, 0);
}
