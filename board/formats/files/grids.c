// Gathers rows into grids. The rows between two gaps are a block, which is right or has errors.
#include "board/formats/files/text.h"

#define WIDEST_STRIDE 6

struct block {
    struct line *rows;
    size_t count;
    size_t filled;  // up to the last row that can't be a gap
    uint32_t grids; // side by side
    struct slice label;
};

// Grids start at `offset`, and then at every `stride` rows, with gaps between them.
struct layout {
    size_t offset, stride, count;
};

static bool may_be_gap(const struct block *block, size_t index)
{
    return block->rows[index].kind == LINE_ROW_OR_GAP;
}

// With `has_tail`, any number of blank rows may follow the last grid, as a spreadsheet leaves them.
static bool fits(const struct block *block, struct layout *layout, bool has_tail)
{
    size_t stride = layout->stride;
    for (size_t i = 0; i < block->filled; i++)
        if ((i < layout->offset || (i - layout->offset) % stride >= 3) && !may_be_gap(block, i))
            return false;
    size_t length = (has_tail ? block->filled : block->count) - layout->offset;
    layout->count = (length + stride - 1) / stride;
    return layout->count && layout->offset + (layout->count - 1) * stride + 3 <= block->count;
}

static bool has_gaps_from(const struct block *block, size_t index)
{
    while (index < block->count && may_be_gap(block, index))
        index += 4;
    return index >= block->count;
}

// Could every fourth row be a gap, but for one row too few or too many?
static bool has_slipped(const struct block *block)
{
    size_t index = 3;
    while (index < block->count && may_be_gap(block, index))
        index += 4;
    return block->count >= 9 &&
           (has_gaps_from(block, index - 1) || has_gaps_from(block, index + 1));
}

// Takes a layout only if no other stride fits. Another offset only moves an empty row from one end
// of each grid to the other, which changes no verdict.
static enum file_fault find_layout(const struct block *block, struct layout *found)
{
    bool is_blank_row = !(block->rows[block->count - 1].used & USED_DASH);
    bool has_tail = is_blank_row && block->count > block->filled + 6;
    *found = (struct layout){0};
    for (size_t stride = 3; stride <= (is_blank_row ? WIDEST_STRIDE : 4); stride++) {
        struct layout layout = {.stride = stride};
        while (layout.offset < 3 && layout.offset < block->filled &&
               !fits(block, &layout, has_tail))
            layout.offset++;
        if (layout.offset == 3 || layout.offset == block->filled)
            continue;
        if (found->count && (found->count > 1 || layout.count > 1))
            return FAULT_GAP;
        *found = found->count ? *found : layout;
    }
    if (found->stride == 3 && has_slipped(block))
        return FAULT_GAP;
    return found->count ? FAULT_NONE : block->count < 6 ? FAULT_ROWS : FAULT_UNEVEN;
}

static void add_grids(struct reading *reading, const struct text *text, const struct block *block,
                      const struct line *rows)
{
    struct slice rests[] = {rows[0].text, rows[1].text, rows[2].text};
    for (uint32_t grid = 0; grid < block->grids; grid++) {
        struct file_record record = {.kind = FILE_GRID, .row = rows->number, .label = block->label};
        uint8_t used = 0;
        for (uint32_t i = 0; i < TTT_ROW_LENGTH && record.kind == FILE_GRID; i++) {
            struct cells cells = {.run = {rows[i].board, TTT_ROW_LENGTH}, .used = rows[i].used};
            if (rows[i].grids > 1 || rows[i].kind == LINE_BAD_ROW)
                cells = line_take_row(&reading->signs, text, &rows[i], &rests[i]);
            board_put(&record.board, cells.run.board, i * TTT_ROW_LENGTH);
            used |= cells.used;
            if (cells_are(&cells, TTT_ROW_LENGTH) && rows[i].kind != LINE_BAD_ROW &&
                rows[i].grids == block->grids)
                continue;
            record.row = rows[i].number;
            record.text = slice_trim(rows[i].text, " \t");
            record_take_cells(&record, &cells, TTT_ROW_LENGTH);
            record.kind = FILE_FAULT;
            record.fault = rows[i].fault  ? rows[i].fault
                           : record.fault ? record.fault
                                          : FAULT_UNEVEN;
        }
        reading_add(reading, record, used);
    }
}

// About one error for each grid that was meant, so that later boards keep their places.
static void add_faults(struct reading *reading, const struct block *block, enum file_fault fault)
{
    size_t stride = block->count > 4 && may_be_gap(block, 3) ? 4 : 3;
    size_t count = block->count < block->filled + 6 ? block->count : block->filled;
    for (size_t i = 0; i == 0 || i + 2 <= count; i += stride) {
        const struct line *row = &block->rows[i];
        struct file_record record = {.kind = FILE_FAULT,
                                     .fault = fault,
                                     .row = row->number,
                                     .count = (uint32_t)block->count,
                                     .label = block->label,
                                     .text = slice_trim(row->text, " \t")};
        for (uint32_t grid = 0; grid < block->grids; grid++)
            reading_add(reading, record, 0);
    }
}

static struct line *block_end(const struct text *text, struct line *line,
                              const uint8_t inner_gaps[2])
{
    do
        line++;
    while (line < text->lines + text->count && line_is_row(line) &&
           line->gap <= inner_gaps[line_has_bars(line)]);
    return line;
}

struct line *grids_read(struct reading *reading, const struct text *text, struct line *first,
                        const uint8_t inner_gaps[2])
{
    struct line *end = block_end(text, first, inner_gaps);
    struct block block = {.rows = first, .count = (size_t)(end - first)};
    if (first > text->lines && first[-1].kind == LINE_CAPTION && block.count < 6)
        block.label = slice_trim(first[-1].text, " \t:");
    for (size_t i = 0; i < block.count; i++) {
        block.filled = may_be_gap(&block, i) ? block.filled : i + 1;
        block.grids = first[i].grids > block.grids ? first[i].grids : block.grids;
    }
    if (!block.filled && (block.count < 3 || (block.count > 5 && first->used != USED_DASH)))
        return end;
    block.filled += !block.filled;

    struct layout layout;
    enum file_fault fault = find_layout(&block, &layout);
    for (size_t i = 0; !fault && i < layout.count; i++)
        add_grids(reading, text, &block, first + layout.offset + i * layout.stride);
    if (!fault)
        return end;

    // A grid with a gap in it is one fault.
    struct line *next = block.count < 3 && end < text->lines + text->count && line_is_row(end)
                            ? block_end(text, end, inner_gaps)
                            : end;
    if (next > end && next - first <= 3) {
        fault = FAULT_UNEVEN;
        end = next;
    }
    add_faults(reading, &block, fault);
    return end;
}
