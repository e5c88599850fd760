// cmocka, after the headers that it needs first.
#ifndef TESTS_SUPPORT_CMOCKA_H
#define TESTS_SUPPORT_CMOCKA_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <string.h>

#define TEST(name)      static void name(__attribute__((unused)) void **state)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define CELL(number)    ((uint16_t)(1U << ((number)-1)))

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

static inline void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" does not contain \"%s\"\n", text ? text : "(nothing)", part);
        _fail(file, line);
    }
}

#endif
