// Prints errors from their table, with the part of the input that they are about.
#include "firmware/serial/errors.h"

#include "firmware/serial/commands.h"
#include "firmware/serial/output.h"

#define LONGEST_QUOTE 16

// Two texts for each error, in one list.
#define ERROR_TEXTS(name, code, sentence) code "\0" sentence "\0"
static const TTT_FLASH char texts[] = ERRORS(ERROR_TEXTS);

static void put_hex_digit(uint8_t digit)
{
    output_put((char)(digit < 10 ? '0' + digit : 'A' - 10 + digit));
}

// Anything but printable ASCII goes out as \xHH, so input can't steer the reader's terminal.
static void quote(struct span text)
{
    output_put('"');
    for (uint8_t i = 0; i < text.length && i < LONGEST_QUOTE; i++) {
        uint8_t byte = (uint8_t)text.start[i];
        if (byte >= ' ' && byte <= '~') {
            output_put((char)byte);
        } else {
            output(TTT_TEXT("\\x"));
            put_hex_digit(byte >> 4);
            put_hex_digit(byte & 0x0F);
        }
    }
    output(text.length > LONGEST_QUOTE ? TTT_TEXT("...\"") : TTT_TEXT("\""));
}

// With all of its bytes, if it is UTF-8.
static struct span first_character(struct span text)
{
    uint8_t length = 1;
    while (length < text.length && (text.start[length] & 0xC0) == 0x80)
        length++;
    return (struct span){text.start, length};
}

static void write_sentence(ttt_text sentence, enum error error, const struct request *request)
{
    unsigned number = LINE_LIMIT;
    if (error == ERROR_COMMAND)
        quote(request->text);
    if (error == ERROR_ARGUMENT)
        commands_describe_argument(output_put, request->command);
    if (error == ERROR_CELL) {
        quote(first_character(request->text));
        number = request->position;
    }
    if (error == ERROR_LENGTH)
        number = request->cells.count;
    if (error == ERROR_GRID_CUT_SHORT)
        number = request->rows_cut_short;
    output(sentence, number, number == 1 ? TTT_TEXT("") : TTT_TEXT("s"));
}

void errors_reply(enum error error, const struct request *request)
{
    ttt_text code = ttt_nth_text(texts, (uint8_t)(2 * (error - 1)));
    output(TTT_TEXT("error %s"), code);
    if (!output_is_backed_up()) {
        output_put(' ');
        write_sentence(ttt_nth_text(code, 1), error, request);
    }
    output_put('\n');
}
