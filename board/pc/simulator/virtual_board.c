// The virtual board: passes keys and clicks to the buttons and the serial port, in real time.
#include <curses.h>

#include "board/model/debugger.h"
#include "board/pc/simulator/device.h"
#include "board/pc/simulator/pace.h"
#include "board/pc/simulator/press_queue.h"
#include "board/pc/simulator/run.h"
#include "board/pc/simulator/screen.h"
#include "board/pc/simulator/stored_leds.h"
#include "board/pc/simulator/terminal.h"

#define FRAME_MS      25
#define EXPOSURE      SIM_MS(20) // several scans of the panel
#define START_UP_TIME SIM_MS(80)
#define WHEEL_ROWS    3

struct virtual_board {
    sim_chip *chip;
    struct screen_view view;
    struct press_queue queue;
    sim_cycles exposed_since;
    bool quit;
};

static void run(struct virtual_board *board, sim_cycles duration)
{
    sim_chip *chip = board->chip;
    sim_cycles end = sim_now(chip) + duration;
    do {
        press_queue_play(&board->queue, chip);
        monitor_listen(&board->view.monitor, SIM_MS(1));
    } while (sim_now(chip) < end && !sim_crash(chip) && !sim_is_halted(chip));
    device_check(chip);
}

static void reset(struct virtual_board *board)
{
    monitor_restart(&board->view.monitor);
    sim_reset(board->chip);
    run(board, START_UP_TIME); // so that the next key finds the console on
}

// ---- Keys and clicks ----

static void type(struct virtual_board *board, const char *bytes, size_t size)
{
    board->view.scrolled_to = SCREEN_FOLLOWING;
    board->view.reply_row = board->view.monitor.text.finished + 1;
    monitor_type(&board->view.monitor, bytes, size);
}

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
        sim_set_buttons(board->chip, hold->buttons, 0); // they must be firmly down by the reset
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
    if (key >= '1' && key <= '9' && !pasted && !monitor_is_typing(&board->view.monitor))
        press(board, (uint16_t)BUTTON(key - '0'), PRESS_TAP);
    else if (key == '\t' && !pasted)
        board->view.choosing_hold = true;
    else if (key == CONTROL('D') ||
             (key == CONTROL('C') && !monitor_is_waiting(&board->view.monitor)))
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
    board->view.plain_leds = stored_leds_are_plain(board->chip);
    board->view.halted = sim_is_halted(board->chip);
    screen_draw(&board->view);
}

void run_virtual_board(sim_chip *chip)
{
    static struct virtual_board board;
    board.chip = board.view.monitor.chip = chip;
    board.view.scrolled_to = SCREEN_FOLLOWING;
    board.view.gdb_port = device_gdb_port();
    legend_fill("");
    stop_choosing(&board.view);
    terminal_open();
    stored_leds_provide(chip);
    run(&board, START_UP_TIME);
    while (!board.quit && terminal_wait(FRAME_MS)) {
        handle_input(&board);
        run(&board, pace_owed(chip));
        show(&board);
    }
    terminal_close();
}
