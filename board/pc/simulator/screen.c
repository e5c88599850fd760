// The screen has three parts: the panel, the legend of holds and the console. The chip's lines need
// all of 80 columns, so the console goes under the other two unless the window is wide.
#include "board/pc/simulator/screen.h"

#include <curses.h>
#include <string.h>

#include "board/pc/simulator/press_queue.h"

enum {
    PART_WIDTH = 40, // of the panel, and of the legend
    PANEL_HEIGHT = 11,
    CELL_WIDTH = 12, // with one border
    CELL_HEIGHT = 2,
    GRID_Y = 1,
    GRID_X = 1,
    LEAST_CONSOLE_HEIGHT = 6, // with its title, and the line of keys
};

struct place {
    int y, x;
};

static int legend_height(void)
{
    return 1 + (int)plain_holds.count;
}

// Of the panel and the legend, side by side.
static int top_height(void)
{
    return legend_height() > PANEL_HEIGHT ? legend_height() : PANEL_HEIGHT;
}

static bool is_wide(void)
{
    return COLS >= PART_WIDTH + TRANSCRIPT_WIDTH && LINES > PANEL_HEIGHT + legend_height() + 1;
}

static struct place legend_place(void)
{
    return is_wide() ? (struct place){PANEL_HEIGHT + 1, 1} : (struct place){0, PART_WIDTH + 1};
}

static struct place console_place(void) // of its title
{
    return is_wide() ? (struct place){0, PART_WIDTH} : (struct place){top_height(), 0};
}

int screen_console_rows(void)
{
    return LINES - console_place().y - 2;
}

static void put(int y, int x, int style, const char *text)
{
    attrset(style);
    mvaddstr(y, x, text);
    attrset(A_NORMAL);
}

// ---- The panel ----

// Lit for most of the time that it could be, so a picture taken during a change shows one side of
// it. The rows of the matrix take turns; a lamp has all the time to itself.
static bool is_lit(sim_led led, const sim_light *light, unsigned turns)
{
    return led.on > light->duration / turns / 2;
}

// Reverse video carries the light where there is no colour.
static int glow(short colour)
{
    init_pair(colour, colour, -1);
    return (int)(COLOR_PAIR(colour) | A_REVERSE | A_BOLD);
}

static void draw_lamps(const sim_light *light)
{
    static const char *const names[SIM_LAMPS] = {"IMPOSSIBLE", "IN PLAY", "FINAL"};
    static const short colours[SIM_LAMPS] = {COLOR_RED, COLOR_YELLOW, COLOR_GREEN};
    for (int lamp = 0; lamp < SIM_LAMPS; lamp++) {
        bool lit = is_lit(light->lamp[lamp], light, 1);
        int length = (int)strlen(names[lamp]);
        attrset(lit ? glow(colours[lamp]) : (int)A_DIM);
        mvprintw(GRID_Y - 1, GRID_X + lamp * CELL_WIDTH + (CELL_WIDTH - 1 - length) / 2,
                 lit ? "*%s*" : " %s ", names[lamp]);
    }
    attrset(A_NORMAL);
}

static void draw_grid(void)
{
    const chtype joints[4][4] = {
        {ACS_ULCORNER, ACS_TTEE, ACS_TTEE, ACS_URCORNER},
        {ACS_LTEE, ACS_PLUS, ACS_PLUS, ACS_RTEE},
        {ACS_LTEE, ACS_PLUS, ACS_PLUS, ACS_RTEE},
        {ACS_LLCORNER, ACS_BTEE, ACS_BTEE, ACS_LRCORNER},
    };
    for (int i = 0; i < 4; i++) {
        mvhline(GRID_Y + i * CELL_HEIGHT, GRID_X, ACS_HLINE, 3 * CELL_WIDTH);
        mvvline(GRID_Y, GRID_X + i * CELL_WIDTH, ACS_VLINE, 3 * CELL_HEIGHT);
    }
    for (int i = 0; i < 16; i++)
        mvaddch(GRID_Y + i / 4 * CELL_HEIGHT, GRID_X + i % 4 * CELL_WIDTH, joints[i / 4][i % 4]);
}

static void draw_cells(const struct screen_view *view)
{
    for (int i = 0; i < SIM_CELLS; i++) {
        int y = GRID_Y + 1 + i / 3 * CELL_HEIGHT;
        int x = GRID_X + 1 + i % 3 * CELL_WIDTH;
        bool pressed = view->pressed & BUTTON(i + 1);
        attrset(pressed ? A_REVERSE : A_DIM);
        mvprintw(y, x, pressed ? "[%d]" : " %d", i + 1);
        bool red = view->light.x[i].on >= view->light.o[i].on;
        if (!is_lit(red ? view->light.x[i] : view->light.o[i], &view->light, PINS_PER_GROUP))
            continue;
        if (view->plain_leds)
            put(y, x + 3, glow(COLOR_YELLOW), " (*) ");
        else
            put(y, x + 3, glow(red ? COLOR_RED : COLOR_GREEN), red ? "  X  " : "  O  ");
    }
    attrset(A_NORMAL);
}

