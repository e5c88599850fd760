// Trims, searches and compares text in place.
#include "board/formats/slice.h"

#include <string.h>

#include "core/text.h"

struct slice slice_of(const char *string)
{
    return (struct slice){string, strlen(string)};
}

bool slice_equals(struct slice left, struct slice right)
{
    return left.size == right.size && (!left.size || !memcmp(left.at, right.at, left.size));
}

bool slice_is(struct slice text, const char *string)
{
    return slice_equals(text, slice_of(string));
}

bool slice_is_listed(struct slice text, const char *list)
{
    for (; *list; list++) {
        size_t same = 0;
        while (same < text.size && list[same] && to_lower(list[same]) == to_lower(text.at[same]))
            same++;
        if (same == text.size && !list[same])
            return true;
        for (list += same; *list;)
            list++;
    }
    return false;
}

bool slice_are_alike(struct slice left, struct slice right)
{
    for (size_t i = 0; i < left.size && left.size == right.size; i++)
        if (to_lower(left.at[i]) != to_lower(right.at[i]))
            return false;
    return left.size == right.size;
}

bool slice_is_like(struct slice text, const char *string)
{
    return slice_are_alike(text, slice_of(string));
}

size_t slice_count_like(struct slice text, const char *string)
{
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        if ((text.at[i] | ' ') == (string[0] | ' ')) // quickly past most
            count += slice_starts_with(slice_after(text, i), string);
    return count;
}

struct slice slice_trim_line(struct slice text)
{
    while (slice_ends_among(text, " \t\n\v\f\r"))
        text.size--;
    return slice_skip(text, " \t");
}

struct slice slice_take_line(struct slice *text)
{
    struct slice line = {text->at, slice_find(*text, "\r\n")};
    *text = slice_after(*text, line.size);
    size_t end = slice_starts_with(*text, "\r\r\n") ? 3 : 1U + slice_starts_with(*text, "\r\n");
    *text = slice_after(*text, text->size ? end : 0);
    return slice_trim_line(line);
}

uint32_t slice_take_long_character(struct slice *text)
{
    uint32_t lead = (uint8_t)text->at[0];
    size_t size = 1U + (lead >= 0xC2) + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t code = size == 1 ? lead : lead & 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if (i == text->size || !ttt_continues_utf8(text->at[i])) {
            *text = slice_after(*text, 1);
            return lead;
        }
        code = code << 6 | (text->at[i] & 0x3F);
    }
    *text = slice_after(*text, size);
    return code;
}

struct slice slice_take_visible(struct slice *text)
{
    static const char pictures[] = "␀␁␂␃␄␅␆␇␈␉⏎␋␌␍␎␏␐␑␒␓␔␕␖␗␘␙␚␛␜␝␞␟";
    const size_t picture_size = sizeof "␀" - 1;
    struct slice start = *text;
    uint32_t code = slice_take_character(text);
    struct slice character = slice_before(start, *text);
    if (code < ' ')
        return (struct slice){pictures + code * picture_size, picture_size};
    bool is_control = code >= 0x7F && (code < 0xA0 || character.size == 1);
    bool turns_the_line = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return is_control || turns_the_line ? slice_of("\uFFFD") : character;
}
