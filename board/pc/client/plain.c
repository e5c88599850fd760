// A look-up for each cell, a call of core for each board, and one write for thousands of words.
#include "board/pc/client/plain.h"

#include <stdio.h>
#include <string.h>

#include "board/formats/report.h"

// A character's bits. Shifted by its cell and added up, they make three sets of nine cells.
enum {
    X_SHIFT = 0,
    O_SHIFT = TTT_CELL_COUNT,
    CELL_SHIFT = 2 * TTT_CELL_COUNT,
};

static const uint32_t bits[256] = {
    ['X'] = 1 << CELL_SHIFT | 1 << X_SHIFT,
    ['O'] = 1 << CELL_SHIFT | 1 << O_SHIFT,
    ['.'] = 1 << CELL_SHIFT,
};

static inline bool read_cells(const char *cells, ttt_board *board)
{
    uint32_t sets = 0;
#pragma GCC unroll 9
    for (int cell = TTT_CELL_COUNT - 1; cell >= 0; cell--)
        sets = 2 * sets + bits[(uint8_t)cells[cell]];
    *board = (ttt_board){sets >> X_SHIFT & TTT_ALL_CELLS, sets >> O_SHIFT & TTT_ALL_CELLS};
    return sets >> CELL_SHIFT == TTT_ALL_CELLS;
}

bool plain_read(const char cells[TTT_CELL_COUNT], ttt_board *board)
{
    return read_cells(cells, board);
}

static inline bool take_board(struct slice *text, ttt_board *board)
{
    size_t end = TTT_CELL_COUNT;
    if (text->size > end && text->at[end] == '\r')
        end++;
    if (text->size <= end || text->at[end] != '\n' || !read_cells(text->at, board))
        return false;
    *text = (struct slice){text->at + end + 1, text->size - end - 1};
    return true;
}

size_t plain_skip(struct slice *text)
{
    struct slice rest = *text;
    size_t count = 0;
    for (ttt_board board; take_board(&rest, &board);)
        count++;
    *text = rest;
    return count;
}

size_t plain_answer(struct slice *text, const struct problem *problem, ttt_first first,
                    ttt_board *last)
{
    struct slice rest = *text;
    ttt_board board;
    if (!take_board(&rest, &board))
        return 0;

    // Each word is copied with all the room that it has, which is faster than by its size.
    struct {
        char text[32];
        size_t size;
    } words[TTT_STATE_COUNT] = {0};
    for (int state = 0; state < TTT_STATE_COUNT; state++) {
        struct file_record record = {.kind = FILE_BOARD, .state = (ttt_state)state};
        const char *word = file_word(&record, problem ? problem->words : NULL);
        words[state].size =
            (size_t)snprintf(words[state].text, sizeof words->text, "%.30s\n", word);
    }

    static char output[1 << 16];
    size_t size = 0;
    size_t count = 0;
    do {
        ttt_state state = first == TTT_FIRST_X ? ttt_judge(board) : ttt_judge_with(board, first);
        memcpy(output + size, words[state].text, sizeof words->text);
        size += words[state].size;
        if (size > sizeof output - sizeof words->text) {
            fwrite(output, 1, size, stdout);
            size = 0;
        }
        *last = board;
        count++;
    } while (take_board(&rest, &board));
    fwrite(output, 1, size, stdout);
    *text = rest;
    return count;
}
