// What C needs in order to be called by the page. module.ts is the other side.
#ifndef BOARD_WEB_WASM_GLUE_H
#define BOARD_WEB_WASM_GLUE_H

#include <stddef.h>
#include <string.h>

// Wraps the name of a function that the page calls, which can't be static:  int EXPORT(name)(void)
// { ... } The linters compile glue for the PC, where nothing is exported or imported.
#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_name(#name))) name
#else
#define EXPORT(name) name
#define IMPORT(name) name
#endif

// An exported function is declared in the TypeScript that calls it.
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

// Adds to what the page gets from takeBytes or takeText.
void IMPORT(glue_write)(const void *bytes, size_t size);

// Zeroed memory, which lasts until the page calls freeAll.
void *IMPORT(glue_allocate)(size_t size);

// Gives the tokens that board/formats/files/files.h describes, or none if the text is no JSON.
const char *IMPORT(glue_parse_json)(const char *text, size_t size, size_t *tokens_size);

static inline void glue_print(const char *text)
{
    glue_write(text, strlen(text));
}

#endif
