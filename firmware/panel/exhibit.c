// The exhibit's record in EEPROM, and how it treats its visitors.
#include "firmware/panel/exhibit.h"

#include <stddef.h>

#include "firmware/panel/record.h"

// The first beat may come at once, so it doesn't count.
#define BEATS_IN(seconds) ((uint16_t)((seconds)*1000UL / BEAT_MS + 2))
#define PATIENCE          BEATS_IN(60)
#define QUIZ_PATIENCE     BEATS_IN(600)

#define FORMAT_1 0x0145 // the bytes 0x45 and 0x01

// A change goes into the spare setting, and only then does one bit make that the present one. So
// whatever a power cut leaves in the byte that is being written, the old or the new one is whole.
struct __attribute__((packed)) record {
    uint16_t format;
    uint8_t present; // only its lowest bit counts
    struct __attribute__((packed)) setting {
        ttt_cells buttons; // those that start the mode, or none for no exhibit
        uint16_t seed;     // a quiz's, or 0
    } settings[2];
};

_Static_assert(sizeof(struct record) == EXHIBIT_SIZE, "the EEPROM's map must have room for it");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are stored low byte first");

static struct exhibit {
    struct setting setting;
    struct record record;
    uint8_t bytes_left;
    uint16_t idle_beats;
} exhibit;

// ---- The record ----

void exhibit_load(void)
{
    exhibit = (struct exhibit){0};
    for (uint8_t i = 0; i < (uint8_t)EXHIBIT_SIZE; i++)
        ((uint8_t *)&exhibit.record)[i] = eeprom_load(EXHIBIT_ADDRESS + i);
    if (exhibit.record.format == FORMAT_1)
        exhibit.setting = exhibit.record.settings[exhibit.record.present & 1];
}

bool exhibit_is_stored(void)
{
    return exhibit.setting.buttons;
}

void exhibit_switch(const struct play *play, bool on)
{
    struct setting wanted = {0};
    if (on)
        wanted.buttons = mode_buttons(play->mode);
    if (on && mode_is_quiz(play->mode))
        wanted.seed = play->quiz.seed;
    if (wanted.buttons == exhibit.setting.buttons && wanted.seed == exhibit.setting.seed)
        return;

    // The EEPROM says which is spare, since the change before this one may not have got there yet.
    uint8_t spare = ~eeprom_load(EXHIBIT_ADDRESS + offsetof(struct record, present)) & 1;
    exhibit.record.format = FORMAT_1;
    exhibit.record.present = spare;
    exhibit.record.settings[spare] = exhibit.setting = wanted;
    exhibit.bytes_left = EXHIBIT_SIZE;
}

bool exhibit_write(void)
{
    if (!exhibit.bytes_left)
        return false;
    uint8_t i = --exhibit.bytes_left;
    record_update(EXHIBIT_ADDRESS + i, ((const uint8_t *)&exhibit.record)[i]);
    return true;
}

// ---- Visitors ----

struct animation exhibit_open(struct play *play)
{
    enum mode mode = mode_started_by(exhibit.setting.buttons);
    return modes_enter(play, mode == MODE_COUNT ? MODE_EDIT : mode, exhibit.setting.seed);
}

// Every visitor gets the same quiz.
struct animation exhibit_hold(struct play *play, ttt_cells buttons)
{
    if (play->mode != MODE_TEST && mode_started_by(buttons) != MODE_COUNT)
        return animation_of(ANIMATION_REFUSED, buttons);
    if (mode_is_quiz(play->mode) && buttons == HOLD_CLEAR)
        return modes_enter(play, MODE_QUIZ, play->quiz.seed);
    return modes_hold(play, buttons);
}

void exhibit_note_use(void)
{
    exhibit.idle_beats = 0;
}

bool exhibit_tidy_if_deserted(struct play *play)
{
    bool in_quiz = mode_is_quiz(play->mode);
    if (animation_playing() == ANIMATION_INVITE ||
        ++exhibit.idle_beats < (in_quiz ? QUIZ_PATIENCE : PATIENCE))
        return false;
    if (!in_quiz)
        play->match.chip_is_x = true; // sides swap, so the next visitor starts
    exhibit_hold(play, HOLD_CLEAR);
    return true;
}
