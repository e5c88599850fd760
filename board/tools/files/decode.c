// The encoding is told afresh from the first bytes of each line, since files get joined: `>>` in
// PowerShell appends UTF-16 to ASCII.
#include "board/tools/files/decode.h"

#include "board/formats/slice.h"

static void drop(struct decoder *decoder, uint8_t count)
{
    decoder->count -= count;
    decoder->odd ^= count & 1;
    for (uint8_t i = 0; i < decoder->count; i++)
        decoder->held[i] = decoder->held[i + count];
}

// In UTF-16 these would be a run of rare Chinese characters.
static bool holds_plain_boards(const struct decoder *decoder)
{
    for (uint8_t i = 0; i < decoder->count; i++)
        if (!is_digit((char)decoder->held[i]) &&
            !is_among((char)decoder->held[i], "XOxob._-,; \t\r\n"))
            return false;
    return decoder->count > 2;
}

// Without a byte-order mark, UTF-16 shows by a NUL in each pair of bytes.
static void tell_by_nuls(struct decoder *decoder)
{
    unsigned first = 0;
    unsigned second = 0;
    for (const uint8_t *pair = decoder->held; pair < decoder->held + DECODE_SAMPLE; pair += 2) {
        if (pair[0] && pair[1])
            return;
        first += !pair[0];
        second += !pair[1];
    }
    decoder->encoding = first > second ? ENCODING_UTF16_BE : ENCODING_UTF16_LE;
    if (first > second && decoder->odd) { // that NUL is the second half of the last line's end
        decoder->encoding = ENCODING_UTF16_LE;
        drop(decoder, 1);
    }
}

static void start_line(struct decoder *decoder)
{
    const uint8_t *held = decoder->held;
    unsigned pair = decoder->count < 2 ? 1 : (unsigned)held[0] << 8 | held[1];
    if (pair == 0xFFFE || pair == 0xFEFF)
        decoder->encoding = pair == 0xFFFE ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
    if (pair == 0xFFFE || pair == 0xFEFF || pair == 0) { // the last is half of UTF-32
        drop(decoder, 2);
        return;
    }
    decoder->in_line = true;
    if (decoder->encoding && holds_plain_boards(decoder))
        decoder->encoding = ENCODING_BYTES;
    else if (!decoder->encoding && decoder->count == DECODE_SAMPLE)
        tell_by_nuls(decoder);
}

static void put_utf8(struct decoder *decoder, uint32_t code)
{
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    decoder->put(decoder->context, (uint8_t)(leads[more] | code >> 6 * more));
    while (more--)
        decoder->put(decoder->context, (uint8_t)(0x80 | (code >> 6 * more & 0x3F)));
}

static void put_unit(struct decoder *decoder, uint16_t unit)
{
    uint16_t high = decoder->high_surrogate;
    decoder->high_surrogate = (unit & 0xFC00) == 0xD800 ? unit : 0;
    if (high && (unit & 0xFC00) == 0xDC00) {
        put_utf8(decoder, 0x10000 + ((high & 0x3FFU) << 10 | (unit & 0x3FFU)));
        return;
    }
    if (high)
        put_utf8(decoder, 0xFFFD);
    if (!decoder->high_surrogate)
        put_utf8(decoder, unit);
}

static void pass_on(struct decoder *decoder)
{
    const uint8_t *held = decoder->held;
    uint16_t unit = held[0];
    if (decoder->encoding && decoder->count >= 2) {
        bool big = decoder->encoding == ENCODING_UTF16_BE;
        unit = (uint16_t)(held[!big] << 8 | held[big]);
        drop(decoder, 2);
        put_unit(decoder, unit);
    } else {
        drop(decoder, 1);
        decoder->put(decoder->context, (uint8_t)unit);
    }
    decoder->in_line = unit != '\n' && unit != '\r';
}

void decode_byte(struct decoder *decoder, uint8_t byte)
{
    if (decoder->in_line && !decoder->encoding && !decoder->count) { // as most bytes are
        decoder->in_line = byte != '\n' && byte != '\r';
        decoder->put(decoder->context, byte);
        return;
    }
    decoder->held[decoder->count++] = byte;
    if (!decoder->in_line && decoder->count == DECODE_SAMPLE)
        start_line(decoder);
    while (decoder->in_line && decoder->count >= (decoder->encoding ? 2 : 1))
        pass_on(decoder);
}

void decode_finish(struct decoder *decoder)
{
    while (decoder->count)
        if (decoder->in_line)
            pass_on(decoder);
        else
            start_line(decoder);
}

// Returns 0 to drop the character, and -1 to keep it.
static int fold(uint32_t code)
{
    if (code == 0xFEFF || code == 0xFE0F || (code >= 0x200B && code <= 0x200F) || code == 0x2060)
        return 0;
    if (code == 0xA0 || code == 0x202F)
        return ' ';
    if (code >= 0x2018 && code <= 0x201F)
        return code < 0x201C ? '\'' : '"';
    if (code < 0x2500 || code > 0x257F)
        return -1;
    // The vertical lines of the box characters; all the others only ever make rules.
    bool dashed = code < 0x250C || (code >= 0x254C && code < 0x2550);
    return (dashed && code & 2) || code == 0x2551 ? '|' : '=';
}

size_t decode_fold(char *text, size_t size)
{
    size_t plain = 0;
    while (plain < size && !(text[plain] & 0x80))
        plain++;
    char *out = text + plain;
    for (struct slice rest = {out, size - plain}; rest.size;) {
        const char *start = rest.at;
        int folded = *start & 0x80 ? fold(slice_take_character(&rest)) : -1;
        if (rest.at == start)
            rest = slice_after(rest, 1);
        if (folded > 0)
            *out++ = (char)folded;
        while (folded < 0 && start < rest.at)
            *out++ = *start++;
    }
    return (size_t)(out - text);
}
