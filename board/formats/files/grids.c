// Gathers rows into grids. The rows between two gaps are a block, which is right or has errors.
#include "board/formats/files/reading.h"

struct block {
    const struct line *rows;
    size_t count;
    size_t filled;         // up to the last row that can't be a gap
    size_t offset, stride; // grids start there, and then so many rows apart
    struct file_record record;
    unsigned grids; // side by side
};

// Could this row be a gap, and so could each that is a multiple of `stride` after it?
static bool has_gaps(const struct block *block, size_t index, size_t stride)
{
    while (index < block->count && block->rows[index].kind == LINE_ROW_OR_GAP)
        index += stride;
    return index >= block->count;
}

static bool fits(const struct block *block, size_t end, size_t offset, size_t stride)
{
    bool fit = offset < block->filled && end - (end - offset - 1) % stride + 2 <= block->count;
    for (size_t i = 0; i < offset && fit; i++)
        fit = block->rows[i].kind == LINE_ROW_OR_GAP;
    for (size_t gap = 3; gap < stride && fit; gap++)
        fit = has_gaps(block, offset + gap, stride);
    return fit;
}

// A spreadsheet's empty rows are cells or gaps, as the only stride that fits them says. Several
// gaps that all fall into place are no chance. An offset only moves an empty row from one end of
// each grid to the other, which changes no verdict. Returns how many rows to read, or 0.
static size_t find_stride(struct block *block, const struct text *text)
{
    bool in_sheet = slice_has(block->rows->text, ",;\t");
    size_t end = in_sheet && block->count > block->filled + 6 ? block->filled : block->count;
    for (size_t stride = in_sheet ? 6 : 3;
         stride >= 3 && (!block->stride || end <= 2 * block->stride); stride--) {
        size_t offset = 0;
        while (in_sheet && offset < 2 && !fits(block, end, offset, stride))
            offset++;
        if (!fits(block, end, offset, stride))
            continue;
        if (block->stride && end > offset + stride)
            return 0;
        block->offset = offset;
        block->stride = stride;
    }
    // Every fourth row may be a gap but for one slip, or --- a divider since no board has dashes.
    size_t index = 3;
    while (index < block->count && block->rows[index].kind == LINE_ROW_OR_GAP)
        index += 4;
    bool doubt =
        block->count > 8 && (has_gaps(block, index - 1, 4) || has_gaps(block, index + 1, 4));
    EACH (row, block->rows, block->count)
        doubt |= block->count > 3 && row->used == USED_DASH && !(text->used & USED_DASH);
    return !block->stride || (block->stride == 3 && doubt) ? 0 : end;
}

// Adds the grids that start at this row, or the block's fault for each.
static void add_grids(const struct text *text, const struct block *block, const struct line *rows)
{
    for (unsigned grid = 1; grid <= block->grids; grid++) {
        struct file_record record = block->record;
        record.row = rows->number;
        record.text = rows->words;
        for (uint32_t i = 0; i < 3 && !record.fault; i++) {
            struct cells cells = line_row(text, rows[i].text, block->grids > 1 ? grid : 0);
            cells.fault = rows[i].grids != block->grids ? FAULT_UNEVEN : cells.fault;
            cells_put(text->reading, cells, &record, 3 * i);
            record.row = record.fault ? rows[i].number : record.row;
        }
        reading_add(text->reading, record);
    }
}

// A drawn grid may have rules between its rows, even if the others have none.
static const struct line *block_end(const struct text *text, const struct line *first)
{
    const struct line *end = first + 1;
    while (end->kind >= LINE_ROW &&
           (end->gap <= text->inner_gap || (end->gap == 1 && end->is_drawn && end - first < 3)))
        end++;
    return end;
}

// Takes the block that starts at this row, and returns the line after it.
const struct line *grids_read(const struct text *text, const struct line *first)
{
    const struct line *end = block_end(text, first);
    uint32_t rows = (uint32_t)(end - first);
    struct block block = {first, rows, .record = {FILE_GRID, .count = rows}};
    if (first[-1].kind == LINE_CAPTION && block.count < 6)
        block.record.label = slice_trim(first[-1].text, " \t:");
    EACH (row, first, block.count) {
        block.filled = row->kind == LINE_ROW ? (size_t)(row - first) + 1 : block.filled;
        block.grids = row->grids > block.grids ? row->grids : block.grids;
    }
    if (!block.filled && (block.count < 2 || (block.count != 3 && slice_has(first->text, ",;\t"))))
        return end;
    block.filled += !block.filled; // an empty board
    size_t count = find_stride(&block, text);
    for (size_t i = block.offset; i < count; i += block.stride)
        add_grids(text, &block, first + i);
    if (count)
        return end;

    // About one error for each grid that was meant, so that later boards keep their places.
    block.record.fault = block.stride ? FAULT_GAP : block.count < 6 ? FAULT_ROWS : FAULT_UNEVEN;
    if (end->kind >= LINE_ROW && block_end(text, end) - first <= 3) {
        block.record.fault = FAULT_UNEVEN; // a grid with a gap in it
        end = block_end(text, end);
    }
    size_t stride = block.count > 4 && first[3].kind == LINE_ROW_OR_GAP ? 4 : 3;
    for (size_t i = 0; !i || (i + 2 <= block.count && i < block.filled); i += stride)
        add_grids(text, &block, first + i);
    return end;
}
