// The panel's tick, and each change to the panel, whether a button or a command asked for it.
#include "firmware/panel/panel.h"

#include "firmware/panel/exhibit.h"
#include "firmware/panel/input.h"
#include "firmware/panel/kept.h"
#include "firmware/panel/quiz.h"
#include "hal/buttons.h"
#include "hal/leds.h"

// A press this soon after a game's end or an answer was meant for that, and must not wipe it.
#define RESULT_GUARD_MS 1000

// One this soon after the tap that brought a question is a double tap, and must not answer it.
#define QUESTION_GUARD_MS 500

#define RESET_HOLD_ENUM(constant, name, buttons, ...) RESET_HOLD_##constant = (buttons),
enum reset_hold {
    RESET_HOLDS(RESET_HOLD_ENUM)
};

static struct panel {
    uint16_t now;        // in ms, counted in scans, so that one that was queued keeps its own time
    uint16_t guard_left; // in scans
    ttt_cells held;
    bool frame_is_stale;
    bool play_is_unkept;
    struct news news;
    struct turn turn;
    struct play play;
} panel;

__attribute__((noinline)) static void animate(struct animation animation)
{
    animation_start(animation);
    panel.frame_is_stale = true;
}

// Shows, reports and keeps what a call into modes.h has done.
static void take_effect(struct animation animation)
{
    enum animation_kind kind = animation.kind;
    if (kind == ANIMATION_NONE)
        return;
    animate(animation);
    panel.news.animation = animation;
    panel.play_is_unkept = true;

    // A hint leaves the chip to its thoughts, and so does the cue that stands in for one.
    if (animation_is_hint(kind) || kind == ANIMATION_LAST_CUE)
        return;
    panel.turn.ms = 0;
    panel.guard_left = animation_is_result(kind) ? RESULT_GUARD_MS / BUTTONS_SCAN_MS : 0;
    if (mode_is_learn(panel.play.mode) && animation_ends_match(kind))
        storage_reward_learner(&panel.play.match.lesson, ttt_judge(panel.play.board));
}

void panel_start(void)
{
    panel = (struct panel){0};
    storage_start();
    if (FEATURE_LEARNER)
        storage_recall_reward();
    input_start();

    // An upload keeps the RAM too, and the image before this one may have had more modes.
    if (kept_recall(&panel.play) && panel.play.mode < MODE_COUNT &&
        mode_is_built(panel.play.mode)) {
        animate(modes_announce(panel.play.mode));
    } else {
        panel.play = (struct play){0};
        animate(exhibit_is_on() ? exhibit_open(&panel.play) : animation_of(ANIMATION_SWEEP, 0));
    }
}

// ---- The tick ----

static void act_on_reset_hold(ttt_cells buttons)
{
    if (buttons == RESET_HOLD_TEST) {
        panel_enter(MODE_TEST, 0);
    } else if (FEATURE_LEARNER && buttons == RESET_HOLD_FORGET) {
        storage_forget_learner();
        panel_enter(MODE_LEARN, 0);
    } else if (buttons == RESET_HOLD_LEDS) {
        panel_set_leds(storage_leds() == LEDS_SINGLE ? LEDS_BICOLOR : LEDS_SINGLE);
        animate(animation_of(ANIMATION_SWEEP, 0));
    } else if (FEATURE_EXHIBIT && buttons == RESET_HOLD_EXHIBIT) {
        exhibit_switch(&panel.play, !exhibit_is_on());
        animate(animation_of(exhibit_is_on() ? ANIMATION_INVITE : ANIMATION_SWEEP, 0));
    }
}

// A press brings the plain board back. One that ends the invitation couldn't see it, and is no tap.
static void wake(void)
{
    panel_note_request();
    bool invited = FEATURE_EXHIBIT && animation_playing() == ANIMATION_INVITE;
    if (invited)
        input_cancel_taps();
    if (invited || animation_leads_to_cue(animation_playing()))
        animate(animation_of(ANIMATION_CHANGE, 0));
}

static void act_on_each(ttt_cells buttons, void (*act)(ttt_cells button))
{
    for (; buttons; buttons = ttt_without_first(buttons)) {
        panel_stir_random();
        act(ttt_first_cell(buttons));
    }
}

// Of two buttons that come up together, the first may have started a guard.
static void tap_unless_guarded(ttt_cells button)
{
    if (panel.guard_left)
        return;
    bool was_asking = panel.play.asking;
    panel_tap(button);
    if (FEATURE_QUIZ && panel.play.asking && !was_asking)
        panel.guard_left = QUESTION_GUARD_MS / BUTTONS_SCAN_MS;
}

