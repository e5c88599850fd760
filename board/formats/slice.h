// Pieces of somebody's text in place, which may hold any byte, and the little of <ctype.h> that
// reading them needs. Like files/ and contests/, it makes no system call.
#ifndef BOARD_FORMATS_SLICE_H
#define BOARD_FORMATS_SLICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define SLICE_INLINE static inline __attribute__((always_inline))

struct slice {
    const char *at;
    size_t size;
};

// A set is mostly a literal, so once this is inlined it comes down to a few comparisons.
SLICE_INLINE bool is_among(char character, const char *set)
{
    bool found = false;
#pragma GCC unroll 16
    for (size_t i = 0; i < __builtin_strlen(set); i++)
        found |= set[i] == character;
    return found;
}

SLICE_INLINE bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

SLICE_INLINE char to_lower(char character)
{
    return (char)(character >= 'A' && character <= 'Z' ? character + 'a' - 'A' : character);
}

SLICE_INLINE bool is_letter(char character)
{
    return to_lower(character) >= 'a' && to_lower(character) <= 'z';
}

SLICE_INLINE struct slice slice_after(struct slice text, size_t count)
{
    return count ? (struct slice){text.at + count, text.size - count} : text;
}

// At most so many bytes from its start.
SLICE_INLINE struct slice slice_first(struct slice text, size_t count)
{
    return (struct slice){text.at, count < text.size ? count : text.size};
}

// What comes before `rest`, which is a later part of the same text.
SLICE_INLINE struct slice slice_before(struct slice text, struct slice rest)
{
    return (struct slice){text.at, (size_t)(rest.at - text.at)};
}

SLICE_INLINE bool slice_starts_among(struct slice text, const char *set)
{
    return text.size && is_among(text.at[0], set);
}

SLICE_INLINE bool slice_ends_among(struct slice text, const char *set)
{
    return text.size && is_among(text.at[text.size - 1], set);
}

// Without the characters of `set` at either end.
SLICE_INLINE struct slice slice_trim(struct slice text, const char *set)
{
    while (slice_starts_among(text, set))
        text = slice_after(text, 1);
    while (slice_ends_among(text, set))
        text.size--;
    return text;
}

// How many of its characters are in `set`.
SLICE_INLINE size_t slice_count(struct slice text, const char *set)
{
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += is_among(text.at[i], set);
    return count;
}

SLICE_INLINE size_t slice_count_of(struct slice text, char character)
{
    size_t count = 0;
    for (const char *at = text.at;
         text.size && (at = memchr(at, character, (size_t)(text.at + text.size - at))); at++)
        count++;
    return count;
}

// The index of the first one that is, or the size.
SLICE_INLINE size_t slice_find(struct slice text, const char *set)
{
    size_t index = 0;
    while (index < text.size && !is_among(text.at[index], set))
        index++;
    return index;
}

// Without the characters of `set` at its start.
SLICE_INLINE struct slice slice_skip(struct slice text, const char *set)
{
    while (slice_starts_among(text, set))
        text = slice_after(text, 1);
    return text;
}

// Cuts off all up to and including the first that is in `set`, and returns what came before that.
SLICE_INLINE struct slice slice_take(struct slice *text, const char *set)
{
    struct slice taken = {text->at, slice_find(*text, set)};
    *text = slice_after(*text, taken.size + (taken.size < text->size));
    return taken;
}

// From the start of one piece to the end of a later piece of the same text.
SLICE_INLINE struct slice slice_join(struct slice first, struct slice last)
{
    return (struct slice){first.at, (size_t)(last.at - first.at) + last.size};
}

// Is it made of those alone?
SLICE_INLINE bool slice_is_all(struct slice text, const char *set)
{
    return !slice_skip(text, set).size;
}

SLICE_INLINE bool slice_has(struct slice text, const char *set)
{
    return slice_find(text, set) < text.size;
}

SLICE_INLINE bool slice_is_capitalised(struct slice word)
{
    return word.size > 1 && word.at[0] < 'a' && word.at[1] >= 'a';
}

struct slice slice_of(const char *string);

bool slice_equals(struct slice left, struct slice right);
bool slice_is(struct slice text, const char *string);

// These ignore letter case. In a list each text ends in \0, as in core/text.h.
SLICE_INLINE bool slice_starts_with(struct slice text, const char *prefix)
{
    for (size_t i = 0; prefix[i]; i++)
        if (i == text.size || to_lower(text.at[i]) != to_lower(prefix[i]))
            return false;
    return true;
}

bool slice_is_listed(struct slice text, const char *list);
bool slice_are_alike(struct slice left, struct slice right);
bool slice_is_like(struct slice text, const char *string);
size_t slice_count_like(struct slice text, const char *string); // the places where it stands

// Without the blanks at its start, and the blanks and line ends at its end.
struct slice slice_trim_line(struct slice text);

// Cuts off the first line, which ends at LF, CR LF, CR CR LF or CR, and returns it trimmed.
struct slice slice_take_line(struct slice *text);

// Cuts off the first character, and returns it, or a picture of it if it could steer a terminal.
struct slice slice_take_visible(struct slice *text);

// Cuts off the first character. A byte that is no UTF-8 stands for itself, as in Latin-1.
uint32_t slice_take_long_character(struct slice *text);
SLICE_INLINE uint32_t slice_take_character(struct slice *text)
{
    uint32_t code = (uint8_t)text->at[0];
    if (code >= 0x80)
        return slice_take_long_character(text);
    *text = slice_after(*text, 1);
    return code;
}

#endif
