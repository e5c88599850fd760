// The virtual board: passes keys and clicks to the buttons and the serial port, in real time.
#include <curses.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/model/wire.h"
#include "board/pc/simulator/device.h"
#include "board/pc/simulator/pace.h"
#include "board/pc/simulator/press_queue.h"
#include "board/pc/simulator/run.h"
#include "board/pc/simulator/screen.h"
#include "board/pc/simulator/terminal.h"

#define FRAME_MS      25
#define EXPOSURE      SIM_MS(20) // several scans of the panel
#define ECHO_TIME     SIM_MS(50)
#define START_UP_TIME SIM_MS(50)
#define WHEEL_ROWS    3
#define CONTROL(key)  ((key)&0x1F)

struct virtual_board {
    sim_chip *chip;
    struct screen_view view;
    struct press_queue queue;
    sim_cycles exposed_since;
    bool typing;         // the console's line isn't empty, so digits belong to it
    sim_cycles typed_at; // when the last key will have arrived
    bool quit;
};

// ---- The serial port ----

static void type(struct virtual_board *board, const char *bytes, size_t size)
{
    char last = bytes[size - 1];
    board->typed_at = sim_send(board->chip, bytes, size);
    board->typing = last != '\r' && last != '\n' && last != CONTROL('U');
    board->view.scrolled_to = SCREEN_FOLLOWING;
    board->view.reply_row = board->view.console.finished + 1;
}

