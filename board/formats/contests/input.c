// Writes input as each judge does, and knows it again.
#include "board/formats/contests/input.h"

#include "board/formats/slice.h"

// The forms of a board, in which `?` is a cell.
#define ONE_LINE "?????????"
#define ROW      "???"
#define ARRAY    "[\"???\",\"???\",\"???\"]"

#define BYTES_LOOKED_AT 4096

static struct slice opening_of(const char *text, size_t size)
{
    return (struct slice){text, size < BYTES_LOOKED_AT ? size : BYTES_LOOKED_AT};
}

static const char *form_of(const struct problem *problem)
{
    if (problem->layout == LAYOUT_LINES)
        return ONE_LINE;
    return problem->layout == LAYOUT_ARRAYS ? ARRAY : ROW;
}

static bool has_count(const struct problem *problem)
{
    return problem->layout == LAYOUT_GRIDS || problem->layout == LAYOUT_ROWS;
}

static char spell(const struct problem *problem, char mark)
{
    if (mark == 'X')
        return mark;
    return (char)(mark == 'O' ? problem->o : problem->empty);
}

void input_write_board(ttt_put *put, const struct problem *problem, ttt_board board)
{
    for (ttt_cells cell = 1; cell <= TTT_LAST_CELL; put('\n')) {
        for (const char *form = form_of(problem); *form; form++) {
            if (*form == '?') {
                put(spell(problem, ttt_mark(board, cell)));
                cell += cell;
            } else {
                put(*form);
            }
        }
    }
}

void input_write(ttt_put *put, const struct problem *problem, const ttt_board *boards,
                 unsigned count)
{
    if (has_count(problem)) {
        ttt_write_number(put, count);
        put('\n');
    }
    for (unsigned i = 0; i < count; i++) {
        if (i && (problem->layout == LAYOUT_GRIDS || problem->layout == LAYOUT_ONE_GRID))
            put('\n');
        input_write_board(put, problem, boards[i]);
    }
    if (problem->layout == LAYOUT_LINES)
        ttt_write_text(put, "end\n");
}

// An array may be spaced out, and have a name before it, as in a problem's statement.
static bool has_form(const struct problem *problem, struct slice line)
{
    bool is_array = problem->layout == LAYOUT_ARRAYS;
    const char *form = form_of(problem);
    size_t i = 0;
    while (is_array && i < line.size && line.at[i] != '[')
        i++;
    for (; i < line.size && *form; i++) {
        char next = line.at[i];
        if (*form == '?' ? next == 'X' || next == problem->o || next == problem->empty
                         : next == *form)
            form++;
        else if (!is_array || next != ' ' || *form == '?')
            return false;
    }
    return !*form && (is_array || i == line.size);
}

static bool is_count(struct slice line)
{
    for (size_t i = 0; i < line.size; i++)
        if (line.at[i] < (i ? '0' : '1') || line.at[i] > '9')
            return false;
    return line.size;
}

static bool is_unfinished(const struct problem *problem, struct slice line)
{
    if (problem->layout == LAYOUT_ARRAYS)
        return !slice_count_like(line, "]");
    return line.size < slice_of(form_of(problem)).size;
}

bool input_fits(const struct problem *problem, const char *text, size_t size)
{
    struct slice rest = opening_of(text, size);
    if (has_count(problem) && !is_count(slice_take_line(&rest)))
        return false;
    unsigned lines = 0;
    while (rest.size) {
        struct slice line = slice_take_line(&rest);
        bool is_cut = !rest.size && is_unfinished(problem, line);
        // A statement's example has its answer and a remark below its array.
        bool is_remark = problem->layout == LAYOUT_ARRAYS && !slice_count_like(line, "[");
        bool is_end = problem->layout == LAYOUT_LINES && slice_is(line, "end");
        if (has_form(problem, line))
            lines++;
        else if (line.size && !is_cut && !is_remark && !is_end)
            return false;
    }
    return lines >= (problem->layout == LAYOUT_ONE_GRID ? TTT_ROW_LENGTH : 1);
}

const struct problem *problem_of_input(const char *text, size_t size)
{
    // Without a zero, grids that have no count are nobody's in particular.
    bool has_zero = slice_count_of(opening_of(text, size), '0');
    for (const struct problem *problem = problems; problem < problems + PROBLEM_COUNT; problem++)
        if (input_fits(problem, text, size) && (problem->layout != LAYOUT_ONE_GRID || has_zero))
            return problem;
    return NULL;
}

const struct problem *problem_to_suggest(const struct problem *chosen, const char *text,
                                         size_t size)
{
    const struct problem *likely = problem_of_input(text, size);
    if (chosen)
        return input_fits(chosen, text, size) ? NULL : likely;
    // Plain lines and grids get the words of their own judges without any choice.
    bool is_plain = likely && (likely->layout == LAYOUT_LINES || likely->layout == LAYOUT_GRIDS);
    return is_plain ? NULL : likely;
}
