// Saves random boards in many layouts, clean and with one slip. A clean file must be read whole.
// After a slip it may be refused, or get errors, but no verdict may be wrong or out of its place.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/formats/files/reading.h"

#define ROUNDS      150
#define MOST_BOARDS 12

enum shape {
    LINE,
    GRID,
    RUN_ON, // grids with no gap, in which one fault may spoil all
};

// In `each`, ? stands for a cell, # for the board's number and @ for a name. In `signs` a # is the
// cell's number.
static const struct layout {
    enum shape shape;
    const char *signs, *head, *each, *between, *tail, *cells;
} layouts[] = {
#define NINE(separator)                                                                            \
    "?" separator "?" separator "?" separator "?" separator "?" separator "?" separator            \
    "?" separator "?" separator "?"
#define ROWS(row, rule) row "\n" rule row "\n" rule row "\n"
    // clang-format off
    {LINE, "X O .", "", "?????????\n", "", "end\n", NULL},
    {LINE, "X O -", "board\n", "?????????\n", "", "", NULL},
    {LINE, "x 0 _", "", "?????????\r\n", "\r\n", "", NULL},
    {LINE, "X O .", "", "?????????\n---------\n", "", "", NULL},
    {LINE, "X O ~", "", "?????????\n", "", "", NULL},
    {LINE, "x o ~", "", "????????? true\n", "", "", NULL},
    {LINE, "X O ?", "", "?????????\n", "", "", NULL},
    {LINE, "X O *", "", "??? ??? ???\n", "", "", NULL},
    {LINE, "X O #", "", "?????????\n", "", "", NULL},
    {LINE, "❌ ⭕ ⬜", "", "@ ?????????\n", "", "", NULL},
    {LINE, "Х О .", "Игры\n\n", "?????????\r", "", "", NULL},
    {LINE, "X O .", "Boards\n\n", "#. ?????????\n", "", "", NULL},
    {LINE, "X O .", "", "- `?????????` (@)\n", "", "", NULL},
    {LINE, "x o _", "", "Game #: ??? ??? ???\n", "", "", NULL},
    {LINE, "X O .", "Class 7\n", "@: ?????????\n", "", "", NULL},
    {LINE, "X O .", "", "Game #\n?????????\n", "", "", NULL},
    {LINE, "X O .", "", "@\n?????????\n", "\n", "", NULL},
    {LINE, "X O .", "", "???" "/???" "/??? -> valid\n", "", "", NULL},
    {LINE, "X O .", "", "- name: @\n  board: ?????????\n", "", "", NULL},
    {LINE, "X O ~", "", "board = [\"???\",\"???\",\"???\"]\n", "", "", NULL},
    {LINE, "'X' 'O' None", "", "[[?, ?, ?], [?, ?, ?], [?, ?, ?]]\n", "", "", NULL},
    {LINE, "X O .", "id;board;note\r\n", "#;?????????;seen\r\n", "", ";;\r\nTotal;;\r\n", NULL},
    {LINE, "X O .", "", "valid,?????????\n", "", "", NULL},
    {LINE, "X O ~", "Name,Board\n", "@,?????????\n", "", "", NULL},
    {LINE, "X O .", "Time,Name,\"Board, as in\nXXXOO....\",Why\n", "9:0#,@,?????????,\"two\nlines\"\n", "", "", NULL},
    {GRID, "X O .", "Name,Board\n", "@,\"???\n???\n???\"\n", "", "", NULL},
    {LINE, "X O .", "name,before,board\n", "@,XX.OO....,?????????\n", "", "", NULL},
    {LINE, "X O .", "name,top,middle,bottom\n", "@,???,???,???\n", "", "", NULL},
    {LINE, "x o b", "a,b,c,d,e,f,g,h,i,class\n", NINE(",") ",true\n", "", "", NULL},
    {LINE, "x o b", "", NINE(",") ",positive\n", "", "", NULL},
    {LINE, "x o b", "", "#," NINE(",") ",1\n", "", "", NULL},
    {LINE, "x o b", "TL,TM,TR,ML,MM,MR,BL,BM,BR,turn\n", NINE(",") ",x\n", "", "", NULL},
    {LINE, "b'x' b'o' b'b'", "", NINE(",") ",b'positive'\n", "", "", NULL},
    {LINE, "X O ", "", "#\t" NINE("\t") "\tseen\n", "", "", NULL},
    {LINE, "X O ", "name;c1;c2;c3;c4;c5;c6;c7;c8;c9;notes\n", "@;" NINE(";") ";\n", "", ";;;;;;;;;;\n", NULL},
    {LINE, "x o .", "", "# " NINE(" ") " won\n", "", "", NULL},
    {LINE, "1 -1 0", "s0,s1,s2,s3,s4,s5,s6,s7,s8,best\n", NINE(",") ",1\n", "", "", "1,-1,0"},
    {LINE, "1 2 0", "state,move\n", "\"[" NINE(", ") "]\",3\n", "", "", "1,2,0"},
    {LINE, "X O 0", "", "?????????\n", "", "", "X,O,0"},
    {LINE, "X O .", "| No | Board |\n|---|---|\n", "| # | `?????????` |\n", "", "", NULL},
    {LINE, "X O ~", "| Name | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|-|-|-|-|-|-|-|-|-|-|\n", "| @ | " NINE(" | ") " |\n", "", "", NULL},
    {LINE, "X O .", "[", "\"?????????\"", ",", "]", NULL},
    {LINE, "X O .", "{", "\"@ #\": \"?????????\"", ",", "}", NULL},
    {LINE, "X O .", "[", "[\"@\", \"?????????\"]", ",", "]", NULL},
    {GRID, "X O ~", "", "[\"???\",\"???\",\"???\"]\n", "", "", NULL},
    {LINE, "\"X\" \"O\" null", "", "{\"id\": #, \"board\": [" NINE(",") "]}\n", "", "", NULL},
    {GRID, "\"X\" \"O\" \"\"", "{\"games\": [", "{\"who\": \"@\", \"state\": [[?,?,?],[?,?,?],[?,?,?]]}", ",\n", "]}", NULL},
    {GRID, "1 2 0", "[", "[[?,?,?],[?,?,?],[?,?,?]]", ",", "]", "1,2,0"},
    {GRID, "X O .", "", ROWS("???", ""), "\n", "", NULL},
    {GRID, "X O -", "", ROWS("???", ""), "\n", "", NULL},
    {GRID, "X O ~", "", ROWS("???", ""), "\n", "", NULL},
    {GRID, "X O .", "", ROWS("???", "\n"), "\n\n\n", "", NULL},
    {RUN_ON, "X 0 _", "", ROWS("???", ""), "", "", NULL},
    {GRID, "X O .", "", ROWS("???", "") "---\n", "", "", NULL},
    {GRID, "X O .", "", "Case #:\n" ROWS("? ? ?", ""), "", "", NULL},
    {GRID, "X O ~", "", "After the move:\n" ROWS("? ? ? ", ""), "\n", "", NULL},
    {GRID, "X O .", "", "  1 2 3\nA ? ? ?\nB ? ? ?\nC ? ? ?\n", "\n", "", NULL},
    {GRID, "X O .", "", ROWS("?,?,?", ""), ",,\n", "", NULL},
    {RUN_ON, "X O ", "", ROWS("?;?;?", ""), ";;\n", "", NULL},
    {GRID, "X O ~", "", ROWS(" ? | ? | ?", "---+---+---\n"), "\n", "", NULL},
    {GRID, "X O ~", "", ROWS(" ? | ? | ? ", "---|---|---\n"), "\n", "", NULL},
    {GRID, "X O #", "", ROWS("? | ? | ?", "---------\n"), "\n", "", NULL},
    {GRID, "X O ~", "", ROWS("   |   |\n ? | ? | ?\n   |   |", "-----------\n"), "\n", "", NULL},
    {GRID, "X O ~", "", "+---+\n" ROWS("|???|", "") "+---+\n", "", "", NULL},
    {GRID, "X O ~", "", "---------\n" ROWS("| ? ? ? |", "") "---------\n", "", "", NULL},
    {GRID, "X O ~", "", "┌───┬───┬───┐\n" ROWS("│ ? │ ? │ ? │", "├───┼───┼───┤\n") "└───┴───┴───┘\n", "", "", NULL},
    // clang-format on
};

