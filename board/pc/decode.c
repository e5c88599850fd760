// ICU does the work.
#include "board/pc/decode.h"

#include <err.h>
#include <stdlib.h>
#include <unicode/ucnv.h>

#include "board/pc/program.h"

#define MOST_GROWTH 3 // one byte can become three of UTF-8

bool decode_knows(const char *encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    ucnv_close(ucnv_open(encoding, &status));
    return *encoding && U_SUCCESS(status);
}

struct slice decode(struct slice bytes, const char *encoding)
{
    size_t room = MOST_GROWTH * bytes.size + 1;
    char *text = room <= INT32_MAX ? calloc(room, 1) : NULL;
    if (!text)
        errx(STATUS_TROUBLE, "there is no memory for a text of %zu bytes", bytes.size);
    if (!bytes.size)
        return (struct slice){text, 0};

    UErrorCode status = U_ZERO_ERROR;
    int32_t mark = 0;
    const char *marked = ucnv_detectUnicodeSignature(bytes.at, (int32_t)bytes.size, &mark, &status);
    if (marked || !encoding)
        encoding = marked ? marked : "UTF-8";
    int32_t size = ucnv_convert("UTF-8", encoding, text, (int32_t)room, bytes.at + mark,
                                (int32_t)bytes.size - mark, &status);
    if (U_FAILURE(status))
        errx(STATUS_TROUBLE, "can't read the text as %s: %s", encoding, u_errorName(status));
    return (struct slice){text, (size_t)size};
}

void decode_free(struct slice text)
{
    free((void *)(uintptr_t)text.at); // NOLINT(performance-no-int-to-ptr): a slice is const
}
