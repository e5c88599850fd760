// Checks the form of a command's arguments. Whether a board suits the command is left to the
// caller.
#include "firmware/reader/arguments.h"

#define MOST_GAMES 10000

static bool read_number(struct arguments *arguments, struct span *rest, uint16_t least,
                        uint16_t most)
{
    return words_read_number(words_take(rest), &arguments->number) && arguments->number >= least &&
           arguments->number <= most;
}

// Returns whether the words that the command takes are right. Others may follow them.
static bool read_words(struct arguments *arguments, struct span *rest, enum takes takes,
                       ttt_text choices)
{
    if (takes == A_BUTTON)
        return read_number(arguments, rest, 1, TTT_CELL_COUNT);
    if (FEATURE_LEARNER && takes == AN_OPPONENT && !read_number(arguments, rest, 1, MOST_GAMES))
        return false;
    if (takes == NOTHING || !arguments->given)
        return true;
    if (FEATURE_TREE && takes == MARKS)
        return read_number(arguments, rest, 0, TTT_CELL_COUNT);

    struct span word = words_take(rest);
    if (choices && (arguments->choice = words_find(word, choices)) == WORD_UNKNOWN)
        return false;
    bool has_seed =
        takes == A_MODE && words_are_left(*rest) && words_find(word, TTT_TEXT("quiz\0")) == 0;
    return !has_seed || read_number(arguments, rest, 1, UINT16_MAX);
}

// Not inlined, so that its room on the stack is free again before a handler runs.
__attribute__((noinline)) enum error arguments_read(struct arguments *arguments,
                                                    struct request *request, ttt_text choices)
{
    enum takes takes = command_takes(request->command);
    if (takes_board(takes)) {
        enum error error = request_read_board(request);
        arguments->given = request->cells.count;
        return error;
    }
    struct span *rest = &request->text;
    arguments->given = words_are_left(*rest);
    bool right = read_words(arguments, rest, takes, choices) && !words_are_left(*rest);
    return right ? ERROR_NONE : ERROR_ARGUMENT;
}
