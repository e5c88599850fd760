// The panel: nine buttons, nine LEDs and three lamps.
//
// It never prints. The serial side asks it for news, so the panel can keep working in the middle of
// a long reply.
#ifndef FIRMWARE_PANEL_PANEL_H
#define FIRMWARE_PANEL_PANEL_H

#include "firmware/panel/modes.h"
#include "firmware/panel/storage.h"

void panel_start(void);

// Catches up with the scans that are waiting.
void panel_step(void);

const struct play *panel_play(void);

// What the buttons do, for the serial side. `button` is a set of one cell, and `mode` is
// one that the image has.
void panel_tap(ttt_cells button);
void panel_hold(ttt_cells buttons);
void panel_enter(enum mode mode, uint16_t seed);
void panel_edit(ttt_board board);
void panel_set_leds(enum leds leds);
void panel_set_exhibit(bool on); // not on in the wiring test

// A serial request has come, so an exhibit is not deserted.
void panel_note_request(void);

// Goes on from there. Only the page calls this, so it takes no room on the chip.
void panel_resume(const struct play *play);

// The device's own random generator. It is kept with the board, so a reset doesn't repeat it.
ttt_random *panel_random(void);

// Stirs the time into it. Call this when a person, and not a script, has chosen the moment.
void panel_stir_random(void);

// What has happened since it was last taken.
struct news {
    struct animation animation; // the one that the latest action started, or none

    // In the wiring test, what is lit.
    bool relit;
    struct frame frame;

    // The learner's latest move, if it drew one: the board before it, and that move's count then.
    ttt_cells bead;
    ttt_board box;
    uint8_t beads_like_it;
};

bool panel_has_news(void);
void panel_take_news(struct news *news);

#endif