enum slip {
    SLIP_NONE,
    SLIP_STRAY, // another character in a cell
    SLIP_LOST_CELL,
    SLIP_DOUBLED_CELL,
    SLIP_LOST_ROW,
    SLIP_DOUBLED_ROW,
    SLIP_COUNT,
};

static char text[MOST_BOARDS * 400];
static size_t size;

// The signs are parted by spaces, so ~ stands for a space.
static void write_cell(const struct layout *layout, ttt_board board, int cell)
{
    const char *sign = layout->signs;
    for (const char *mark = "XO."; *mark != ttt_mark(board, TTT_CELL(cell)); mark++)
        sign = strchr(sign, ' ') + 1;
    for (; *sign && *sign != ' '; sign++)
        text[size++] = (char)(*sign == '#' ? '0' + cell : *sign == '~' ? ' ' : *sign);
}

static void write_slip(const struct layout *layout, ttt_board board, int cell, enum slip slip,
                       const char **at)
{
    size_t separator = (*at)[1] && strchr(",;\t", (*at)[1]) && (*at)[2] == '?';
    if (slip == SLIP_STRAY)
        size += (size_t)sprintf(
            text + size,
            layout->signs[0] == '"' || (*layout->head == '[' && layout->cells) ? "\"Z\"" : "Z");
    if (slip == SLIP_LOST_CELL)
        *at += separator;
    if (slip == SLIP_DOUBLED_CELL) {
        write_cell(layout, board, cell);
        size += (size_t)sprintf(text + size, "%.*s", (int)separator, *at + 1);
    }
    if (slip != SLIP_STRAY && slip != SLIP_LOST_CELL)
        write_cell(layout, board, cell);
}

