// Prints errors from their table, with the part of the input that they are about.
#include "firmware/serial/errors.h"

#include "firmware/serial/commands.h"
#include "firmware/serial/forms.h"

#define LONGEST_QUOTE 16

// Two texts for each error, in one list.
#define ERROR_TEXTS(name, code, sentence) code "\0" sentence "\0"
static const TTT_FLASH char texts[] = ERRORS(ERROR_TEXTS);

static void put_hex_digit(uint8_t digit)
{
    fill_put((char)(digit < 10 ? '0' + digit : 'A' - 10 + digit));
}

// Anything but printable ASCII goes out as \xHH, so input can't steer the reader's terminal.
static void fill_quote(struct span text)
{
    fill_put('"');
    for (uint8_t i = 0; i < text.length && i < LONGEST_QUOTE; i++) {
        uint8_t byte = (uint8_t)text.start[i];
        if (ttt_is_printable((char)byte)) {
            fill_put((char)byte);
        } else {
            ttt_write_text(fill_put, TTT_TEXT("\\x"));
            put_hex_digit(byte >> 4);
            put_hex_digit(byte & 0x0F);
        }
    }
    fill_text(text.length > LONGEST_QUOTE ? TTT_TEXT("...\"") : TTT_TEXT("\""));
}

// With all of its bytes, if it is UTF-8.
static struct span first_character(struct span text)
{
    uint8_t length = 1;
    while (length < text.length && ttt_continues_utf8(text.start[length]))
        length++;
    return (struct span){text.start, length};
}

static void fill_blanks(enum error error, const struct request *request)
{
    uint8_t cells = request->cells.count;
    switch (error) {
    case ERROR_COMMAND:
        fill_quote(request->text);
        break;
    case ERROR_ARGUMENT:
        fill_nth(command_names, request->command);
        fill_argument(request->command);
        break;
    case ERROR_CELL:
        fill_quote(first_character(request->text));
        fill_number(request->position);
        break;
    case ERROR_LENGTH:
        fill_number(cells);
        fill_text(cells == 1 ? TTT_TEXT("cell") : TTT_TEXT("cells"));
        // Nearer to three than to nine, it may have been meant as a row.
        fill_text(cells < 6 && request->kind != REQUEST_COMMAND ? TTT_TEXT("3 or 9")
                                                                : TTT_TEXT("9"));
        break;
    case ERROR_GRID_CUT_SHORT:
        fill_number(request->rows_cut_short);
        break;
    case ERROR_TOO_LONG:
        fill_number(LINE_LIMIT);
        break;
    default:
        break;
    }
}

void errors_reply(enum error error, const struct request *request)
{
    ttt_text code = ttt_nth_text(texts, (uint8_t)(2 * (error - 1)));
    say(TTT_TEXT("error %"));
    fill_text(code);
    if (!output_is_backed_up()) {
        output_put(' ');
        say(ttt_nth_text(code, 1));
        fill_blanks(error, request);
    }
    output_put('\n');
}
