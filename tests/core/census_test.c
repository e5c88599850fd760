// Shows that the census can find a mismatch, by building it on a rule that is wrong.
#include "core/lines.h"
#include "core/rules.h"
#include "tests/support/cmocka.h"

static ttt_state judge_without_double_wins(ttt_board board)
{
    return ttt_count(ttt_cells_in_lines(board.x)) == 5 ? TTT_BOTH_WON : ttt_judge(board);
}

#define ttt_judge       judge_without_double_wins
#define ttt_census_step faulty_census_step
#include "core/census.c" // NOLINT(bugprone-suspicious-include)

TEST(a_rule_that_rejects_double_wins_has_22_mismatches)
{
    ttt_census census = {0};
    while (faulty_census_step(&census))
        continue;
    assert_int_equal(census.mismatches, 22);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rule_that_rejects_double_wins_has_22_mismatches),
    };
    return cmocka_run_group_tests_name("the census's own check", tests, NULL, NULL);
}
