// jansson parses, and its tree is flattened into the tokens that the reader walks.
#include "board/pc/platform.h"

#include <err.h>
#include <jansson.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/pc/program.h"

// Under AddressSanitizer each piece gets a block of its own, so that an overrun is seen.
#if defined(__SANITIZE_ADDRESS__) || defined(FUZZING)
#define BLOCK_SIZE 0
#else
#define BLOCK_SIZE (1 << 20)
#endif

// Memory is cut from blocks, and freed all at once.
static struct block {
    struct block *next;
    size_t used, size;
    alignas(max_align_t) char bytes[];
} * blocks;

static void *allocate(size_t size)
{
    if (size > SIZE_MAX / 2)
        errx(STATUS_TROUBLE, "there is no memory for this file");
    size = (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    if (!blocks || size >= blocks->size - blocks->used) {
        size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        struct block *block = calloc(1, sizeof *block + room);
        if (!block)
            errx(STATUS_TROUBLE, "there is no memory for this file");
        *block = (struct block){.next = blocks, .size = room};
        blocks = block;
    }
    blocks->used += size;
    return blocks->bytes + blocks->used - size;
}

void platform_free(void)
{
    while (blocks) {
        struct block *next = blocks->next;
        free(blocks);
        blocks = next;
    }
}

static void write_token(FILE *tokens, char kind, const char *text, size_t size)
{
    putc_unlocked(kind, tokens);
    for (size_t i = 0; i < size; i++)
        putc_unlocked(text[i] ? text[i] : ' ', tokens);
    putc_unlocked('\0', tokens);
}

static void write_value(FILE *tokens, json_t *value)
{
    const char *key = NULL;
    json_t *member = NULL;
    size_t index = 0;
    if (json_is_object(value) || json_is_array(value)) {
        write_token(tokens, json_is_array(value) ? '[' : '{', "", 0);
        json_array_foreach (value, index, member)
            write_value(tokens, member);
        json_object_foreach (value, key, member) {
            write_token(tokens, ':', key, strlen(key));
            write_value(tokens, member);
        }
        write_token(tokens, ']', "", 0);
    } else if (json_is_string(value)) {
        write_token(tokens, '"', json_string_value(value), json_string_length(value));
    } else if (json_is_number(value)) {
        fprintf(tokens, "=%.16g%c", json_number_value(value), '\0');
    } else {
        const char *word = json_is_true(value) ? "true" : "false";
        fprintf(tokens, "=%s%c", json_is_null(value) ? "null" : word, '\0');
    }
}

// Numbers are all real, as in a browser, so that a long one is no error.
static bool parse_json(struct slice text, struct slice *tokens)
{
    json_t *root = json_loadb(text.at, text.size, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, NULL);
    if (!root)
        return false;
    char *bytes = NULL;
    FILE *stream = open_memstream(&bytes, &tokens->size);
    if (stream)
        write_value(stream, root);
    if (!stream || fclose(stream))
        errx(STATUS_TROUBLE, "there is no memory for this file");
    json_decref(root);
    tokens->at = memcpy(allocate(tokens->size), bytes, tokens->size);
    free(bytes);
    return true;
}

const struct file_platform platform = {allocate, parse_json};
