// Puts the page's chip back where a game or a quiz had got to. shell/progress.ts has the fields.
#include "board/web/wasm/glue.h"
#include "core/text.h"
#include "firmware/panel/panel.h"
#include "firmware/panel/quiz.h"

#define LAST_SLOT (2 * TTT_LEARNER_SIZE)

static ttt_board board_in(const char *marks)
{
    ttt_board board = {0, 0};
    while (*marks)
        board = ttt_shift_in(board, *marks++);
    return board;
}

// Of the modes that have a match.
static enum mode mode_named(const char *name)
{
    for (enum mode mode = 0; mode != MODE_COUNT; mode++)
        if (mode != MODE_TEST && mode != MODE_QUIZ &&
            strcmp(name, ttt_nth_text(mode_names, mode)) == 0)
            return mode;
    return MODE_EDIT;
}

// `lesson` is as chip_lesson gave it. Having been stored since, it may be damaged.
void EXPORT(chip_resume_game)(const char *board, const char *mode, bool chip_is_x, uint16_t won,
                              uint16_t drawn, uint16_t lost, const uint8_t *lesson, size_t size)
{
    struct play play = {.board = board_in(board),
                        .mode = mode_named(mode),
                        .match = {.results = {won, drawn, lost}, .chip_is_x = chip_is_x}};
    uint16_t *slots = play.match.lesson.slots;
    if (size == sizeof play.match.lesson.slots)
        memcpy(slots, lesson, size);
    for (uint8_t turn = 0; turn < TTT_LEARNER_TURNS; turn++)
        if (slots[turn] > LAST_SLOT)
            slots[turn] = 0;
    panel_resume(&play);
}

void EXPORT(chip_resume_quiz)(const char *board, uint16_t seed, uint16_t asked, uint16_t score,
                              uint8_t round, bool open)
{
    struct play play = {0};
    modes_enter(&play, MODE_QUIZ, seed);
    while (play.quiz.asked < asked)
        quiz_ask(&play);
    play.board = board_in(board);
    play.quiz.score = score;
    play.quiz.round_score = round;
    play.asking = open;
    panel_resume(&play);
}

// Which bead the learner drew on that turn of this game.
uint16_t EXPORT(chip_lesson)(uint8_t turn)
{
    return panel_play()->match.lesson.slots[turn];
}
