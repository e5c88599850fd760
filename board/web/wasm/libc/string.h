// The part of <string.h> that C in the page may use. It is linked with no C library.
#ifndef BOARD_WEB_WASM_LIBC_STRING_H
#define BOARD_WEB_WASM_LIBC_STRING_H

#include <stddef.h>

// Each of these is one instruction of WebAssembly.
#define memcpy  __builtin_memcpy
#define memmove __builtin_memmove
#define memset  __builtin_memset

void *memchr(const void *bytes, int byte, size_t size);
int memcmp(const void *left, const void *right, size_t size);
size_t strlen(const char *text);
int strcmp(const char *left, const char *right);
int strncmp(const char *left, const char *right, size_t size);
char *strchr(const char *text, int character);
char *strstr(const char *text, const char *part);

#endif
