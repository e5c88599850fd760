// Checks a command against its row of the table, and calls its handler.
#include "firmware/serial/commands.h"

#include "core/learner.h"
#include "firmware/serial/choices.h"
#include "firmware/serial/handlers.h"

#define HANDLER(name, feature, ...) FEATURE_##feature ? run_##name : 0,
static void (*const TTT_FLASH handlers[])(struct arguments arguments) = {COMMANDS(HANDLER)};

// Not inlined, so that its room on the stack is free again before the handler runs.
__attribute__((noinline)) static enum error check_board(enum takes takes)
{
    // The learner's X always starts.
    ttt_box box;
    if (FEATURE_LEARNER && takes == A_BOX && !ttt_find_box(&box, session.board))
        return ttt_is_reachable(ttt_judge(session.board)) ? ERROR_NO_BOX : ERROR_UNREACHABLE;
    return takes == A_GAME && !ttt_is_reachable(session_state()) ? ERROR_UNREACHABLE : ERROR_NONE;
}

static enum error run(struct request *request)
{
    enum command command = request->command;
    struct arguments arguments = {0};
    enum error error = arguments_read(&arguments, request, choices_of(command));
    if (error)
        return error;

    enum takes takes = command_takes(command);
    if (takes_board(takes) && arguments.given)
        session_see(request->cells.board);
    else
        session_recall_board();

    error = check_board(takes);
    if (!error)
        handlers[command](arguments);
    return error;
}

__attribute__((noinline)) enum error commands_run(struct request *request)
{
    enum command command = request->command;
    bool is_present = errors_require(command_is_present(command), command_names, command);
    return is_present ? run(request) : ERROR_NONE;
}
