// Reads a line as cells first, since that is the hurried case. Only if that fails is it read as
// words, which may turn the error into a command, a count or a comment.
#include "firmware/reader/request.h"

static const TTT_FLASH struct {
    enum request_kind kind;
    enum error error;
} meanings[] = {
    [TTT_SHAPE_BOARD] = {REQUEST_BOARD, ERROR_NONE},
    [TTT_SHAPE_ROW] = {REQUEST_ROW, ERROR_LENGTH}, // an error only as a command's board
    [TTT_SHAPE_BLANK] = {REQUEST_BLANK, ERROR_NONE},
    [TTT_SHAPE_THREE_SPACES] = {REQUEST_THREE_SPACES, ERROR_NONE},
    [TTT_SHAPE_EMPTY_FIELDS] = {REQUEST_ERROR, ERROR_EMPTY_FIELDS},
    [TTT_SHAPE_SPACED_MARKS] = {REQUEST_ERROR, ERROR_SPACED_MARKS},
    [TTT_SHAPE_WRONG_LENGTH] = {REQUEST_ERROR, ERROR_LENGTH},
    [TTT_SHAPE_STRAY] = {REQUEST_ERROR, ERROR_CELL},
    [TTT_SHAPE_WORDS] = {REQUEST_ERROR, ERROR_COMMAND},
};

// Narrows `text` to start at the first character that is no cell.
static void point_at_stray(struct request *request, const ttt_notation *notation)
{
    request->position = notation->first_stray + 1;
    request->text.start += notation->first_stray;
    request->text.length -= notation->first_stray;
}

// Whatever the device itself prints must be ignored, or a port that echoes would start a loop.
static bool is_ignored(const struct line *line, struct span word)
{
    if (!word.length)
        return false;
    char initial = word.start[0];
    return initial == '#' || initial == '!' || line_starts_with_prompt(line) ||
           (initial >= 'a' &&
            words_find(word, TTT_TEXT("valid\0invalid\0yes\0no\0ok\0error\0")) != WORD_UNKNOWN);
}

// A line that is neither cells nor blank.
__attribute__((noinline)) static void read_words(struct request *request, const struct line *line)
{
    struct span whole = {line->text, line_stored(line)};
    struct span rest = whole;
    struct span word = words_take(&rest);
    request->line = whole;
    request->text = rest;
    bool alone = !words_are_left(rest);

    if (is_ignored(line, word)) {
        request->kind = REQUEST_IGNORED;
    } else if (line->length > LINE_LIMIT) {
        request_refuse(request, ERROR_TOO_LONG);
    } else if (alone && words_is_number(word)) {
        request->kind = word.start[0] == '0' ? REQUEST_ZERO_COUNT : REQUEST_COUNT;
        request->text = word;
    } else if (alone && words_find(word, TTT_TEXT("end\0")) == 0) {
        request->kind = REQUEST_END;
    } else {
        bool asks_for_help = word.length == 1 && word.start[0] == '?';
        uint8_t command = asks_for_help ? COMMAND_help : words_find(word, command_names);
        if (command != WORD_UNKNOWN) {
            request->kind = REQUEST_COMMAND;
            request->command = command;
            return;
        }
        request->text = whole;
        if (request->error == ERROR_CELL)
            point_at_stray(request, &line->notation);
    }
}

static enum dashes dashes_in(const struct line *line)
{
    uint8_t run = 0;
    enum dashes dashes = DASHES_NONE;
    for (uint8_t i = 0; i < line_stored(line); i++) {
        run = line->text[i] == '-' ? run + 1 : 0;
        if (run)
            dashes = run == TTT_ROW_LENGTH ? DASHES_DIVIDER : DASHES_SOME;
    }
    bool bare = line->length - line->notation.spaces == TTT_ROW_LENGTH;
    return dashes == DASHES_DIVIDER && !bare ? DASHES_SOME : dashes;
}

void request_read(struct request *request, struct line *line)
{
    request->length = line_stored(line);
    if (line->damaged) {
        request_refuse(request, ERROR_DAMAGED);
        return;
    }
    ttt_shape shape = line_shape(line, &request->cells);
    request->kind = meanings[shape].kind;
    request->error = meanings[shape].error;
    if (request->kind == REQUEST_ROW)
        request->dashes = dashes_in(line);
    if (request->kind == REQUEST_ERROR || line->length > LINE_LIMIT)
        read_words(request, line);
}

enum error request_read_board(struct request *request)
{
    // The tab or comma after the command's name is not the end of an empty field.
    struct span *text = &request->text;
    if (text->length && *text->start != '"' && *text->start != '\'') {
        text->start++;
        text->length--;
    }

    ttt_notation notation = {0};
    for (uint8_t i = 0; i < text->length; i++)
        ttt_notation_add(&notation, text->start[i]);
    ttt_shape shape = ttt_notation_shape(&notation, &request->cells);
    if (notation.strays) {
        point_at_stray(request, &notation);
        return ERROR_CELL;
    }
    // A board can't be a row here, so three marks among spaces are simply too few cells.
    return shape == TTT_SHAPE_SPACED_MARKS ? ERROR_LENGTH : meanings[shape].error;
}
