// Reads a text as a file, and writes down what came of it.
#ifndef TESTS_FORMATS_FILES_READING_H
#define TESTS_FORMATS_FILES_READING_H

#include "board/formats/report.h"
#include "tests/support/cmocka.h"

// Each of these two lasts until its next call.
const struct file *read_file(const char *text, struct file_options options);

// Parted by spaces: a board as XXXOO...., a grid as XXX/OO./..., a command in brackets, and an
// error as its code and row, such as cell@3. Or else `refused`, with the likeliest options.
const char *answers_of(const struct file *file);

struct example {
    const char *text, *expected;
};

// These report every example that fails.
#define assert_answers(examples) check_examples(examples, COUNT_OF(examples), false)
#define assert_notes(examples)   check_examples(examples, COUNT_OF(examples), true)
void check_examples(const struct example *examples, size_t count, bool of_notes);

#endif