static void write_board(const struct layout *layout, ttt_board board, unsigned number,
                        enum slip slip)
{
    static const char *const names[] = {"Ann", "Bob",  "Zoë Li", "Otto",
                                        "Max", "Best", "Forget", "Xu"};
    int slipped = 1 + rand() % TTT_CELL_COUNT;
    int cell = 0;
    size_t row_start = size;
    for (const char *at = layout->each; *at; at++) {
        if (*at == '#')
            size += (size_t)sprintf(text + size, "%u", number + 1);
        else if (*at == '@')
            size += (size_t)sprintf(text + size, "%s", names[number % COUNT_OF(names)]);
        else if (*at != '?')
            text[size++] = *at;
        else
            cell++, write_slip(layout, board, cell, cell == slipped ? slip : SLIP_NONE, &at);
        if (*at == '\n' && cell == 6 && slip >= SLIP_LOST_ROW) {
            memcpy(text + size, text + row_start, size - row_start);
            size = slip == SLIP_LOST_ROW ? row_start : 2 * size - row_start;
            slip = SLIP_NONE;
        }
        row_start = *at == '\n' ? size : row_start;
    }
}

// The first two show every sign, as nearly any real file does.
static ttt_board random_board(unsigned number)
{
    ttt_board board = {0};
    int marks = 1 + rand() % 9;
    TTT_EACH_CELL (cell)
        board = ttt_shift_in(board, (char)(rand() % 9 < marks ? "XO"[rand() % 2] : '.'));
    if (number < 2)
        board = (ttt_board){(board.x & 0070) | (number ? 0400 : 0003),
                            (board.o & 0070) | (number ? 0202 : 0100)};
    return board;
}

// With blanks for empty cells, a row of them can't be told from a gap.
static bool can_be_read(const struct layout *layout, ttt_board board)
{
    return layout->shape != RUN_ON || strcmp(layout->signs, "X O ") != 0 || board.x || board.o;
}