static const char *after(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

// The console tells of each new mode, and the panel's fields hold it too.
static void note_mode(struct screen_view *view, const char *line)
{
    const char *field = after(line, "ok ") ? strstr(line, " mode=") : NULL;
    const char *name = field ? after(field, " mode=") : after(line, "# Mode ");
    if (name)
        snprintf(view->mode, sizeof view->mode, "%.*s", (int)strcspn(name, ": "), name);
}

// Does what a person at a terminal would: turns the console on, and follows a change of rate.
static void heed_line(struct virtual_board *board, const char *line)
{
    static const char console_on[] = "console on\rpanel\r";
    note_mode(&board->view, line);
    const char *baud = after(line, "ok baud=");
    if (baud && strtoul(baud, NULL, 10) > 0)
        sim_set_baud(board->chip, (uint32_t)strtoul(baud, NULL, 10));
    else if (strstr(line, "! ready "))
        type(board, console_on, strlen(console_on));
}

static void run(struct virtual_board *board, sim_cycles duration)
{
    sim_chip *chip = board->chip;
    struct transcript *console = &board->view.console;
    sim_cycles end = sim_now(chip) + duration;
    while (sim_now(chip) < end && !sim_crash(chip)) {
        press_queue_play(&board->queue, chip);
        sim_byte byte;
        if (sim_receive(chip, SIM_MS(1), &byte)) {
            if (byte.value == '\n')
                heed_line(board, console->line);
            transcript_add(console, byte.value);
        }
    }
    // The echo shows a line that was erased back to the prompt.
    if (sim_now(chip) > board->typed_at + ECHO_TIME && console->line[0] == '>' &&
        console->cursor == strlen("> "))
        board->typing = false;
    device_check(chip);
}

static void reset(struct virtual_board *board)
{
    sim_stop_sending(board->chip); // the rest of a paste, or keys at another rate
    sim_reset(board->chip);
    sim_set_baud(board->chip, SIM_DEFAULT_BAUD);
    transcript_add(&board->view.console, '\n');
    run(board, START_UP_TIME); // so that the next key finds the console on
}

// ---- Keys and clicks ----

static void press(struct virtual_board *board, uint16_t buttons, sim_cycles duration)
{
    press_queue_add(&board->queue, buttons, duration);
    board->view.reply_row = SCREEN_FOLLOWING;
}

static void stop_choosing(struct screen_view *view)
{
    view->legend = &plain_holds;
    view->choosing_hold = false;
}

static void make_hold(struct virtual_board *board, const struct hold *hold)
{
    if (board->view.legend == &reset_holds) {
        board->queue = (struct press_queue){0};
        press(board, hold->buttons, PRESS_THROUGH_RESET);
        press_queue_play(&board->queue, board->chip);
        reset(board);
    } else {
        press(board, hold->buttons, PRESS_HOLD);
    }
    stop_choosing(&board->view);
}

static void handle_click(struct virtual_board *board, MEVENT event)
{
    int button = screen_button_at(event.y, event.x);
    const struct hold *hold = screen_hold_at(&board->view, event.y, event.x);
    if (event.bstate & (BUTTON1_RELEASED | BUTTON1_PRESSED))
        press_queue_lift(&board->queue); // on a press too, in case the release went astray
    if (button && (event.bstate & BUTTON1_PRESSED))
        press(board, (uint16_t)BUTTON(button), PRESS_UNTIL_LIFT);
    else if (button && (event.bstate & BUTTON3_PRESSED))
        press(board, (uint16_t)BUTTON(button), PRESS_HOLD);
    else if (hold && (event.bstate & (BUTTON1_PRESSED | BUTTON3_PRESSED)))
        make_hold(board, hold);
    else if (event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
        screen_scroll(&board->view, event.bstate & BUTTON4_PRESSED ? -WHEEL_ROWS : WHEEL_ROWS);
}

// A touchpad's press and release come together, and ncurses gives out the newest first.
static void handle_mouse(struct virtual_board *board)
{
    MEVENT event;
    if (getmouse(&event) == OK) {
        handle_mouse(board);
        handle_click(board, event);
    }
}

// The key after Tab. Returns false if it has nothing to do with holds.
static bool choose_hold(struct virtual_board *board, int key)
{
    const struct hold *hold = legend_find_key(board->view.legend, key);
    if (hold)
        make_hold(board, hold);
    else if (key == CONTROL('R') && board->view.legend == &plain_holds)
        board->view.legend = &reset_holds;
    else
        stop_choosing(&board->view);
    return hold || board->view.choosing_hold || key == '\t' || key == '\033';
}

static void handle_key(struct virtual_board *board, int key, bool pasted)
{
    if (board->view.choosing_hold && choose_hold(board, key))
        return;
    if (key >= '1' && key <= '9' && !pasted && !board->typing)
        press(board, (uint16_t)BUTTON(key - '0'), PRESS_TAP);
    else if (key == '\t' && !pasted)
        board->view.choosing_hold = true;
    else if (key == CONTROL('C') || key == CONTROL('D'))
        board->quit = true;
    else if (key == CONTROL('R'))
        reset(board);
    else if (key == CONTROL('L'))
        clearok(curscr, TRUE);
    else if (key == KEY_PPAGE || key == KEY_NPAGE)
        screen_scroll(&board->view, (screen_console_rows() - 1) * (key == KEY_PPAGE ? -1 : 1));
    else if (key == KEY_UP)
        type(board, "\033[A", 3);
    else if (key == KEY_BACKSPACE || key == KEY_ENTER)
        type(board, key == KEY_ENTER ? "\r" : "\b", 1);
    else if (key <= UINT8_MAX)
        type(board, &(char){(char)key}, 1);
}

// Nobody types a line and its end within one frame. In a paste, digits and tabs are text.
static void handle_input(struct virtual_board *board)
{
    int keys[4096];
    size_t count = 0;
    bool pasted = false;
    for (int key; count < sizeof keys / sizeof *keys && (key = getch()) != ERR;) {
        if (key == KEY_MOUSE) {
            handle_mouse(board);
        } else {
            pasted |= key == '\r' || key == '\n';
            keys[count++] = key;
        }
    }
    for (size_t i = 0; i < count; i++)
        handle_key(board, keys[i], pasted);
}

// ---- The loop ----

static void show(struct virtual_board *board)
{
    sim_cycles now = sim_now(board->chip);
    if (now >= board->exposed_since + EXPOSURE) {
        board->view.light = sim_take_light(board->chip);
        board->exposed_since = now;
    }
    board->view.pressed = board->queue.down ? board->queue.presses[0].buttons : 0;
    board->view.pressed_for = now - board->queue.since;
    screen_draw(&board->view);
}

void run_virtual_board(sim_chip *chip)
{
    static struct virtual_board board;
    board.chip = chip;
    board.view.scrolled_to = SCREEN_FOLLOWING;
    stop_choosing(&board.view);
    terminal_open();
    run(&board, START_UP_TIME);
    while (!board.quit && terminal_wait(FRAME_MS)) {
        handle_input(&board);
        run(&board, pace_owed(chip));
        show(&board);
    }
    terminal_close();
}
