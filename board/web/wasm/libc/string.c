// The C library's string functions, at their plainest.
#include "board/web/wasm/libc/string.h"

#include <stdint.h>

// The standard has the search functions return a pointer that is not const.
static void *found(const void *place)
{
    return (void *)(uintptr_t)place; // NOLINT(performance-no-int-to-ptr)
}

void *memchr(const void *bytes, int byte, size_t size)
{
    for (const uint8_t *next = bytes; size--; next++)
        if (*next == (uint8_t)byte)
            return found(next);
    return NULL;
}

int memcmp(const void *left, const void *right, size_t size)
{
    for (const uint8_t *a = left, *b = right; size--; a++, b++)
        if (*a != *b)
            return *a - *b;
    return 0;
}

size_t strlen(const char *text)
{
    size_t length = 0;
    while (text[length])
        length++;
    return length;
}

int strncmp(const char *left, const char *right, size_t size)
{
    for (; size--; left++, right++)
        if (*left != *right || !*left)
            return (uint8_t)*left - (uint8_t)*right;
    return 0;
}

int strcmp(const char *left, const char *right)
{
    return strncmp(left, right, SIZE_MAX);
}

char *strchr(const char *text, int character)
{
    return memchr(text, character, strlen(text) + 1);
}

char *strstr(const char *text, const char *part)
{
    for (size_t length = strlen(part); strncmp(text, part, length) != 0; text++)
        if (!*text)
            return NULL;
    return found(text);
}
