// Each animation is a number of equal steps, and a frame follows from the step alone. No light
// comes on more often than every 400 ms, which keeps under three flashes a second.
#include "firmware/panel/animation.h"

#include "core/path.h"
#include "core/why.h"
#include "firmware/features.h"

#define LED_COUNT   (2 * TTT_CELL_COUNT)
#define CUE_STEPS   28
#define TALLY_STEPS 6
#define WALK_STEPS  8

// Whoever enters a board slowly passes through impossible ones, so the cue waits for a real rest.
#define REST_MS 3000

// In octal each digit is a row; see core/board.h.
#define RING   0757
#define CROSS  0525
#define EQUALS 0707

// The invitation is one light that walks round the board.
static const TTT_FLASH ttt_cells walk[WALK_STEPS] = {TTT_CELL(1), TTT_CELL(2), TTT_CELL(3),
                                                     TTT_CELL(6), TTT_CELL(9), TTT_CELL(8),
                                                     TTT_CELL(7), TTT_CELL(4)};

static const TTT_FLASH struct {
    uint16_t step_ms;
    uint8_t steps;
    enum animation_kind next;
} timings[] = {
    [ANIMATION_CHANGE] = {REST_MS, 1, ANIMATION_CUE},
    [ANIMATION_CUE] = {80, CUE_STEPS, ANIMATION_BETWEEN_CUES},
    [ANIMATION_BETWEEN_CUES] = {1500, 1, ANIMATION_LAST_CUE},
    [ANIMATION_LAST_CUE] = {80, CUE_STEPS, ANIMATION_PLAIN},
    [ANIMATION_DUEL_ENDED] = {REST_MS, 1, ANIMATION_CUE},
    [ANIMATION_PATH] = {600, 1, ANIMATION_LAST_CUE}, // and one more step for each move
    [ANIMATION_BEST] = {500, 5, ANIMATION_PLAIN},
    [ANIMATION_FIX] = {500, 3, ANIMATION_CHANGE},
    [ANIMATION_REFUSED] = {200, 5, ANIMATION_PLAIN},
    [ANIMATION_RIGHT] = {1000, 1, ANIMATION_CHANGE},
    [ANIMATION_WRONG] = {1000, 1, ANIMATION_CHANGE},
    [ANIMATION_WON] = {1200, 2, ANIMATION_CHANGE}, // the board, and then the symbol
    [ANIMATION_DREW] = {1200, 2, ANIMATION_CHANGE},
    [ANIMATION_LOST] = {1200, 2, ANIMATION_CHANGE},
    [ANIMATION_TALLY] = {400, TALLY_STEPS, ANIMATION_CHANGE}, // dark at both ends
    [ANIMATION_MODE] = {400, 4, ANIMATION_CHANGE},
    [ANIMATION_INVITE] = {600, WALK_STEPS, ANIMATION_INVITE},
    [ANIMATION_SWEEP] = {80, LED_COUNT, ANIMATION_PLAIN},
    [ANIMATION_TEST] = {400, LED_COUNT + LAMP_COUNT, ANIMATION_TEST},
    [ANIMATION_TEST_PRESS] = {400, 1, ANIMATION_TEST},
};

static struct playing {
    struct animation animation;
    uint8_t step;
    uint16_t ms; // into that step
} playing;

void animation_start(struct animation animation)
{
    playing = (struct playing){.animation = animation};
}

enum animation_kind animation_playing(void)
{
    return playing.animation.kind;
}

bool animation_advance(ttt_board board, uint8_t ms)
{
    if (playing.animation.kind == ANIMATION_PLAIN)
        return false;
    uint16_t step_ms = timings[playing.animation.kind].step_ms;
    playing.ms += ms;
    if (playing.ms < step_ms)
        return false;
    playing.ms -= step_ms;

    uint8_t steps = timings[playing.animation.kind].steps;
    if (playing.animation.kind == ANIMATION_PATH)
        steps += ttt_count(board.x | board.o);
    if (++playing.step == steps) {
        playing.step = 0;
        playing.animation.kind =
            playing.animation.has_tally ? ANIMATION_TALLY : timings[playing.animation.kind].next;
        playing.animation.has_tally = false;
    }
    return true;
}

// All nine, then none, and then the cells that decide it. Nothing blinks, since an O does.
static ttt_cells impossible_cue(ttt_cells named, uint8_t step)
{
    if (step >= CUE_STEPS / 2)
        return named;
    return step < CUE_STEPS / 4 ? TTT_ALL_CELLS : 0;
}

