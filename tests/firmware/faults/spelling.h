// Writes boards in the ways that the protocol accepts, chosen by seeded chance.
#ifndef TESTS_FIRMWARE_FAULTS_SPELLING_H
#define TESTS_FIRMWARE_FAULTS_SPELLING_H

#include <stdbool.h>

#include "tests/firmware/faults/script.h"

// A number below `bound`. The same seed gives the same numbers on every system.
void chance_seed(unsigned seed);
unsigned chance(unsigned bound);

// One of these texts.
#define ANY_OF(...) any_of((const char *[]){__VA_ARGS__}, sizeof(const char *[]){__VA_ARGS__})
const char *any_of(const char *const texts[], size_t size);

// What stays the same throughout a file.
struct style {
    const char *line_end;
    unsigned row_gap; // blank lines between a grid's rows
    bool plain;       // only X, O and .
};

struct style spell_style(void);

// Three or nine of X, O and . in one of their spellings, with noise that is read as nothing.
void spell_cells(struct script *script, const char *cells, unsigned count);

// Each ends with a line end. A grid may have blank lines after it.
void spell_line(struct script *script, struct style style, const char *board);
void spell_grid(struct script *script, struct style style, const char *board);

// Writes the script out again as UTF-16, with either end first.
void spell_as_utf16(struct script *script);

#endif
