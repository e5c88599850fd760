// Reads a text as a file, and writes down what came of it.
#ifndef TESTS_FORMATS_FILES_READING_H
#define TESTS_FORMATS_FILES_READING_H

#include "board/tools/files/files.h"
#include "tests/support/cmocka.h"

// The answers are parted by spaces: a board as XXXOO...., a grid as XXX/OO./..., a command in
// brackets, and an error as its code and line, such as cell@3. Both texts last until the next call.
struct reading {
    const char *answers;
    const char *words; // the errors and the notes, a line each, after their line's number
};

struct reading read_bytes(const void *bytes, size_t size);
struct reading read_text(const char *text);

struct example {
    const char *text, *expected;
};

// These report every example that fails. The first compares the answers, and the second the words.
#define assert_answers(examples) check_examples(examples, COUNT_OF(examples), false)
#define assert_words(examples)   check_examples(examples, COUNT_OF(examples), true)
void check_examples(const struct example *examples, size_t count, bool of_words);

#endif
