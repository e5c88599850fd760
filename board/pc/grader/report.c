// Shows a board with its drawing, the answer that was expected, and the reason.
#include "board/pc/grader/report.h"

#include <stdio.h>
#include <string.h>

#include "board/formats/contests/advice.h"
#include "board/formats/contests/input.h"
#include "core/why.h"

#define WIDTH        76
#define INDENT       "  "
#define QUOTED_LINES 3

static struct {
    char text[1024];
    size_t length;
} gathered;

void put_output(char character)
{
    putchar(character);
}

static void gather(char character)
{
    if (gathered.length < sizeof gathered.text - 1)
        gathered.text[gathered.length++] = character;
}

// Prints what was gathered, indented and wrapped at spaces.
static void print_gathered(void)
{
    gathered.text[gathered.length] = '\0';
    gathered.length = 0;
    for (const char *line = gathered.text; *line;) {
        size_t length = strcspn(line, "\n");
        const char *space = length > WIDTH ? memrchr(line, ' ', WIDTH + 1) : NULL;
        if (space)
            length = (size_t)(space - line);
        printf(INDENT "%.*s\n", (int)length, line);
        line += length + (line[length] != '\0');
    }
}

// What the program did goes between these two.
static void open_board(const struct problem *problem, ttt_board board)
{
    ttt_write_board(put_output, board);
    printf("\n\n");
    ttt_draw(gather, board, ttt_deciding_cells(board, problem->first));
    print_gathered();
    printf("\n" INDENT "Expected \"%s\", but the program ", problem_answer(problem, board));
}

static void close_board(const struct problem *problem, ttt_board board)
{
    printf(".\n");
    ttt_explain(gather, board, problem->first);
    print_gathered();
    // A program may trip over the judge's own spelling, such as a zero for O.
    if (problem->layout == LAYOUT_ARRAYS || problem->o != 'O' || problem->empty != '.') {
        ttt_write_text(gather, "As a test case:");
        gather(problem->layout == LAYOUT_ARRAYS ? ' ' : '\n');
        input_write(gather, problem, &board, 1);
        print_gathered();
    }
}

unsigned report_answers(const struct answers *answers, const struct test_set *set)
{
    struct tally tallies[TTT_STATE_COUNT];
    unsigned wrong = answers_mark(answers, set, tallies);
    const char *which = set->count == TTT_BOARD_COUNT ? "" : " of the quick test";
    if (wrong)
        printf("The program fails %u of %u boards%s.\n", wrong, set->count, which);
    else
        printf("The program is right on all %u boards%s.\n", set->count, which);

    for (ttt_state state = 0; state < TTT_STATE_COUNT; state++) {
        const struct tally *tally = &tallies[state];
        if (!tally->wrong)
            continue;
        printf("\n%s: wrong on %u of %u boards. The simplest is ", ttt_state_name(state),
               tally->wrong, tally->boards);
        open_board(set->problem, tally->simplest);
        printf("said \"%s\"", tally->said);
        close_board(set->problem, tally->simplest);
    }
    return wrong;
}

static void print_output(struct slice rest)
{
    printf(rest.size ? "printed " : "printed nothing");
    for (unsigned lines = 0; rest.size && lines < QUOTED_LINES; lines++) {
        printf(lines ? ", then " : "");
        advice_write_quoted(put_output, slice_take_line(&rest));
    }
    printf(rest.size ? ", and more" : "");
}

void report_failed_run(const struct run *run)
{
    const struct problem *problem = run->set.problem;
    unsigned before = run->set.count - 1;
    ttt_board board = run->set.boards[before];
    printf("\n%s: ", ttt_state_name(problem_judge(problem, board)));
    if (!before) {
        printf("the simplest board that it fails on is ");
    } else if (before == 1) {
        printf("after ");
        ttt_write_board(put_output, run->set.boards[0]);
        printf(", but not alone, it fails on ");
    } else {
        printf("after %u other boards, but not alone, it fails on ", before);
    }

    // Empty lines at the end don't count, so one shows only once another answer follows it.
    bool has_gap =
        before && run_ended_well(run) && run->answers.has_stray && !run->answers.stray.size;
    open_board(problem, board);
    if (!run_ended_well(run)) {
        run_write_end(put_output, run);
    } else if (!before) {
        print_output(run->answers.output);
    } else if (has_gap) {
        printf("printed an empty line before it");
    } else if (run->answers.has_stray) {
        print_output(run->answers.stray);
    } else {
        printf("printed %u answers for the %u boards", run->answers.count, run->set.count);
    }
    close_board(problem, board);
    if (has_gap)
        printf("\nLook for a line end too many, after the answer to the board before.\n");
    else if (before == 1)
        printf("\nCheck how it reads on to the next board, and what it keeps from the last.\n");
    else if (before)
        printf("\nLook for an array that is too small, or a value left from an earlier board.\n");
}
