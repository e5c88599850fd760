// The quiz's questions, and what a tap does to them.
#include "firmware/panel/quiz.h"

#include "core/example.h"
#include "core/lines.h"

#define QUIZ_ROUND TTT_CELL_COUNT // questions, so that their score fits the LEDs

// A topic is a state, or this.
#define DOUBLE_WIN TTT_STATE_COUNT

// An emptier board is no puzzle, and with the lamps dark it would look like a dead device.
#define FEWEST_MARKS 3

// A third for each answer, and rich in traps: a legal double win in one question of nine, and a
// move after the win in one of six.
// clang-format off
static const TTT_FLASH uint8_t topics[] = {
    TTT_TOO_MANY_O, TTT_TOO_MANY_X, TTT_BOTH_WON,                              // impossible
    TTT_O_MOVED_AFTER_X_WON, TTT_O_MOVED_AFTER_X_WON, TTT_X_MOVED_AFTER_O_WON,
    TTT_X_TO_MOVE, TTT_X_TO_MOVE, TTT_X_TO_MOVE,                               // in play
    TTT_O_TO_MOVE, TTT_O_TO_MOVE, TTT_O_TO_MOVE,
    TTT_X_WON, TTT_O_WON, TTT_O_WON,                                           // final
    TTT_DRAW, DOUBLE_WIN, DOUBLE_WIN,
};
// clang-format on

__attribute__((noinline)) static void choose_topic(struct quiz *quiz)
{
    quiz->topic = topics[ttt_random_below(&quiz->random, sizeof topics)];
    quiz->next_is_ready = false;
}

void quiz_start(struct play *play, uint16_t seed)
{
    ttt_random_below(&play->random, 1); // so that the next quiz is another one
    if (!seed)
        seed = play->random;
    // People choose small seeds. An odd factor spreads them out, and keeps them all different.
    play->quiz = (struct quiz){.seed = seed, .random = (uint16_t)(seed * 40503U)};
    choose_topic(&play->quiz);
    quiz_ask(play);
}

// X takes two lines and O the rest, which is a legal game if the lines cross.
static bool try_double_win(ttt_random *random, ttt_board *board)
{
    board->x = ttt_line(ttt_random_below(random, TTT_LINE_COUNT));
    board->x |= ttt_line(ttt_random_below(random, TTT_LINE_COUNT));
    board->o = board->x ^ TTT_ALL_CELLS;
    return ttt_judge(*board) == TTT_X_WON;
}

void quiz_prepare(struct quiz *quiz)
{
    if (quiz->next_is_ready)
        return;
    bool found = quiz->topic == DOUBLE_WIN
                     ? try_double_win(&quiz->random, &quiz->next)
                     : ttt_try_example(&quiz->random, quiz->topic, TTT_FIRST_X, &quiz->next);
    quiz->next_is_ready = found && ttt_count(quiz->next.x | quiz->next.o) >= FEWEST_MARKS;
}

void quiz_ask(struct play *play)
{
    struct quiz *quiz = &play->quiz;
    while (!quiz->next_is_ready)
        quiz_prepare(quiz);
    choose_topic(quiz);
    quiz->asked++;
    if (!quiz->round_left--) {
        quiz->round_left = QUIZ_ROUND - 1;
        quiz->round_score = 0;
    }
    play->board = quiz->next;
    play->asking = true;
}

struct animation quiz_tap(struct play *play, ttt_cells button)
{
    if (!play->asking) {
        quiz_ask(play);
        return animation_of(ANIMATION_PLAIN, 0);
    }
    if (button > TTT_CELL(LAMP_COUNT))
        return animation_of(ANIMATION_REFUSED, button);

    // Each answer's button stands under its lamp.
    bool right = button == TTT_CELL(lamp_for(play->board) + 1);
    play->asking = false;
    play->quiz.score += right;
    play->quiz.round_score += right;
    return (struct animation){right ? ANIMATION_RIGHT : ANIMATION_WRONG, !play->quiz.round_left,
                              TTT_CELL(play->quiz.round_score + 1) - 1}; // so many cells
}
