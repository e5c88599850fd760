// Random boards in many forms: short files and long, sound and with one fault, in each encoding.
#include <stdio.h>
#include <stdlib.h>

#include "tests/formats/files/reading.h"

#define MOST_BOARDS (2 * WINDOW_ENTRIES)

// In `each`, ? stands for a cell and # for the board's number.
static const struct form {
    const char *head, *each, *tail;
    const char *cells[3]; // X, O and empty
    bool is_grid;
} forms[] = {
    {"", "?????????\n", "end\n", {"X", "O", "."}, false},
    {"board\n", "?????????\n", "", {"X", "O", "-"}, false},
    {"", "?????????\n---------\n", "", {"X", "O", "."}, false},
    {"Boards\n\n", "#. ?????????\n", "", {"X", "O", "."}, false},
    {"", "Game #: ??? ??? ???\n", "", {"x", "o", "_"}, false},
    {"", "Game #\n?????????\n", "", {"X", "O", "."}, false},
    {"id;board;note\r\n", "#;?????????;seen\r\n", "", {"X", "O", "."}, false},
    {"", "valid,?????????\n", "", {"X", "O", "."}, false},
    {"a,b,c,d,e,f,g,h,i,class\n", "?,?,?,?,?,?,?,?,?,true\n", "", {"x", "o", "b"}, false},
    {"", "#,?,?,?,?,?,?,?,?,?,0\n", "", {"x", "o", "b"}, false},
    {"", "#\t?\t?\t?\t?\t?\t?\t?\t?\t?\tseen\n", "", {"X", "O", ""}, false},
    {"| No | Board |\n|---|---|\n", "| # | `?????????` |\n", "", {"X", "O", "."}, false},
    {"[", "\"?????????\",", "]", {"X", "O", "."}, false},
    {"", "[\"???\",\"???\",\"???\"]\n", "", {"X", "O", " "}, false},
    {"", "{\"id\": #, \"board\": [?,?,?,?,?,?,?,?,?]}\n", "", {"\"X\"", "\"O\"", "null"}, false},
    {"[\n",
     "{\"id\": #, \"board\": [\n\"???\",\n\"???\",\n\"???\"\n]},\n",
     "]\n",
     {"X", "O", " "},
     true},
    {"", "???\n???\n???\n\n", "", {"X", "O", "."}, true},
    {"", "???\n???\n???\n\n", "", {"X", "O", "-"}, true},
    {"", "???\n???\n???\n", "", {"X", "0", "_"}, true},
    {"", "???\n???\n???\n---\n", "", {"X", "O", "."}, true},
    {"", "Case #:\n? ? ?\n? ? ?\n? ? ?\n", "", {"X", "O", "."}, true},
    {"", "?,?,?\n?,?,?\n?,?,?\n,,\n", "", {"X", "O", "."}, true},
    {"", "?;?;?\n?;?;?\n?;?;?\n;;\n", "", {"X", "O", ""}, true},
    {"",
     " ? | ? | ?\n---+---+---\n ? | ? | ?\n---+---+---\n ? | ? | ?\n\n",
     "",
     {"X", "O", " "},
     true},
    {"", "+---+\n|???|\n|???|\n|???|\n+---+\n", "", {"X", "O", " "}, true},
};

enum slip {
    SLIP_NONE,
    SLIP_STRAY,       // another character in a cell
    SLIP_MISSING,     // a cell
    SLIP_DOUBLED_ROW, // where something parts the grids
};

static char text[MOST_BOARDS * 80];
static size_t size;
static char expected[MOST_BOARDS][sizeof "XXX/OO./..."];

// Returns the mark. The first board shows every spelling, as nearly any real file does.
static char write_cell(const struct form *form, unsigned number, int cell, enum slip slip)
{
    int mark = number || cell > 2 ? rand() % 3 : cell;
    if (slip != SLIP_MISSING)
        size += (size_t)sprintf(text + size, "%s", slip == SLIP_STRAY ? "Z" : form->cells[mark]);
    return "XO."[mark];
}

static void write_board(const struct form *form, unsigned number, enum slip slip)
{
    int slipped = rand() % TTT_CELL_COUNT;
    int cell = 0;
    size_t row_start = size;
    char *answer = expected[number];
    for (const char *at = form->each; *at; at++) {
        if (*at == '#') {
            size += (size_t)sprintf(text + size, "%u", number);
        } else if (*at != '?') {
            text[size++] = *at;
        } else {
            enum slip here = cell == slipped ? slip : SLIP_NONE;
            if (form->is_grid && (cell == 3 || cell == 6))
                *answer++ = '/';
            *answer++ = write_cell(form, number, cell++, here);
            at += here == SLIP_MISSING && at[1] == ',';
        }
        if (*at == '\n' && slip == SLIP_DOUBLED_ROW && cell == 6) {
            memcpy(text + size, text + row_start, size - row_start);
            size += size - row_start;
            slip = SLIP_NONE;
        }
        row_start = *at == '\n' ? size : row_start;
    }
    *answer = '\0';
}

static void write_file(const struct form *form, unsigned count, unsigned faulty, enum slip slip)
{
    size = (size_t)sprintf(text, "%s", form->head);
    for (unsigned number = 0; number < count; number++)
        write_board(form, number, number == faulty ? slip : SLIP_NONE);
    size += (size_t)sprintf(text + size, "%s", form->tail);
}

