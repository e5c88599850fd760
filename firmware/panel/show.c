// Each animation is a number of equal steps, and a frame follows from the step alone. No light
// comes on more often than every 400 ms, which keeps under three flashes a second.
#include "firmware/panel/show.h"

#include "core/path.h"
#include "core/why.h"

#define LED_COUNT (2 * TTT_CELL_COUNT)
#define CUE_STEPS 18

#define RING  0757
#define CROSS 0525

static const TTT_FLASH struct {
    uint16_t step_ms;
    uint8_t steps;
    enum show_kind next;
} timings[] = {
    [SHOW_CHANGE] = {1500, 1, SHOW_CUE},
    [SHOW_CUE] = {80, CUE_STEPS, SHOW_BETWEEN_CUES},
    [SHOW_BETWEEN_CUES] = {1500, 1, SHOW_LAST_CUE},
    [SHOW_LAST_CUE] = {80, CUE_STEPS, SHOW_PLAIN},
    [SHOW_PATH] = {600, 1, SHOW_LAST_CUE}, // and one more step for each move
    [SHOW_BEST] = {500, 5, SHOW_PLAIN},
    [SHOW_FIX] = {500, 3, SHOW_CHANGE},
    [SHOW_REFUSED] = {200, 5, SHOW_PLAIN},
    [SHOW_RIGHT] = {1000, 1, SHOW_CHANGE},
    [SHOW_WRONG] = {1000, 1, SHOW_CHANGE},
    [SHOW_SWEEP] = {80, LED_COUNT, SHOW_PLAIN},
    [SHOW_TEST] = {400, LED_COUNT + LAMP_COUNT, SHOW_TEST},
    [SHOW_TEST_PRESS] = {400, 1, SHOW_TEST},
};

uint16_t show_step_ms(const struct show *show)
{
    return timings[show->kind].step_ms;
}

void show_advance(struct show *show, ttt_board board)
{
    uint8_t steps = timings[show->kind].steps;
    if (show->kind == SHOW_PATH)
        steps += ttt_count(board.x | board.o);
    if (++show->step < steps)
        return;
    show->step = 0;
    show->kind = timings[show->kind].next;
    // Found once, and not for each frame, since a verdict on the serial port may be waiting.
    if (show->kind == SHOW_CUE || show->kind == SHOW_LAST_CUE)
        show->cells = ttt_deciding_cells(board, TTT_FIRST_X);
}

// Which cells are lit, and how. Any that are not green are red, the colour that every build has.
struct picture {
    ttt_cells lit, green;
    bool of_marks; // green stands for O, so without that colour it blinks
};

static ttt_cells impossible_cue(ttt_cells named, uint8_t step)
{
    // Three flashes, each three steps lit and three dark. A division would be too slow here.
    if (step < 3)
        return TTT_ALL_CELLS;
    return (step >= 6 && step < 9) || (step >= 12 && step < 15) ? named : 0;
}

// A draw has no line, so all nine cells light, and faster.
static ttt_cells final_cue(ttt_cells winning, uint8_t step)
{
    if (!winning)
        return TTT_CELL(step / 2 + 2) - 1; // the cells before that one
    ttt_cells dark = winning;
    for (uint8_t lit = step / 4 + 1; lit; lit--)
        dark = ttt_without_first(dark);
    return winning ^ dark;
}

static ttt_cells first_moves(ttt_board board, uint8_t count)
{
    uint8_t moves[TTT_CELL_COUNT];
    ttt_cells cells = 0;
    for (uint8_t i = ttt_path(board, TTT_FIRST_X, moves); i--;)
        if (i < count)
            cells |= TTT_CELL(moves[i]);
    return cells;
}

static struct picture picture_of(const struct show *show, ttt_board board, enum lamp lamp)
{
    struct picture plain = {board.x | board.o, board.o, true};
    bool odd_step = show->step % 2;

    switch (show->kind) {
    case SHOW_CUE:
    case SHOW_LAST_CUE: {
        if (lamp == LAMP_IN_PLAY)
            return plain;
        ttt_cells lit = lamp == LAMP_FINAL ? final_cue(show->cells, show->step)
                                           : impossible_cue(show->cells, show->step);
        return (struct picture){lit, board.o, false};
    }
    case SHOW_PATH:
        return (struct picture){first_moves(board, show->step), board.o, true};
    case SHOW_BEST: {
        ttt_cells green = ttt_judge(board) == TTT_O_TO_MOVE ? show->cells : 0;
        return odd_step ? plain : (struct picture){show->cells, green, false};
    }
    case SHOW_FIX:
        return odd_step ? plain : (struct picture){show->cells, board.o, false};
    case SHOW_REFUSED:
        return (struct picture){odd_step ? show->cells : 0, board.o, false};
    case SHOW_RIGHT:
        return (struct picture){RING, RING, false};
    case SHOW_WRONG:
        return (struct picture){CROSS, 0, false};
    case SHOW_SWEEP:
    case SHOW_TEST: {
        ttt_cells cell = TTT_CELL(show->step / 2 + 1) & TTT_ALL_CELLS;
        return (struct picture){cell, odd_step ? cell : 0, false};
    }
    case SHOW_TEST_PRESS:
        return (struct picture){show->cells, 0, false};
    default:
        return plain;
    }
}

static uint8_t light_lamps(const struct show *show, const struct scene *scene, enum lamp lamp)
{
    if (show->kind == SHOW_TEST && show->step >= LED_COUNT)
        return (uint8_t)(1 << (show->step - LED_COUNT));
    return (uint8_t)(scene->lamps_dark ? 0 : 1 << lamp);
}

struct frame show_frame(const struct show *show, const struct scene *scene)
{
    enum lamp lamp = lamp_for(scene->board);
    struct picture picture = {scene->held, scene->board.o, false};
    if (!scene->held)
        picture = picture_of(show, scene->board, lamp);

    struct frame frame = {picture.lit & ~picture.green, picture.lit & picture.green,
                          light_lamps(show, scene, lamp)};
    if (scene->single) {
        if (!picture.of_marks || scene->blink_lit)
            frame.red = picture.lit;
        frame.green = 0;
    }
    return frame;
}
