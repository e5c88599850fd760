// Starts the panel, and makes each change to it, whether a button or a command asked for it.
#include "firmware/panel/panel.h"

#include "firmware/panel/chores.h"
#include "firmware/panel/kept.h"

struct panel panel;

void panel_start_show(struct show show)
{
    panel.show = show;
    panel.step_began = panel.now;
    panel.chores = (panel.chores & (uint8_t)~CHORE_ADVANCE) | CHORE_DRAW;
}

void panel_take_effect(struct show show)
{
    if (show.kind == SHOW_NONE)
        return;
    panel_start_show(show);
    panel.news = show;
    if (show.kind == SHOW_CHANGE)
        opponent_start_turn(&panel.opponent);
    panel.chores |= CHORE_SAVE | CHORE_SAVE_SPARE;
}

void panel_start(void)
{
    panel = (struct panel){0};
    panel.leds = settings_load();
    debounce_start(&panel.debounce);
    presses_start(&panel.presses);
    if (!kept_load(&panel.play))
        panel_start_show((struct show){.kind = SHOW_SWEEP});
    else
        panel_start_show((struct show){.kind = panel.play.quiz.open ? SHOW_PLAIN : SHOW_CHANGE});
}

const struct play *panel_play(void)
{
    return &panel.play;
}

void panel_tap(ttt_cells button)
{
    panel_take_effect(modes_tap(&panel.play, button));
}

void panel_hold(ttt_cells button)
{
    panel_take_effect(modes_hold(&panel.play, button));
}

void panel_enter(enum mode mode, uint16_t seed)
{
    panel_take_effect(modes_enter(&panel.play, mode, seed));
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

ttt_random *panel_random(void)
{
    panel.chores |= CHORE_SAVE | CHORE_SAVE_SPARE;
    return &panel.play.random;
}

void panel_stir_random(void)
{
    panel.play.random += panel.now;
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
