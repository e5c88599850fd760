// Boils a device's output down to what the protocol freezes.
#ifndef TESTS_SUPPORT_REPLIES_H
#define TESTS_SUPPORT_REPLIES_H

// The reply lines, joined by |, with each error cut after its code: "valid|error cell|ok first=x".
// The text is good until the next call.
const char *replies_in(const char *output);

// How many of the lines are `valid`, `invalid`, `yes` or `no`.
unsigned verdicts_in(const char *output);

unsigned occurrences(const char *text, const char *part);

#endif