static void act_on(const struct presses *presses)
{
    if (presses->began)
        wake();

    // Nobody presses two buttons in the same instant, so the later one need only have been warned.
    ttt_cells together = presses->holds | presses->warned;
    ttt_cells held = presses->warned;
    if (panel.play.mode == MODE_TEST) {
        // The wiring test answers the press itself, however long it lasts.
        held = presses->down;
        act_on_each(presses->began, panel_tap);
    } else {
        act_on_each(presses->taps, tap_unless_guarded);
        if (presses->holds && mode_started_by(together) != MODE_COUNT) {
            input_cancel_holds(together);
            panel_stir_random();
            panel_hold(together);
        } else {
            act_on_each(presses->holds, panel_hold);
        }
        act_on_reset_hold(presses->reset_hold);
    }

    if (held != panel.held)
        panel.frame_is_stale = true;
    panel.held = held;
}

// What a mode does by itself, a little each tick.
static void think(void)
{
    struct play *play = &panel.play;
    enum animation_kind playing = animation_playing();
    bool board_is_hidden = playing == ANIMATION_MODE || playing == ANIMATION_INVITE;
    if (mode_is_quiz(play->mode)) {
        quiz_prepare(&play->quiz);
    } else if (modes_is_chips_turn(play) && !board_is_hidden) {
        ttt_cells move = game_think(&panel.turn, play, mode_opponent(play->mode), BUTTONS_SCAN_MS);
        if (!move)
            return;
        if (mode_is_learn(play->mode) && panel.turn.has_box) {
            panel.news.bead = move;
            panel.news.box = play->board;
            panel.news.beads_like_it = play->match.lesson.last_count;
        }
        take_effect(game_move(play, move));
    }
}

static void show_frame(void)
{
    struct scene scene = {
        .board = panel.play.board,
        .held = panel.held,
        .hides_verdict = panel.play.asking || panel.play.mode == MODE_TEST,
        .leds = storage_leds(),
        .blink_lit = !(panel.now & BEAT_MS),
    };
    struct frame *frame = &panel.news.frame;
    animation_draw(frame, &scene);
    leds_show(frame->red, frame->green, frame->lamps);
    panel.news.relit = panel.play.mode == MODE_TEST;
    panel.frame_is_stale = false;
}

static void tick(void)
{
    panel.now += BUTTONS_SCAN_MS;

    if (panel.guard_left) {
        panel.guard_left--;
        input_cancel_taps();
    }

    struct presses presses;
    if (input_scan(buttons_read(), &presses))
        act_on(&presses);
    if (!panel.play_is_unkept) // or this tick has had its share of work
        think();

    // The wiring test has no O to blink, and no visitor to wait for.
    if (panel.now % BEAT_MS < BUTTONS_SCAN_MS && panel.play.mode != MODE_TEST) {
        if (storage_leds() != LEDS_BICOLOR)
            panel.frame_is_stale = true;
        if (exhibit_is_on() && exhibit_tidy_if_deserted(&panel.play))
            take_effect(animation_of(ANIMATION_INVITE, 0));
    }
    if (animation_advance(panel.play.board, BUTTONS_SCAN_MS) || panel.frame_is_stale)
        show_frame();
    storage_step();
}

void panel_step(void)
{
    // A change is kept in the step after it, so that a verdict never waits for both. A reset ends
    // the wiring test, and brings back what was there before it.
    if (panel.play_is_unkept) {
        panel.play_is_unkept = false;
        if (panel.play.mode != MODE_TEST)
            kept_save(&panel.play);
        if (FEATURE_LEARNER)
            storage_keep_reward();
    }

    while (buttons_scanned())
        tick();
}

// ---- For the buttons and the serial side alike ----

const struct play *panel_play(void)
{
    return &panel.play;
}

void panel_tap(ttt_cells button)
{
    take_effect(modes_tap(&panel.play, button));
}

void panel_hold(ttt_cells buttons)
{
    struct play *play = &panel.play;
    take_effect(exhibit_is_on() ? exhibit_hold(play, buttons) : modes_hold(play, buttons));
}

void panel_enter(enum mode mode, uint16_t seed)
{
    take_effect(modes_enter(&panel.play, mode, seed));
}

void panel_edit(ttt_board board)
{
    panel.play.board = board;
    modes_enter(&panel.play, MODE_EDIT, 0);
    take_effect(animation_of(ANIMATION_CHANGE, 0)); // it is the board that was asked for
}

void panel_resume(const struct play *play)
{
    ttt_random random = panel.play.random;
    panel.play = *play;
    panel.play.random = random;
    take_effect(animation_of(ANIMATION_CHANGE, 0));
}

void panel_set_leds(enum leds leds)
{
    storage_set_leds(leds);
    panel.frame_is_stale = true;
}

void panel_set_exhibit(bool on)
{
    exhibit_switch(&panel.play, on);
    if (animation_playing() == ANIMATION_INVITE)
        animate(animation_of(ANIMATION_CHANGE, 0));
}

void panel_note_request(void)
{
    if (FEATURE_EXHIBIT)
        exhibit_note_use();
}

ttt_random *panel_random(void)
{
    panel.play_is_unkept = true;
    return &panel.play.random;
}

void panel_stir_random(void)
{
    panel.play.random += panel.now;
}

bool panel_has_news(void)
{
    return panel.news.animation.kind | panel.news.relit;
}

void panel_take_news(struct news *news)
{
    *news = panel.news;
    panel.news = (struct news){0};
}
