// Prints errors from their table, with the part of the input that they are about.
#include "firmware/serial/errors.h"

#include "firmware/serial/choices.h"
#include "firmware/serial/print.h"
#include "firmware/serial/session.h"

#define LONGEST_QUOTE 16

// Two texts for each error, in one list.
#define ERROR_TEXTS(name, code, sentence) code "\0" sentence "\0"
static const TTT_FLASH char texts[] = ERRORS(ERROR_TEXTS);

// Words that people try, in threes that share a cure.
#define WISHES                                                                                     \
    "clear\0new\0reset\0"                                                                          \
    "undo\0back\0redo\0"                                                                           \
    "quit\0exit\0bye\0"
#define CURES                                                                                      \
    "hold 5 clears the board\0"                                                                    \
    "panel B sets the board to B\0" IF_FEATURE(                                                    \
        CONSOLE, "console off ends the console, and ") "the terminal has its own key to quit"

static char hex_digit(uint8_t digit)
{
    return (char)(digit < 10 ? '0' + digit : 'A' - 10 + digit);
}

// Anything but printable ASCII goes out as \xHH, so input can't steer the reader's terminal.
static void print_quote(struct span text)
{
    print("\"");
    for (uint8_t i = 0; i < text.length && i < LONGEST_QUOTE; i++) {
        uint8_t byte = (uint8_t)text.start[i];
        if (ttt_is_printable((char)byte))
            print_char((char)byte);
        else
            print("\\x%s%s", hex_digit(byte >> 4), hex_digit(byte & 0x0F));
    }
    print("%s\" ", NTH("\0...", text.length > LONGEST_QUOTE));
}

// With all of its bytes, if it is UTF-8.
static struct span first_character(struct span text)
{
    uint8_t length = 1;
    while (length < text.length && ttt_continues_utf8(text.start[length]))
        length++;
    return (struct span){text.start, length};
}

// Starts a sentence with what this request had wrong. The table has the rest.
__attribute__((noinline)) static void print_cause(enum error error, const struct request *request)
{
    if (error == ERROR_COMMAND) {
        print_quote(request->text);
    } else if (error == ERROR_ARGUMENT) {
        print("%s takes ", NTH_OF(command_names, request->command));
        choices_describe(request->command);
    } else if (error == ERROR_CELL) {
        print_quote(first_character(request->text));
        print("at position %s", request->position);
    } else if (error == ERROR_LENGTH) {
        // Nearer to three than to nine, it may have been meant as a row.
        uint8_t cells = request->cells.count;
        print("%s cell%s, expected ", cells, NTH("s\0", cells == 1));
        if (cells < 6 && request->kind != REQUEST_COMMAND)
            print("3 or ");
        print_char('9');
    } else if (error == ERROR_GRID_CUT_SHORT) {
        print("only %s", request->rows_cut_short);
    } else if (error == ERROR_TOO_LONG) {
        print("the line is over %s", (uint8_t)LINE_LIMIT);
    } else if (FEATURE_LEARNER && error == ERROR_NO_BOX) {
        ttt_state state = ttt_judge(session.board);
        print("%s", NTH("the game is over\0one cell is left\0it is O's turn",
                        ttt_is_final(state)      ? 0
                        : state == TTT_X_TO_MOVE ? 1
                                                 : 2));
    }
}

static void print_sentence(enum error error, const struct request *request, ttt_text rest)
{
    if ((error == ERROR_COMMAND || error == ERROR_CELL) && request->kind == REQUEST_ERROR) {
        struct span line = request->line;
        struct span word = words_take(&line);
        uint8_t wish = words_find(word, TTT_TEXT(WISHES));
        if (wish != WORD_UNKNOWN) {
            print_quote(word);
            print("is no command; %s", NTH(CURES, wish / 3));
            return;
        }
    }
    print_cause(error, request);
    print("%s", rest);
}

void errors_reply(enum error error, const struct request *request)
{
    ttt_text code = ttt_nth_text(texts, (uint8_t)(2 * (error - 1)));
    print("error %s", code);
    if (!print_is_backed_up()) {
        print(" ");
        print_sentence(error, request, ttt_nth_text(code, 1));
    }
    print_line_end();
}

bool errors_require(bool is_present, ttt_text names, uint8_t index)
{
#define ABSENT "error absent %s is left out of this firmware; flash one that has it\n"
    if (!is_present)
        print(ABSENT, NTH_OF(names, index)); // never run: on the host, which has every feature
    return is_present;
}
