// Joins the panel's stages: scan, debounce, presses, modes, show, frame.
//
// A tap sets off several chores, and each step does only one, so that a verdict on the serial port
// never waits for them all.
#include "firmware/panel/panel.h"

#include "firmware/out_of_line.h"
#include "firmware/panel/debounce.h"
#include "firmware/panel/kept.h"
#include "firmware/panel/opponent.h"
#include "firmware/panel/presses.h"
#include "hal/buttons.h"
#include "hal/clock.h"
#include "hal/leds.h"

// With single LEDs, O is lit while this bit of the clock is clear: twice a second.
#define BLINK_BIT 256

// In the order in which they are done.
enum chore {
    CHORE_FOLLOW = 1,
    CHORE_ACT = 2,
    CHORE_THINK = 4,
    CHORE_ADVANCE = 8,
    CHORE_DRAW = 16,
    CHORE_LIGHT = 32,
    CHORE_SAVE = 64,
    CHORE_SAVE_SPARE = 128,
};

static struct panel {
    uint8_t chores;
    uint16_t now;     // the time of the last scan
    uint16_t scan_ms; // and since the one before
    uint16_t step_began;
    enum leds leds;
    ttt_cells held;
    struct show show, news;
    struct frame frame;
    struct play play;
    struct debounce debounce;
    struct presses presses;
    struct opponent opponent;
} panel;

static void start_show(struct show show)
{
    panel.show = show;
    panel.step_began = panel.now;
    panel.chores = (panel.chores & (uint8_t)~CHORE_ADVANCE) | CHORE_DRAW;
}

// Follows every call into modes.h.
static void take_effect(struct show show)
{
    if (show.kind == SHOW_NONE)
        return;
    start_show(show);
    panel.news = show;
    if (show.kind == SHOW_CHANGE)
        panel.opponent.ms = panel.opponent.steps = 0;
    panel.chores |= CHORE_SAVE | CHORE_SAVE_SPARE;
}

void panel_start(void)
{
    panel = (struct panel){0};
    panel.leds = settings_load();
    debounce_start(&panel.debounce);
    presses_start(&panel.presses);
    if (!kept_load(&panel.play))
        start_show((struct show){.kind = SHOW_SWEEP});
    else
        start_show((struct show){.kind = panel.play.quiz.open ? SHOW_PLAIN : SHOW_CHANGE});
}

const struct play *panel_play(void)
{
    return &panel.play;
}

void panel_tap(ttt_cells button)
{
    take_effect(modes_tap(&panel.play, button));
}

void panel_hold(ttt_cells button)
{
    take_effect(modes_hold(&panel.play, button));
}

void panel_enter(enum mode mode, uint16_t seed)
{
    take_effect(modes_enter(&panel.play, mode, seed));
}

void panel_edit(ttt_board board)
{
    panel.play.board = board;
    panel_enter(MODE_EDIT, 0);
}

enum leds panel_leds(void)
{
    return panel.leds;
}

void panel_set_leds(enum leds leds)
{
    if (leds == panel.leds)
        return;
    panel.leds = leds;
    panel.chores |= CHORE_DRAW;
    settings_store(leds);
}

ttt_random *panel_luck(void)
{
    panel.chores |= CHORE_SAVE | CHORE_SAVE_SPARE;
    return &panel.play.luck;
}

void panel_stir_luck(void)
{
    panel.play.luck += panel.now;
}

bool panel_has_news(void)
{
    return panel.news.kind != SHOW_NONE;
}

struct show panel_take_news(void)
{
    struct show news = panel.news;
    panel.news.kind = SHOW_NONE;
    return news;
}

// ---- Chores ----

static ttt_cells take_first(ttt_cells *buttons)
{
    ttt_cells button = ttt_first_cell(*buttons);
    *buttons ^= button;
    return button;
}

static void act_on_reset_hold(ttt_cells button)
{
    if (button == TTT_CELL(1))
        panel_enter(MODE_TEST, 0);
    if (button == TTT_CELL(9)) {
        panel_set_leds(panel.leds == LEDS_SINGLE ? LEDS_BICOLOR : LEDS_SINGLE);
        if (panel.play.mode != MODE_TEST)
            start_show((struct show){.kind = SHOW_SWEEP});
    }
}

