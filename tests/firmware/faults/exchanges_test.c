// Every row of exchanges/*.tsv, as one test on the host and one on the chip in simavr.
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/firmware/faults/script.h"
#include "tests/support/replies.h"
#include "tests/support/rig.h"

#define TABLES    "tests/firmware/faults/exchanges/*.tsv"
#define MOST_ROWS 512

static struct row {
    char name[96], sent[512], replies[512];
} rows[MOST_ROWS];
static size_t row_count;

static void expect(const struct row *row, const char *(*play)(const struct script *))
{
    static struct script script;
    script.count = 0;
    script_write(&script, row->sent);
    assert_string_equal(replies_in(play(&script)), row->replies);
}

static void holds_on_the_host(void **state)
{
    expect(*state, script_on_host);
    expect(*state, script_on_host_in_bursts);
}

static void holds_on_the_chip(void **state)
{
    expect(*state, script_on_chip);
}

static bool read_row(const char *line)
{
    if (line[0] == '#' || line[0] == '\n')
        return true;
    struct row *row = &rows[row_count];
    return row_count++ < MOST_ROWS && sscanf(line, "%95[^\t]%*1[\t]%511[^\t]%*1[\t]%511[^\n]",
                                             row->name, row->sent, row->replies) == 3;
}

static bool read_table(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return false;
    }
    bool good = true;
    char line[sizeof(struct row)];
    while (good && fgets(line, sizeof line, file))
        good = read_row(line);
    if (!good)
        fprintf(stderr, "%s: not three columns, or a row too many: %s", path, line);
    fclose(file);
    return good;
}

static int run_rows(const char *title, CMUnitTestFunction test)
{
    static struct CMUnitTest tests[MOST_ROWS];
    for (size_t i = 0; i < row_count; i++)
        tests[i] = (struct CMUnitTest){rows[i].name, test, .initial_state = &rows[i]};
    return _cmocka_run_group_tests(title, tests, row_count, NULL, NULL);
}

int main(void)
{
    glob_t tables;
    bool good = glob(TABLES, 0, NULL, &tables) == 0;
    if (!good)
        fputs("There is no " TABLES "; run this from the top folder.\n", stderr);
    for (size_t i = 0; good && i < tables.gl_pathc; i++)
        good = read_table(tables.gl_pathv[i]);
    globfree(&tables);

    return !good || run_rows("exchanges, on the host", holds_on_the_host) +
                        run_rows("exchanges, in simavr", holds_on_the_chip);
}
