// How a constant stays in the AVR's flash instead of costing RAM. Elsewhere it is a plain constant.
#ifndef TTT_FLASH_H
#define TTT_FLASH_H

#if defined(__FLASH) && !defined(__cplusplus)
#define TTT_FLASH __flash
#define TTT_TEXT(literal)                                                                          \
    (__extension__({                                                                               \
        static const __flash char in_flash[] = literal;                                            \
        &in_flash[0];                                                                              \
    }))
#else
#define TTT_FLASH
#define TTT_TEXT(literal) (literal)
#endif

// A string in flash. On the AVR, C++ has no such pointer: there it is a PROGMEM address.
typedef const TTT_FLASH char *ttt_text;

#endif