static void draw_hints(const struct screen_view *view)
{
    int y = PANEL_HEIGHT - 2;
    const struct hold *held = legend_find_buttons(view->legend, view->pressed);
    put(y - 1, 1, A_NORMAL,
        view->plain_leds ? "Plain LEDs: X is steady, O blinks."
                         : "Flashes are cues; the board stays.");
    put(y, 1, A_NORMAL, "Tap:  click, or press 1-9");
    if (view->choosing_hold) {
        put(y + 1, 1, A_REVERSE, view->legend->prompt);
    } else if (held && view->pressed_for > SIM_MS(200)) {
        int progress = (int)(view->pressed_for * 10 / PRESS_HOLD);
        mvprintw(y + 1, 1, "Holding %c for %-7s [%-10.*s]", held->key, held->name, progress + 1,
                 "##########");
    } else {
        put(y + 1, 1, A_NORMAL, "Hold: right-click, or Tab then a key");
    }
}

int screen_button_at(int y, int x)
{
    bool inside =
        y >= GRID_Y && y <= GRID_Y + 3 * CELL_HEIGHT && x >= GRID_X && x < GRID_X + 3 * CELL_WIDTH;
    int row = (y - GRID_Y - 1) / CELL_HEIGHT; // a line belongs to the cell above it, or the top one
    return inside ? 3 * row + (x - GRID_X) / CELL_WIDTH + 1 : 0;
}

// ---- The legend ----

static void draw_legend(const struct screen_view *view)
{
    struct place at = legend_place();
    put(at.y, at.x, A_BOLD, view->legend->title);
    for (size_t i = 0; i < view->legend->count; i++) {
        const struct hold *hold = &view->legend->holds[i];
        // Only the console tells of a new mode.
        bool is_mode = view->monitor.chip_echoes && !strcmp(hold->name, view->monitor.mode);
        attrset(is_mode ? A_BOLD : A_NORMAL);
        mvprintw(at.y + 1 + (int)i, at.x - 1, "%c%c %-8s %s", is_mode ? '>' : ' ', hold->key,
                 hold->name, hold->description);
    }
    attrset(A_NORMAL);
}

const struct hold *screen_hold_at(const struct screen_view *view, int y, int x)
{
    struct place at = legend_place();
    bool inside =
        y > at.y && y <= at.y + (int)view->legend->count && x >= at.x && x < at.x + PART_WIDTH - 1;
    return inside ? &view->legend->holds[y - at.y - 1] : NULL;
}

// ---- The console ----

static size_t newest_top_row(const struct transcript *console)
{
    size_t end = transcript_end_row(console);
    size_t rows = (size_t)screen_console_rows();
    return end > rows ? end - rows : 0;
}

static size_t clamp_top_row(const struct transcript *console, size_t row)
{
    row = row < transcript_first_row(console) ? transcript_first_row(console) : row;
    return row < newest_top_row(console) ? row : newest_top_row(console);
}

void screen_scroll(struct screen_view *view, int rows)
{
    long top = (long)clamp_top_row(&view->monitor.text, view->scrolled_to) + rows;
    size_t row = clamp_top_row(&view->monitor.text, top > 0 ? (size_t)top : 0);
    view->scrolled_to = row == newest_top_row(&view->monitor.text) ? SCREEN_FOLLOWING : row;
}

static void draw_console(const struct screen_view *view)
{
    const struct transcript *console = &view->monitor.text;
    struct place at = console_place();
    size_t top = clamp_top_row(console, view->scrolled_to);
    size_t below = newest_top_row(console) - top;
    mvhline(at.y, at.x, ACS_HLINE, COLS);
    put(at.y, at.x + 2, A_BOLD, " Serial console: ");
    if (view->halted)
        printw("the chip is halted; type continue in gdb (port %d) ", view->gdb_port);
    else if (below > 0)
        addstr("there is more below; press PgDn ");
    else if (top > view->reply_row)
        addstr("there is more above; press PgUp ");
    else if (!view->monitor.chip_echoes)
        addstr("try why, help, or panel XXXOO.... to set the LEDs ");
    else
        addstr("try play, why, help, or panel XXXOO.... to set the LEDs ");
    size_t end = transcript_end_row(console) - below;
    for (size_t row = top; row < end; row++) {
        mvaddnstr(at.y + 1 + (int)(row - top), at.x, transcript_row(console, row),
                  TRANSCRIPT_WIDTH);
    }
    size_t cursor_row = console->finished + console->cursor / TRANSCRIPT_WIDTH;
    curs_set(cursor_row < end);
    move(at.y + 1 + (int)(cursor_row - top), at.x + (int)(console->cursor % TRANSCRIPT_WIDTH));
    if (!view->monitor.chip_echoes && cursor_row < end && console->cursor == 0)
        printw(MONITOR_PROMPT "%s", view->monitor.line);
}

static void draw_keys(const struct screen_view *view)
{
    mvhline(LINES - 1, 0, ' ' | A_REVERSE, COLS);
    put(LINES - 1, 1, A_REVERSE,
        "Ctrl-C quit   Ctrl-R reset   PgUp PgDn scroll   Up last line   Ctrl-U erase");
    if (monitor_is_waiting(&view->monitor))
        put(LINES - 1, 1, A_REVERSE, "Ctrl-C stop");
}

void screen_draw(const struct screen_view *view)
{
    int least_lines = top_height() + LEAST_CONSOLE_HEIGHT;
    erase();
    if (COLS < TRANSCRIPT_WIDTH || LINES < least_lines) {
        printw("The virtual board needs %d columns and %d lines. Enlarge the window, or quit with "
               "Ctrl-C.",
               TRANSCRIPT_WIDTH, least_lines);
    } else {
        draw_lamps(&view->light);
        draw_grid();
        draw_cells(view);
        draw_hints(view);
        draw_legend(view);
        draw_keys(view);
        draw_console(view); // last, as it leaves the cursor
    }
    refresh();
}
