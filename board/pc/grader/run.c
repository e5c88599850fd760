// Gives a solution its input, and reads its answers.
#include "board/pc/grader/run.h"

#include <err.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "board/formats/contests/input.h"
#include "board/pc/program.h"

// A file, as at the contests: fast solutions ask for its size, or map it.
static FILE *input;

static void put_input(char character)
{
    putc_unlocked(character, input);
}

bool run_boards(struct run *run, const char *const *command, double limit,
                const struct problem *problem, const ttt_board *boards, unsigned count)
{
    run->set.problem = problem;
    run->set.count = count;
    memcpy(run->set.boards, boards, count * sizeof *boards);
    run->limit = limit;

    input = tmpfile();
    if (input)
        input_write(put_input, problem, boards, count);
    if (!input || fflush(input) != 0 || ferror(input) || lseek(fileno(input), 0, SEEK_SET) < 0)
        err(STATUS_TROUBLE, "can't write the test file in " P_tmpdir);
    uint64_t start = program_now_ms();
    child_run(&run->child, command, fileno(input), (uint64_t)(limit * 1000));
    run->took = (double)(program_now_ms() - start) / 1000;
    fclose(input);

    answers_read(&run->answers, problem, (struct slice){run->child.output, run->child.output_size});
    return run_ended_well(run) && answers_fit(&run->answers, count);
}

bool run_ended_well(const struct run *run)
{
    return run->child.end == CHILD_EXITED && !run->child.code;
}

void run_write_end(ttt_put *put, const struct run *run)
{
    const struct child *child = &run->child;
    char text[100] = "printed without end";
    if (child->end == CHILD_NOT_STARTED)
        snprintf(text, sizeof text, "didn't start (%s)", strerror(child->code));
    else if (child->end == CHILD_CRASHED)
        snprintf(text, sizeof text, "crashed (%s)", strsignal(child->code));
    else if (child->end == CHILD_TIMED_OUT)
        snprintf(text, sizeof text, "was still running after %g s", run->limit);
    else if (child->end == CHILD_EXITED)
        snprintf(text, sizeof text, "failed with exit status %d", child->code);
    ttt_write_text(put, text);
}
