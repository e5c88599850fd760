// Packs the firmware's prose by byte-pair encoding: each byte beyond ASCII stands for a pair of
// others, and firmware/serial/print.c unpacks them. It works on preprocessed C, so the source keeps
// its plain literals.
//
//     pack_texts FILE.i... > pairs.c      rewrites each FILE.i
//
// Prose is any literal with a placeholder, which shrinks from %s to %, or of over two characters
// with a space. The firmware only ever prints those.
#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_CODE   0x80
#define CODE_COUNT   0x80
#define LONGEST_TEXT 4096
#define MOST_TEXTS   1024

struct text {
    size_t size;
    uint8_t bytes[LONGEST_TEXT];
};

static struct text texts[MOST_TEXTS];
static size_t text_count;
static uint8_t pairs[CODE_COUNT][2];

static void require(bool holds, const char *problem)
{
    if (!holds) {
        fprintf(stderr, "pack_texts: %s\n", problem);
        exit(EXIT_FAILURE);
    }
}

// ---- Pairs ----

// What the firmware looks for before it unpacks stays as it is: the end of a text, and a reason's
// $S. It looks for a form's placeholders and line ends in the last character of a pair.
static bool starts_pair(const struct text *text, size_t at)
{
    const uint8_t *byte = &text->bytes[at];
    uint8_t last = byte[0];
    while (last >= FIRST_CODE)
        last = pairs[last - FIRST_CODE][1];
    return at + 1 < text->size && !strchr("\n%$", last) && !strchr("$", byte[1]) &&
           !(at && byte[-1] == '$');
}

static void replace_pair(struct text *text, size_t index)
{
    for (size_t at = 0; at < text->size; at++) {
        uint8_t *byte = &text->bytes[at];
        if (starts_pair(text, at) && memcmp(byte, pairs[index], 2) == 0) {
            *byte = (uint8_t)(FIRST_CODE + index);
            memmove(byte + 1, byte + 2, --text->size - at - 1);
        }
    }
}

// Takes the commonest pair, and packs the texts with it.
static void choose_pair(size_t index)
{
    static unsigned counts[UINT8_MAX + 1][UINT8_MAX + 1];
    memset(counts, 0, sizeof counts);
    unsigned most = 0;
    for (struct text *text = texts; text < texts + text_count; text++) {
        for (size_t at = 0; at < text->size; at++) {
            const uint8_t *byte = &text->bytes[at];
            if (starts_pair(text, at) && ++counts[byte[0]][byte[1]] > most) {
                most++;
                memcpy(pairs[index], byte, 2);
            }
        }
    }
    for (size_t i = 0; i < text_count; i++)
        replace_pair(&texts[i], index);
}

// ---- C ----

// `*source` is just past a backslash.
static uint8_t read_escape(const char **source)
{
    static const char letters[] = "abfnrtv";
    const char *letter = strchr(letters, **source);
    if (!isdigit((unsigned char)**source)) {
        require(**source != 'x', "write escapes in octal");
        char escaped = *(*source)++;
        return (uint8_t)(letter ? "\a\b\f\n\r\t\v"[letter - letters] : escaped);
    }
    unsigned value = 0;
    for (int digits = 0; digits < 3 && **source >= '0' && **source <= '7'; digits++)
        value = value * 8 + (unsigned)(*(*source)++ - '0');
    return (uint8_t)value;
}

// Reads a character constant, or a literal and those that continue it. Returns what follows.
static const char *read_quoted(const char *source, struct text *text)
{
    text->size = 0;
    for (char quote = *source;; source += strspn(source, " ")) {
        for (source++; *source != quote;) {
            require(*source && text->size < LONGEST_TEXT, "a literal is too long");
            char character = *source++;
            if (quote == '"' && character == '%' && *source == 's')
                source++;
            text->bytes[text->size++] =
                character == '\\' ? read_escape(&source) : (uint8_t)character;
        }
        source++;
        if (quote != '"' || source[strspn(source, " ")] != '"')
            return source;
    }
}

static bool is_prose(const struct text *text)
{
    return (text->size > 2 && memchr(text->bytes, ' ', text->size)) ||
           memchr(text->bytes, '%', text->size);
}

// A macro may repeat a literal that is stored only once.
static void collect(const struct text *text)
{
    for (size_t i = 0; i < text->size; i++)
        require(text->bytes[i] < FIRST_CODE, "a literal is not ASCII");
    for (size_t i = 0; i < text_count; i++)
        if (texts[i].size == text->size && memcmp(texts[i].bytes, text->bytes, text->size) == 0)
            return;
    require(text_count < MOST_TEXTS, "there are too many literals");
    texts[text_count++] = *text;
}

static void write_packed(FILE *out, struct text *text)
{
    for (size_t index = 0; index < CODE_COUNT; index++)
        replace_pair(text, index);
    fputc('"', out);
    for (size_t i = 0; i < text->size; i++)
        fprintf(out, "\\%03o", text->bytes[i]);
    fputc('"', out);
}

// Copies a file to `out` with its prose packed. Without `out`, it collects the prose.
static void pass_over(const char *path, FILE *out)
{
    static struct text text;
    FILE *in = fopen(path, "r");
    require(in, "a file can't be read");
    char *line = NULL;
    for (size_t room = 0; getline(&line, &room, in) > 0;) {
        for (const char *at = line, *next = NULL; *at; at = next) {
            bool quoted = *line != '#' && (*at == '"' || *at == '\'');
            next = quoted ? read_quoted(at, &text) : at + 1;
            if (quoted && *at == '"' && is_prose(&text))
                out ? write_packed(out, &text) : collect(&text);
            else if (out)
                fwrite(at, 1, (size_t)(next - at), out);
        }
    }
    free(line);
    fclose(in);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        pass_over(argv[i], NULL);

    printf("const __flash char text_pairs[][2] = {\n");
    for (size_t index = 0; index < CODE_COUNT; index++) {
        choose_pair(index);
        printf("    \"\\%03o\\%03o\",\n", pairs[index][0], pairs[index][1]);
    }
    printf("};\n");

    for (int i = 1; i < argc; i++) {
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, "%s.packed", argv[i]);
        FILE *out = fopen(path, "w");
        require(out, "a file can't be written");
        pass_over(argv[i], out);
        require(fclose(out) == 0 && rename(path, argv[i]) == 0, "a file can't be written");
    }
    return fclose(stdout);
}