static bool is_board(const struct file_record *record, const struct layout *layout, ttt_board board)
{
    return record->kind == (layout->shape == LINE ? FILE_BOARD : FILE_GRID) &&
           !ttt_differences(record->board, board);
}

// Returns false if the reader has misread the file.
static bool try_file(const struct layout *layout, enum slip slip, size_t *unread)
{
    ttt_board boards[MOST_BOARDS];
    unsigned count = 3 + (unsigned)rand() % (MOST_BOARDS - 2);
    unsigned faulty = slip ? (unsigned)rand() % count : MOST_BOARDS;
    size = (size_t)sprintf(text, "%s", layout->head);
    for (unsigned i = 0; i < count; i++) {
        do
            boards[i] = random_board(i);
        while (!can_be_read(layout, boards[i]));
        write_board(layout, boards[i], i, i == faulty ? slip : SLIP_NONE);
        size += (size_t)sprintf(text + size, "%s", i + 1 < count ? layout->between : layout->tail);
    }

    const struct file *file = read_file(text, (struct file_options){.cells = layout->cells});
    size_t verdicts = 0;
    bool is_right = true;
    for (size_t i = 0; i < file->record_count; i++) {
        const struct file_record *record = &file->records[i];
        verdicts += record->kind != FILE_FAULT;
        is_right &=
            record->kind == FILE_FAULT || (i < count && is_board(record, layout, boards[i]));
    }
    *unread += verdicts + (slip != SLIP_NONE) < count;
    is_right &= !verdicts || file->record_count == count;
    if (!is_right || (!slip && verdicts < count && layout->shape != RUN_ON))
        print_error("%s\n  gave %s\n  not  board %u with slip %d\n\n", text, answers_of(file),
                    faulty + 1, slip);
    return is_right && (slip || verdicts == count || layout->shape == RUN_ON);
}

// Where nothing is an empty cell, a lost mark leaves another board, and no reader can know.
static bool can_show(const struct layout *layout, enum slip slip)
{
    bool has_blanks = !strcmp(layout->signs, "X O ") || strpbrk(layout->signs, "~N");
    bool has_fields =
        strpbrk(layout->each, "|;\t") || strstr(layout->each, "│") || strstr(layout->each, "?, ?");
    if (slip >= SLIP_LOST_ROW)
        return layout->shape != LINE && strstr(layout->each, "\n") != strrchr(layout->each, '\n') &&
               !(has_blanks && has_fields &&
                 (layout->shape == RUN_ON || strstr(layout->each, "   |   |")));
    return slip != SLIP_LOST_CELL || !has_blanks ||
           !(has_fields || strstr(layout->each, "? ?") || strstr(layout->each, " true"));
}

static void try_layouts(bool with_slip)
{
    size_t failures = 0;
    size_t unread = 0;
    size_t files = 0;
    srand(1);
    for (const struct layout *layout = layouts; layout < layouts + COUNT_OF(layouts); layout++) {
        bool is_right = true;
        for (int round = 0; round < ROUNDS && is_right; round++) {
            enum slip slip = with_slip ? 1 + round % (SLIP_COUNT - 1) : SLIP_NONE;
            files += can_show(layout, slip);
            is_right = !can_show(layout, slip) || try_file(layout, slip, &unread);
        }
        failures += !is_right;
    }
    print_message("%zu files in %zu layouts; in %zu a sound board got no verdict\n", files,
                  COUNT_OF(layouts), unread);
    assert_int_equal(failures, 0);
    assert_in_range(unread, 0, files / 20); // refusing everything would be no reader
}

TEST(clean_files_are_read_whole)
{
    try_layouts(false);
}

TEST(one_slip_changes_and_shifts_no_verdict)
{
    try_layouts(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clean_files_are_read_whole),
        cmocka_unit_test(one_slip_changes_and_shifts_no_verdict),
    };
    return cmocka_run_group_tests_name("layouts", tests, NULL, NULL);
}
