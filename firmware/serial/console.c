// The console. Whatever it adds to the output would make a pasted file overflow the input, so echo
// stops once input backs up, and explanations wait until the wire is quiet.
#include "firmware/serial/console.h"

#include "firmware/panel/panel.h"
#include "firmware/serial/console_story.h"
#include "firmware/serial/explain.h"
#include "firmware/serial/print.h"
#include "firmware/serial/session.h"

#define PROMPT_LENGTH ((uint8_t)(sizeof PROMPT - 1))

static struct console {
    bool on;
    bool pasting;  // input has backed up since the wire was last quiet
    bool prompted; // the cursor's line holds the prompt,
    uint8_t shown; // and this many bytes after it
    enum remark {
        REMARK_NONE,
        REMARK_WELCOME,
        REMARK_WHY,
        REMARK_NUMBER,
        REMARK_ANSWERS,
    } remark; // due when the wire is quiet
    // To save RAM, the last line is kept at the far end of the line's own buffer, until a very
    // long line needs the room.
    uint8_t last_length;

    // Only a person leaves 100 ms of quiet on both sides of a line.
    bool began_alone; // the line that is coming in had the first
    bool lone_enter;  // an empty line, ended by CR, awaits the second
    uint8_t digit;    // or a line with just this, from 1 to 9
} console;

void console_start(void)
{
    console = (struct console){0};
}

bool console_is_on(void)
{
    return console.on;
}

bool console_is_echoing(void)
{
    return console.on & !console.pasting;
}

bool console_has_time(void)
{
    return console_is_echoing() && !print_is_backed_up();
}

static void leave_line(void)
{
    if (console.prompted)
        print_char('\n');
    console.prompted = false;
    console.shown = 0;
}

void console_switch(bool on)
{
    leave_line();
    console.on = on;
    console.last_length = 0;
    console.remark = REMARK_WELCOME;
}

void console_play(void)
{
    if (!console.on)
        console_switch(true);
    console.remark = REMARK_NONE;
    session.playing = true;
}

// With spaces instead of an ANSI sequence, so that it works on any terminal.
void console_wipe_line(void)
{
    if (!console.prompted)
        return;
    print_char('\r');
    for (uint8_t left = PROMPT_LENGTH + console.shown; left; left--)
        print_char(' ');
    print_char('\r');
    console.prompted = false;
    console.shown = 0;
}

static char printable(char character)
{
    if (character == '\t')
        return ' ';
    return (char)(ttt_is_printable(character) ? character : '?');
}

// Brings the screen up to date with the first `length` bytes of `text`.
static void mirror(const char *text, uint8_t length)
{
    if (!console.prompted) {
        console.pasting |= print_is_backed_up();
        if (console.pasting)
            return;
        print(PROMPT);
        console.prompted = true;
    }
    for (; console.shown > length; console.shown--)
        print("\b \b");
    while (console.shown < length)
        print_char(printable(text[console.shown++]));
}

static bool can_be_a_tap(void)
{
    return console.on && console.began_alone && session.playing && panel_play()->mode != MODE_EDIT;
}

void console_take_input(struct reader *reader, bool alone)
{
    console.lone_enter =
        alone && uart_waiting() == 1 && uart_peek(0) == '\r' && reader_would_end_empty_line(reader);
    if (reader_is_between_lines(reader)) {
        console.began_alone = alone;
        if (can_be_a_tap())
            reader->grid.after_count = false; // or the reader would refuse a second number
    }
}

uint8_t console_take_quiet(struct reader *reader)
{
    if (console.lone_enter && !console.on)
        console_switch(true);

    uint8_t digit = console.digit;
    console.digit = 0;
    if (!digit || reader->line.damaged)
        return 0;
    reader->grid.after_count = false;
    console.remark = REMARK_NONE;
    return digit;
}

static void follow_line_end(const struct reader *reader)
{
    const struct request *request = &reader->request;
    if (request->length)
        mirror(reader->line.text, request->length);
    leave_line();

    if (request->kind == REQUEST_COUNT && request->text.length == 1 && can_be_a_tap())
        console.digit = (uint8_t)(request->text.start[0] - '0');
    console.began_alone = false;

    // `yes` and `valid` are ignored, as the device's own words, and `final` is an error.
    bool is_a_word = request->kind == REQUEST_IGNORED || request->kind == REQUEST_ERROR;
    if (FEATURE_QUIZ && is_a_word && panel_play()->asking)
        console.remark = REMARK_ANSWERS;
    else if (request_gets_verdict(request))
        console.remark = REMARK_WHY;
    else if (request_is_count(request))
        console.remark = REMARK_NUMBER;
    else if (request_gets_words(request) || request->kind == REQUEST_ROW)
        console.remark = REMARK_NONE;
}

void console_remember(struct reader *reader)
{
    uint8_t length = reader->request.length;
    if (!console.on || !length)
        return;
    console.last_length = length;
    for (char *to = reader->line.text + LINE_LIMIT; length;)
        *--to = reader->line.text[--length];
}

static void recall(struct line *line)
{
    if (line->damaged || !console.last_length)
        return;
    console_wipe_line();
    line_clear(line);
    for (uint8_t i = LINE_LIMIT - console.last_length; i < LINE_LIMIT; i++)
        line_append(line, line->text[i]);
}

__attribute__((noinline)) static void take_key(struct reader *reader, enum key key)
{
    struct line *line = &reader->line;
    if (key != KEY_NONE)
        console.digit = 0;
    if (key == KEY_LINE_END) {
        follow_line_end(reader);
        return;
    }
    if (key == KEY_RECALL)
        recall(line);
    if (line->length > LINE_LIMIT - console.last_length)
        console.last_length = 0;

    // This can't wait for the line's end: a port that echoes would echo the echo for ever.
    if (line_starts_with_prompt(line)) {
        console_switch(false);
        return;
    }
    if (console.pasting)
        return;
    // A byte beyond ASCII may yet turn out to be a space, or nothing.
    uint8_t length = line_stored(line);
    if (length != console.shown && !(length && (line->text[length - 1] & 0x80)))
        mirror(line->text, length);
}

void console_take_key(struct reader *reader, enum key key)
{
    if (console.on)
        take_key(reader, key);
}

void console_settle(const struct line *line)
{
    if (!console.on || console.digit)
        return;
    if (console.remark)
        console_wipe_line();

    print_set_optional(true);
    if (console.remark == REMARK_WELCOME)
        print("# Type a board, such as XXXOO...., or help.\n");
    if (console.remark == REMARK_WHY)
        explain_verdict();
    if (console.remark == REMARK_NUMBER)
        print("# A number only heads a file of grids. For button 5, type tap 5.\n");
    if (FEATURE_QUIZ && console.remark == REMARK_ANSWERS) {
        print("# ");
        story_list_answers();
    }
    print_set_optional(false);

    console.remark = REMARK_NONE;
    console.pasting = false;
    mirror(line->text, line_stored(line));
}