OUT_OF_LINE static void act(void)
{
    struct presses *presses = &panel.presses;
    panel_stir_luck();
    if (presses->taps)
        panel_tap(take_first(&presses->taps));
    else if (presses->holds)
        panel_hold(take_first(&presses->holds));
    else
        act_on_reset_hold(take_first(&presses->reset_holds));
    if (presses->taps | presses->holds | presses->reset_holds)
        panel.chores |= CHORE_ACT;
}

OUT_OF_LINE static void think(void)
{
    if (panel.play.mode == MODE_QUIZ) {
        quiz_prepare(&panel.play.quiz);
    } else if (modes_is_chips_turn(&panel.play)) {
        ttt_cells move = opponent_think(&panel.opponent, &panel.play, panel.scan_ms);
        if (move)
            take_effect(modes_move(&panel.play, move));
    }
}

OUT_OF_LINE static void draw(void)
{
    struct scene scene = {
        .board = panel.play.board,
        .held = panel.held,
        .hide_verdict = panel.play.quiz.open || panel.play.mode == MODE_TEST,
        .single = panel.leds == LEDS_SINGLE,
        .blink_lit = !(panel.now & BLINK_BIT),
    };
    panel.frame = show_frame(&panel.show, &scene);
    panel.chores |= CHORE_LIGHT;
}

OUT_OF_LINE static void save(uint8_t copy)
{
    // A reset ends the wiring test, and brings back what was there before it.
    if (panel.play.mode != MODE_TEST)
        kept_save(&panel.play, copy);
}

OUT_OF_LINE static void follow_buttons(void)
{
    struct presses *presses = &panel.presses;
    ttt_cells was_down = presses->down;
    presses_follow(presses, panel.debounce.down, panel.scan_ms);

    ttt_cells held = presses->warned;
    if (panel.play.mode == MODE_TEST) {
        // The wiring test answers the press itself, however long it lasts.
        held = presses->down;
        presses->taps = held & ~was_down;
        presses->holds = 0;
    }
    if (held != panel.held) {
        panel.held = held;
        panel.chores |= CHORE_DRAW;
    }
    if (presses->taps | presses->holds | presses->reset_holds)
        panel.chores |= CHORE_ACT;
}

OUT_OF_LINE static void advance(void)
{
    panel.step_began += show_step_ms(&panel.show);
    show_advance(&panel.show, panel.play.board);
    panel.chores |= CHORE_DRAW;
}

// This is all that the idle chip does, so it only looks for reasons to do more.
static void tick(void)
{
    uint16_t now = clock_ms();
    if (panel.leds == LEDS_SINGLE && ((now ^ panel.now) & BLINK_BIT))
        panel.chores |= CHORE_DRAW;
    if (panel.play.mode >= MODE_QUIZ)
        panel.chores |= CHORE_THINK;
    panel.scan_ms = now - panel.now;
    panel.now = now;

    if (panel.show.kind != SHOW_PLAIN &&
        (uint16_t)(now - panel.step_began) >= show_step_ms(&panel.show))
        panel.chores |= CHORE_ADVANCE;

    // While a ghost hides the buttons their time stands still, so a palm on the panel is no hold.
    ttt_cells scan = buttons_read();
    if ((scan || !debounce_is_at_rest(&panel.debounce)) && debounce_scan(&panel.debounce, scan))
        panel.chores |= CHORE_FOLLOW;
}

static void do_next_chore(void)
{
    uint8_t chore = panel.chores & (uint8_t)-panel.chores;
    panel.chores ^= chore;
    if (chore == CHORE_FOLLOW)
        follow_buttons();
    else if (chore == CHORE_ACT)
        act();
    else if (chore == CHORE_THINK)
        think();
    else if (chore == CHORE_ADVANCE)
        advance();
    else if (chore == CHORE_DRAW)
        draw();
    else if (chore == CHORE_LIGHT)
        leds_show(panel.frame.red, panel.frame.green, panel.frame.lamps);
    else
        save(chore == CHORE_SAVE_SPARE);
}

bool panel_step(void)
{
    if (panel.chores)
        do_next_chore();
    else if (buttons_scanned())
        tick();
    return panel.chores || buttons_scanned();
}