// Each board has its own answer, but for the faulty one, which has an error.
static void check_answers(const char *answers, unsigned count, unsigned faulty)
{
    const char *answer = answers;
    for (unsigned number = 0; number < count; number++) {
        size_t length = strcspn(answer, " ");
        bool is_right =
            length == strlen(expected[number]) && !strncmp(answer, expected[number], length);
        if (number == faulty ? !memchr(answer, '@', length) : !is_right)
            fail_msg("board %u of\n%.600s\ngave %.200s", number, text, answers);
        answer += length + (answer[length] == ' ');
    }
    if (*answer)
        fail_msg("%.600s\ngave too many answers: %.200s", text, answers);
}

#define EACH_FORM(form)                                                                            \
    for (const struct form *(form) = forms; (form) < forms + COUNT_OF(forms); (form)++)

TEST(short_files_are_read_right)
{
    srand(1);
    EACH_FORM (form) {
        for (unsigned round = 0; round < 40; round++) {
            write_file(form, 1 + round % 8, 0, SLIP_NONE);
            check_answers(read_bytes(text, size).answers, 1 + round % 8, MOST_BOARDS);
        }
    }
}

TEST(files_longer_than_the_window_are_read_right)
{
    srand(2);
    EACH_FORM (form) {
        unsigned count = form->is_grid ? MOST_BOARDS / 3 : MOST_BOARDS;
        write_file(form, count, 0, SLIP_NONE);
        check_answers(read_bytes(text, size).answers, count, MOST_BOARDS);
    }
}

static bool can_show(const struct form *form, enum slip slip)
{
    bool is_spreadsheet = !*form->cells[2];
    if (slip == SLIP_MISSING) // beside a bar, or after a last comma, nothing is an empty cell
        return !is_spreadsheet && !strstr(form->each, "? | ?") && !strstr(form->each, "|?") &&
               !strstr(form->each, ",?\n");
    return slip == SLIP_STRAY ||
           (form->is_grid && !is_spreadsheet && strcmp(form->each, "???\n???\n???\n") != 0);
}

TEST(a_faulty_board_gets_an_error_and_the_others_keep_their_places)
{
    srand(3);
    EACH_FORM (form) {
        for (unsigned round = 0; round < 120; round++) {
            enum slip slip = SLIP_STRAY + round % 3;
            if (!can_show(form, slip))
                continue;
            write_file(form, 5, round % 5, slip);
            check_answers(read_bytes(text, size).answers, 5, round % 5);
        }
    }
}

static struct reading read_as_utf16(const uint16_t *units, size_t count, bool big, bool marked)
{
    static uint8_t bytes[4096] = {0};
    for (size_t i = 0; i <= count; i++) {
        uint16_t unit = i ? units[i - 1] : 0xFEFF;
        bytes[2 * i + big] = (uint8_t)unit;
        bytes[2 * i + !big] = (uint8_t)(unit >> 8);
    }
    return marked ? read_bytes(bytes, 2 * count + 2) : read_bytes(bytes + 2, 2 * count);
}

TEST(utf16_reads_as_utf8_does)
{
    static const uint16_t file[] = u"Boards 틱택토 😀\r\nXXXOO\u3000\u3000\u3000\u3000\r\n"
                                   u"│X│O│X│\r\n│O│X│O│\r\n│O│X│X│\r\nXO.......";
    for (int way = 0; way < 4; way++) {
        struct reading reading = read_as_utf16(file, COUNT_OF(file) - 1, way & 1, way & 2);
        assert_string_equal(reading.answers, "cell@2 XOX/OXO/OXX XO.......");
        assert_contains(reading.words, "\"\\xE3\\x80\\x80\" at position 6");
    }
}

TEST(utf16_may_be_appended_to_ascii)
{
    static const char file[] = "XXXOO....\r\nX\0O\0.\0.\0.\0.\0.\0.\0.\0\r\0\n\0XXXOO....\r\n";
    assert_string_equal(read_bytes(file, sizeof file - 1).answers, "XXXOO.... XO....... XXXOO....");
}

TEST(a_line_that_is_too_long_gets_one_error_unless_it_is_a_comment)
{
    sprintf(text, "%*s\n#%*s\nXO.......\n", 3 * LONGEST_LINE, "XXXOO....", 3 * LONGEST_LINE, "");
    assert_string_equal(read_text(text).answers, "too-long@1 XO.......");
}

TEST(rows_that_run_on_beyond_the_window_and_end_unevenly_are_reported)
{
    size = 0;
    for (unsigned row = 0; row < 3 * WINDOW_ENTRIES + 1; row++)
        size += (size_t)sprintf(text + size, "X..\n");
    struct reading reading = read_bytes(text, size);
    assert_contains(reading.words, "1: the rows run on from here to line 12289");
    assert_contains(reading.words, "12286: error grid");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_files_are_read_right),
        cmocka_unit_test(files_longer_than_the_window_are_read_right),
        cmocka_unit_test(a_faulty_board_gets_an_error_and_the_others_keep_their_places),
        cmocka_unit_test(utf16_reads_as_utf8_does),
        cmocka_unit_test(utf16_may_be_appended_to_ascii),
        cmocka_unit_test(a_line_that_is_too_long_gets_one_error_unless_it_is_a_comment),
        cmocka_unit_test(rows_that_run_on_beyond_the_window_and_end_unevenly_are_reported),
    };
    return cmocka_run_group_tests_name("forms", tests, NULL, NULL);
}
