// Runs commands, after reading their arguments as the command table says.
#include "firmware/serial/commands.h"

#include <stddef.h>

#include "firmware/out_of_line.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/forms.h"
#include "firmware/serial/session.h"

// What a command takes. Only A_BUTTON can't be left out.
enum takes {
    NOTHING,
    A_BOARD,
    A_GAME, // a board that is reachable
    A_CHOICE,
    A_MODE, // a choice, and after `quiz` a seed
    A_BUTTON,
};

#define COMMAND_ENTRY(name, takes, choices, ...) {run_##name, choices, takes},
static const TTT_FLASH struct {
    void (*run)(struct arguments arguments);
    ttt_text choices;
    enum takes takes;
} commands[] = {COMMANDS(COMMAND_ENTRY)};

static enum error read_board(struct request *request, struct arguments *arguments)
{
    enum error error = request_read_board(request);
    if (error)
        return error;
    arguments->given = request->cells.count;
    if (arguments->given)
        session_see(request->cells.board);
    if (commands[request->command].takes == A_GAME && !ttt_is_reachable(session_state()))
        return ERROR_UNREACHABLE;
    return ERROR_NONE;
}

// Returns whether the words are right.
static bool read_word_arguments(struct span rest, enum command command, struct arguments *arguments)
{
    enum takes takes = commands[command].takes;
    struct span word = words_take(&rest);
    arguments->given = word.length;

    if (takes == A_BUTTON) {
        arguments->number = words_number(word);
        if (arguments->number < 1 || arguments->number > TTT_CELL_COUNT)
            return false;
    } else if (word.length) {
        if (takes == NOTHING)
            return false;
        arguments->choice = words_find(word, commands[command].choices);
        if (arguments->choice == WORD_UNKNOWN)
            return false;
    }

    word = words_take(&rest);
    if (word.length && takes == A_MODE && arguments->choice == MODE_QUIZ) {
        arguments->number = words_number(word);
        return arguments->number && !words_take(&rest).length;
    }
    return !word.length;
}

OUT_OF_LINE enum error commands_run(struct request *request)
{
    enum takes takes = commands[request->command].takes;
    struct arguments arguments = {0};
    enum error error = ERROR_NONE;

    if (takes == A_BOARD || takes == A_GAME)
        error = read_board(request, &arguments);
    else if (!read_word_arguments(request->text, request->command, &arguments))
        error = ERROR_ARGUMENT;

    if (!error)
        commands[request->command].run(arguments);
    return error;
}

// "x, o or any"
static void put_choices(ttt_text list)
{
    ttt_write_text(fill_put, list);
    while (*(list = ttt_nth_text(list, 1))) {
        ttt_write_text(fill_put, *ttt_nth_text(list, 1) ? TTT_TEXT(", ") : TTT_TEXT(" or "));
        ttt_write_text(fill_put, list);
    }
}

void fill_argument(enum command command)
{
    if (commands[command].choices)
        put_choices(commands[command].choices);
    fill_nth(TTT_TEXT("nothing\0"
                      "nine cells, or else the board last seen\0"
                      "nine cells that can occur\0"
                      "\0"
                      "; quiz may have a seed from 1 to 65535\0"
                      "a button from 1 to 9\0"),
             commands[command].takes);
}