// A draw has no line, so all nine cells light, and faster.
static ttt_cells final_cue(ttt_cells winning, uint8_t step)
{
    if (!winning)
        return (TTT_CELL(step / 2 + 2) - 1U) & TTT_ALL_CELLS; // the cells before that one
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

static uint8_t light_lamps(const struct scene *scene, enum lamp lamp)
{
    if (playing.animation.kind == ANIMATION_TEST && playing.step >= LED_COUNT)
        return (uint8_t)(1 << (playing.step - LED_COUNT));
    return (uint8_t)(scene->hides_verdict ? 0 : 1 << lamp);
}

// Which cells are lit, and how. Any that are not green are red, the colour that every build has.
struct picture {
    ttt_cells lit, green;
    bool of_marks; // green stands for O, so without that colour it blinks
};

static void light(struct picture *picture, ttt_cells lit)
{
    picture->lit = lit;
    picture->of_marks = false;
}

static void light_in(struct picture *picture, ttt_cells lit, bool green)
{
    light(picture, lit);
    picture->green = green ? lit : 0;
}

static ttt_cells symbol_for(enum animation_kind kind)
{
    if (kind == ANIMATION_RIGHT || kind == ANIMATION_WON)
        return RING;
    return kind == ANIMATION_DREW ? EQUALS : CROSS;
}

// Paints over the plain board, or leaves it.
static void paint(struct picture *picture, const struct scene *scene, enum lamp lamp)
{
    enum animation_kind kind = playing.animation.kind;
    ttt_cells cells = playing.animation.cells;
    uint8_t step = playing.step;
    bool odd_step = step % 2;

    switch (kind) {
    case ANIMATION_CUE:
    case ANIMATION_LAST_CUE:
        if (lamp == LAMP_IN_PLAY || scene->hides_verdict)
            break;
        cells = ttt_deciding_cells(scene->board, TTT_FIRST_X);
        light(picture, lamp == LAMP_FINAL ? final_cue(cells, step) : impossible_cue(cells, step));
        break;
    case ANIMATION_PATH:
        picture->lit = first_moves(scene->board, step);
        break;
    case ANIMATION_BEST:
        if (!odd_step)
            light_in(picture, cells, ttt_judge(scene->board) == TTT_O_TO_MOVE);
        break;
    case ANIMATION_FIX:
        if (!odd_step)
            light(picture, cells);
        break;
    case ANIMATION_REFUSED:
        light(picture, odd_step ? cells : 0);
        break;
    case ANIMATION_WON:
    case ANIMATION_DREW:
    case ANIMATION_LOST:
    case ANIMATION_RIGHT:
    case ANIMATION_WRONG:
        if (odd_step || animation_is_answer(kind))
            light_in(picture, symbol_for(kind), symbol_for(kind) == RING);
        break;
    case ANIMATION_TALLY:
        light_in(picture, step > 0 && step < TALLY_STEPS - 1 ? cells : 0, true);
        break;
    case ANIMATION_MODE:
        light_in(picture, odd_step ? cells : cells ^ TTT_ALL_CELLS, false);
        break;
    case ANIMATION_INVITE:
        if (FEATURE_EXHIBIT)
            light_in(picture, walk[step], false);
        break;
    case ANIMATION_SWEEP:
    case ANIMATION_TEST:
        light_in(picture, TTT_CELL(step / 2 + 1) & TTT_ALL_CELLS, odd_step);
        break;
    case ANIMATION_TEST_PRESS:
        light_in(picture, cells, false);
        break;
    default:
        break;
    }
}

static bool tries_each_led(void)
{
    return playing.animation.kind == ANIMATION_SWEEP || playing.animation.kind == ANIMATION_TEST;
}

void animation_draw(struct frame *frame, const struct scene *scene)
{
    enum lamp lamp = lamp_for(scene->board);
    struct picture picture = {scene->board.x | scene->board.o, scene->board.o, true};
    if (scene->held)
        light(&picture, scene->held);
    else
        paint(&picture, scene, lamp);

    frame->green = picture.lit & picture.green;
    frame->red = picture.lit ^ frame->green;
    frame->lamps = light_lamps(scene, lamp);
    if (scene->leds == LEDS_BICOLOR || (scene->leds == LEDS_UNKNOWN && tries_each_led()))
        return;

    // Plain LEDs are the red ones. On LEDs of an unknown kind O is green and red in turn, which
    // plain ones show as a blink. Both at once would look steady there, and overload the row's pin.
    bool all_red = !picture.of_marks || scene->blink_lit;
    if (all_red)
        frame->red = picture.lit;
    if (all_red || scene->leds == LEDS_SINGLE)
        frame->green = 0;
}
