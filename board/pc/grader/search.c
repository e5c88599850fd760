// The output of a run that went wrong can't place the fault: a crash loses whatever the program had
// buffered. So this finds the shortest run of boards that fails, by bisection.
#include "board/pc/grader/search.h"

// Unlike each other in every way that a program might trip over, and the simplest last.
static const ttt_board samples[] = {{0007, 0030}, {0615, 0162}, {0001, 0120}, {0, 0}};
#define SAMPLE_COUNT (sizeof samples / sizeof *samples)

#define LIKELY_START_UP 1 // in seconds, even for Java

struct search {
    const struct solution *solution;
    const struct run *failed;
    struct run *last;
    const ttt_board *boards;
    double start_up; // the time for one board
    bool has_ended;  // some run, by itself
    double longest;  // of those runs
    bool has_ended_well;
    bool cut_short; // some run, before the timeout
    bool too_slow;
};

// To wait out the whole timeout at every step of the search for a hang would take minutes.
enum patience {
    HASTY,
    PATIENT
};

static void note_time(struct search *search, const struct run *run)
{
    if (run->child.end == CHILD_TIMED_OUT)
        return;
    search->has_ended = true;
    search->has_ended_well |= run_ended_well(run);
    search->longest = run->took > search->longest ? run->took : search->longest;
}

static bool fails_as(struct search *search, const struct problem *problem, const ttt_board *boards,
                     unsigned count, enum patience patience)
{
    double timeout = search->solution->timeout;
    double limit = timeout / 20 + (search->has_ended ? 4 * search->longest : LIKELY_START_UP);
    limit = patience == PATIENT || limit > timeout ? timeout : limit;
    bool sound = run_boards(search->last, search->solution->command, limit, problem, boards, count);
    note_time(search, search->last);
    search->cut_short |= search->last->child.end == CHILD_TIMED_OUT && limit < timeout;
    return !sound;
}

// At the last run's pace, would the run that timed out have done so without any hang?
static bool looks_too_slow(const struct search *search)
{
    const struct run *failed = search->failed;
    double work = search->last->took - search->start_up;
    return failed->child.end == CHILD_TIMED_OUT && work > failed->limit / 5 &&
           search->start_up + work / search->last->set.count * failed->set.count > failed->limit;
}

// Runs the boards from `from` up to but not including `to`, unless the program has proved too slow.
static bool fails(struct search *search, unsigned from, unsigned to, enum patience patience)
{
    const struct run *failed = search->failed;
    for (int slow_runs = 1; !search->too_slow; slow_runs++) {
        // In the search for a crash or a hang, other faults would lead astray.
        if (fails_as(search, failed->set.problem, search->boards + from, to - from, patience) &&
            (run_ended_well(failed) || !run_ended_well(search->last)))
            return true;
        if (!looks_too_slow(search))
            break;
        search->too_slow = slow_runs == 2; // once may be a busy moment of the machine's
    }
    return false;
}

// Narrows the two down until they are neighbours, and returns the one that fails. They are the
// run's end if `to` is 0, and otherwise its start.
static unsigned bisect(struct search *search, unsigned sound, unsigned failing, unsigned to,
                       enum patience patience)
{
    for (unsigned middle; (middle = (sound + failing) / 2) != sound && middle != failing;) {
        if (to ? fails(search, middle, to, patience) : fails(search, 0, middle, patience))
            failing = middle;
        else
            sound = middle;
    }
    return failing;
}

// Returns whether `last` holds the shortest run. That one is always made with patience.
static bool find_board(struct search *search, const struct test_set *set, enum patience patience)
{
    search->boards = set->boards;
    unsigned sound = 0;
    unsigned to = 1;
    while (!fails(search, 0, to, patience)) {
        if (to == set->count)
            return false;
        sound = to;
        to = 2 * to < set->count ? 2 * to : set->count;
    }
    to = bisect(search, sound, to, 0, patience);
    if (fails(search, to - 1, to, PATIENT))
        return true;
    return fails(search, bisect(search, to - 1, 0, to, patience), to, PATIENT);
}

static bool fails_on_any_board(struct search *search)
{
    for (size_t i = 0; i < SAMPLE_COUNT; i++) {
        enum patience patience = i == SAMPLE_COUNT - 1 ? PATIENT : HASTY;
        bool is_sound = !fails_as(search, search->failed->set.problem, &samples[i], 1, patience);
        search->start_up = search->last->took;
        if (is_sound)
            return false;
    }
    return true;
}

static bool solves_another_problem(struct search *search)
{
    for (const struct problem *other = problems; other < problems + PROBLEM_COUNT; other++) {
        unsigned count = other->layout == LAYOUT_ONE_GRID ? 1 : SAMPLE_COUNT;
        if (other != search->failed->set.problem && !fails_as(search, other, samples, count, HASTY))
            return true;
    }
    return false;
}

enum finding search_fault(const struct solution *solution, const struct run *failed,
                          struct run *last)
{
    struct search search = {.solution = solution, .failed = failed, .last = last};
    note_time(&search, failed);
    if (fails_on_any_board(&search)) {
        bool in_the_same_way = run_ended_well(failed) || !search.has_ended_well;
        if (solves_another_problem(&search))
            return FOUND_OTHER_PROBLEM;
        if (in_the_same_way)
            return FOUND_ANY_BOARD;
    }

    // Sorted, the first board that fails is the simplest. But haste may have taken a slow run for
    // a hang, or the fault may need the first order.
    static struct test_set sorted;
    test_set_sort(&sorted, &failed->set);
    if (find_board(&search, &sorted, HASTY) ||
        (search.cut_short && find_board(&search, &sorted, PATIENT)) ||
        find_board(&search, &failed->set, PATIENT))
        return FOUND_BOARD;
    return search.too_slow ? FOUND_SLOWNESS : FOUND_NOTHING;
}
