// Tells what happens on the panel.
#include "firmware/serial/reports.h"

#include "core/why.h"
#include "firmware/out_of_line.h"
#include "firmware/panel/panel.h"
#include "firmware/serial/board_commands.h"
#include "firmware/serial/console.h"
#include "firmware/serial/forms.h"
#include "firmware/serial/session.h"

// The panel at one moment. It goes on working while a report is printed, so reports use a copy.
struct view {
    ttt_board board;
    uint16_t asked, score;
    enum mode mode;
    bool hidden; // an open quiz question
    bool chips_turn;
};

static struct view reported;

static void look(struct view *view)
{
    const struct play *play = panel_play();
    view->board = play->board;
    view->asked = play->quiz.asked;
    view->score = play->quiz.score;
    view->mode = play->mode;
    view->hidden = play->quiz.open;
    view->chips_turn = modes_is_chips_turn(play);
}

static void see_panels_board(void)
{
    if (reported.hidden)
        return;
    session.board = reported.board;
    session.board_is_panels = true;
}

void reports_start(void)
{
    look(&reported);
    see_panels_board();
}

static void write_view(ttt_text opening, const struct view *view)
{
    say(opening);
    say(TTT_TEXT(" board=% state=% mode=%"));
    fill_board(view->board);
    fill_text(view->hidden ? TTT_TEXT("hidden") : ttt_state_name(ttt_judge(view->board)));
    fill_nth(mode_names, view->mode);
    if (view->mode == MODE_QUIZ) {
        say(TTT_TEXT(" asked=% score=%"));
        fill_number(view->asked);
        fill_number(view->score);
    }
    output_put('\n');
}

void reports_write_panel(ttt_text opening)
{
    struct view view;
    look(&view);
    write_view(opening, &view);
}

static void note_mode(void)
{
    note(TTT_TEXT("Mode %: %\n"));
    fill_nth(mode_names, reported.mode);
#define MODE_DESCRIPTION(constant, name, description) description "\0"
    fill_nth(TTT_TEXT(MODES(MODE_DESCRIPTION)), reported.mode);
}

static void note_question(void)
{
    note(TTT_TEXT("Question %: %\nTap 1 for impossible, 2 for in play or 3 for final.\n"));
    fill_number(reported.asked);
    fill_board(reported.board);
}

static void note_board(void)
{
    enum lamp lamp = lamp_for(reported.board);
    bool in_game = reported.mode != MODE_EDIT && reported.mode != MODE_QUIZ;

    note(TTT_TEXT("Panel: % is %. "));
    fill_board(reported.board);
    fill_nth(TTT_TEXT(LAMP_NAMES), lamp);
    if (in_game && lamp == LAMP_IN_PLAY) {
        note(reported.chips_turn ? TTT_TEXT("The chip plays %.\n") : TTT_TEXT("Tap for %.\n"));
        fill_text(ttt_judge(reported.board) == TTT_X_TO_MOVE ? TTT_TEXT("X") : TTT_TEXT("O"));
        return;
    }
    ttt_explain(notes_put, reported.board, TTT_FIRST_X);
    note(reported.mode == MODE_EDIT ? TTT_TEXT("\n") : TTT_TEXT(" Tap to go on.\n"));
}

static void note_show(struct show show)
{
    if (show.kind == SHOW_PATH) {
        note(TTT_TEXT("Moves that lead here: %\n"));
        fill_path(reported.board, TTT_FIRST_X);
    } else if (show.kind == SHOW_BEST || show.kind == SHOW_FIX) {
        note(show.kind == SHOW_BEST ? TTT_TEXT("Best moves: %\n") : TTT_TEXT("Cells changed: %\n"));
        fill_cells(show.cells);
    } else if (show.kind == SHOW_REFUSED) {
        note(TTT_TEXT("You can't tap % now.\n"));
        fill_cells(show.cells);
    } else if (show.kind == SHOW_RIGHT || show.kind == SHOW_WRONG) {
        note(TTT_TEXT("%! Score: % of %.\n"));
        fill_text(show.kind == SHOW_RIGHT ? TTT_TEXT("Right") : TTT_TEXT("Wrong"));
        fill_number(reported.score);
        fill_number(reported.asked);
    }
}

static void write_events(struct show show, bool changed)
{
    console_wipe_line();
    if (changed)
        write_view(TTT_TEXT("! panel"), &reported);
    if (show_is_hint(show.kind)) {
        say(TTT_TEXT("! show name=%\n"));
        fill_nth(TTT_TEXT(SHOW_HINT_NAMES), (uint8_t)(show.kind - SHOW_PATH));
    }
}

static void write_words(struct show show, bool new_mode)
{
    console_wipe_line();
    notes_set_optional(true);
    if (new_mode)
        note_mode();
    note_show(show);
    bool board_is_old =
        show.kind == SHOW_PATH || show.kind == SHOW_BEST || show.kind == SHOW_REFUSED;
    if (reported.hidden)
        note_question();
    else if (!board_is_old && reported.mode != MODE_TEST)
        note_board();
    notes_set_optional(false);
}

OUT_OF_LINE void reports_take_news(void)
{
    struct show show = panel_take_news();
    struct view before = reported;
    look(&reported);

    bool new_board =
        ttt_differences(before.board, reported.board) || before.hidden != reported.hidden;
    bool new_mode = before.mode != reported.mode;
    if (new_board)
        see_panels_board();

    if (session.watch)
        write_events(show, new_board || new_mode || before.asked != reported.asked);

    bool answered = show.kind == SHOW_RIGHT || show.kind == SHOW_WRONG;
    if (console_is_on() || (session.watch && answered))
        write_words(show, new_mode);
    // Whoever tests the wiring may have nothing but a serial monitor.
    if (show.kind == SHOW_TEST_PRESS) {
        console_wipe_line();
        note(TTT_TEXT("button % pressed\n"));
        fill_cells(show.cells);
    }
}
