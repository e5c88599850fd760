// The one way to print.
//
//     print("ok edits=%s fixed=%s\n", edits, board);
//     print("# A line that starts like this is a note for people, and is wrapped.\n");
//
// Each %s takes the next value, which is written as its type says. A missing or spare value doesn't
// compile. The form stays in flash, and \n goes out as CRLF.
//
// While the queue is full, printing runs the panel. So the panel can change in the middle of a
// reply, and that is why it never prints.
#ifndef FIRMWARE_SERIAL_PRINT_H
#define FIRMWARE_SERIAL_PRINT_H

#include "core/text.h"

#define print(...)                                                                                 \
    do {                                                                                           \
        if (0)                                                                                     \
            print_check_form(PRINT_EACH(PRINT_AS_IS, PRINT_STAND_IN, __VA_ARGS__));                \
        PRINT_EACH(PRINT_FORM, PRINT_VALUE, __VA_ARGS__);                                          \
    } while (0)

// A value is a text, a board, a char, a number or one of these.
#define CELLS(cells)        ((struct cell_list){cells})                 // 1,5,9 or none
#define NTH_OF(list, index) ((struct nth_text){list, (uint8_t)(index)}) // one of a list's texts
#define NTH(literal, index) NTH_OF(TTT_TEXT(literal), index)

struct cell_list {
    ttt_cells cells;
};

struct nth_text {
    ttt_text list;
    uint8_t index;
};

void print_start(void);

// The same as print("\n"), in less flash.
void print_line_end(void);

// For core, which writes to a ttt_put. In a note, a \n from here goes on with the note.
void print_char(char character);

// The values of some cells, as 4,4,2 or none. `values` has one for each of the nine. With a list of
// `names`, they are indices into that.
void print_list(ttt_cells cells, const uint8_t *values, ttt_text names);

// Spaces, up to that column of a note.
void print_pad(uint8_t column);

// A whole short line from RAM, with its CRLF. That is many times faster, as a verdict must be.
void print_line(const char *line, uint8_t length);

// Waits until at most the last two bytes are still to go out.
void print_drain(void);

// Is input piling up unread? Then text that nobody asked for is better left out.
bool print_is_backed_up(void);

// While set, printing stops at the first line that finds the input backed up.
void print_set_optional(bool optional);

// ---- How print works ----
// It writes the form up to its first %s. Each value's function then goes on to the next one.

void print_form(ttt_text form);
void print_text(ttt_text text);
void print_nth(ttt_text list, uint8_t index);
void print_board(ttt_board board);
void print_letter(char letter);
void print_cells(struct cell_list list);
void print_signed(int8_t number);
void print_number(uint16_t number);
void print_long_number(uint32_t number);

// avr-gcc would pass the struct through the stack.
__attribute__((always_inline)) static inline void print_nth_text(struct nth_text nth)
{
    print_nth(nth.list, nth.index);
}

// clang-format off
#define PRINT_FORM(form) print_form(TTT_TEXT(form))
#define PRINT_VALUE(value) _Generic((value),                                                       \
    ttt_text: print_text,                                                                          \
    struct nth_text: print_nth_text, \
    ttt_board: print_board,                                                                        \
    char: print_letter,                                                                            \
    struct cell_list: print_cells,                                                                 \
    int8_t: print_signed,                                                                          \
    uint8_t: print_number,                                                                         \
    uint16_t: print_number,                                                                        \
    uint32_t: print_long_number)(value)
// clang-format on

// The compiler counts the values as it does for printf, in a call that is never made.
#pragma GCC diagnostic error "-Wformat"
#pragma GCC diagnostic error "-Wformat-extra-args"
__attribute__((format(printf, 1, 2))) void print_check_form(const char *form, ...);
#define PRINT_AS_IS(form)     form
#define PRINT_STAND_IN(value) ""

// Expands to FORM(form), VALUE(first), VALUE(second) and so on, for up to five values.
#define PRINT_EACH(F, V, ...)                    PRINT_COUNT(__VA_ARGS__, 5, 4, 3, 2, 1, 0, )(F, V, __VA_ARGS__)
#define PRINT_COUNT(form, a, b, c, d, e, n, ...) PRINT_##n
#define PRINT_0(F, V, form)                      F(form)
#define PRINT_1(F, V, form, a)                   F(form), V(a)
#define PRINT_2(F, V, form, a, b)                F(form), V(a), V(b)
#define PRINT_3(F, V, form, a, b, c)             F(form), V(a), V(b), V(c)
#define PRINT_4(F, V, form, a, b, c, d)          F(form), V(a), V(b), V(c), V(d)
#define PRINT_5(F, V, form, a, b, c, d, e)       F(form), V(a), V(b), V(c), V(d), V(e)

#endif
