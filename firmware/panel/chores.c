// Takes each scan through the panel's stages: debounce, presses, modes, show, frame.
//
// A tap sets off several chores, and each step does only one, so that a verdict on the serial port
// never waits for them all.
#include "firmware/panel/chores.h"

#include "firmware/out_of_line.h"
#include "firmware/panel/kept.h"
#include "hal/buttons.h"
#include "hal/leds.h"

// With single LEDs, O is lit while this bit of the clock is clear: twice a second.
#define BLINK_BIT 256

#define RESET_HOLD_TEST TTT_CELL(1)
#define RESET_HOLD_LEDS TTT_CELL(9)

static ttt_cells take_first(ttt_cells *buttons)
{
    ttt_cells button = ttt_first_cell(*buttons);
    *buttons ^= button;
    return button;
}

static void act_on_reset_hold(ttt_cells button)
{
    if (button == RESET_HOLD_TEST)
        panel_enter(MODE_TEST, 0);
    if (button == RESET_HOLD_LEDS) {
        panel_set_leds(panel.leds == LEDS_SINGLE ? LEDS_BICOLOR : LEDS_SINGLE);
        if (panel.play.mode != MODE_TEST)
            panel_start_show((struct show){.kind = SHOW_SWEEP});
    }
}

OUT_OF_LINE static void act(void)
{
    struct presses *presses = &panel.presses;
    panel_stir_random();
    if (presses->taps)
        panel_tap(take_first(&presses->taps));
    else if (presses->holds)
        panel_hold(take_first(&presses->holds));
    else
        act_on_reset_hold(take_first(&presses->reset_holds));
    if (presses_are_waiting(presses))
        panel.chores |= CHORE_ACT;
}

OUT_OF_LINE static void think(void)
{
    if (panel.play.mode == MODE_QUIZ) {
        quiz_prepare(&panel.play.quiz);
    } else if (modes_is_chips_turn(&panel.play)) {
        ttt_cells move = opponent_think(&panel.opponent, &panel.play, BUTTONS_SCAN_MS);
        if (move)
            panel_take_effect(modes_move(&panel.play, move));
    }
}

OUT_OF_LINE static void draw(void)
{
    struct scene scene = {
        .board = panel.play.board,
        .held = panel.held,
        .lamps_dark = panel.play.quiz.open || panel.play.mode == MODE_TEST,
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
    presses_follow(presses, panel.debounce.down);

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
    if (presses_are_waiting(presses))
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
    uint16_t now = panel.now + BUTTONS_SCAN_MS;
    if (panel.leds == LEDS_SINGLE && ((now ^ panel.now) & BLINK_BIT))
        panel.chores |= CHORE_DRAW;
    if (panel.play.mode == MODE_QUIZ || mode_has_opponent(panel.play.mode))
        panel.chores |= CHORE_THINK;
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
