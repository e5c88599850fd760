// referee-host on large files, beside two C solutions. The figures are the PC's processor time,
// user and system, and the least of several runs in turn, so that a busy machine is fair to all.
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/bench/bench.h"

#define PLAIN_BOARDS 2000000
#define TABLE_ROWS   200000
#define RUNS         7

// In `row`, ? stands for a cell and # for the row's number.
static FILE *make_file(const char *header, const char *row, int count)
{
    FILE *file = tmpfile();
    assert_non_null(file);
    fputs(header, file);
    srand(1);
    for (int number = 1; number <= count; number++) {
        for (const char *at = row; *at; at++) {
            if (*at == '#')
                fprintf(file, "%d", number);
            else
                putc(*at == '?' ? "XO."[rand() % 3] : *at, file);
        }
    }
    assert_int_equal(fflush(file), 0);
    return file;
}

struct run {
    const char *program, *option;
    FILE *input;
    double ms;
    uint32_t hash; // of its output
};

static void time_once(struct run *run)
{
    char path[256];
    char option[32];
    snprintf(path, sizeof path, "%s/%s", rig_build_folder(), run->program);
    snprintf(option, sizeof option, "%s", run->option ? run->option : "");
    FILE *output = tmpfile();
    assert_non_null(output);
    lseek(fileno(run->input), 0, SEEK_SET);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(run->input), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = -1;
    struct rusage usage;
    char *arguments[] = {path, run->option ? option : NULL, NULL};
    assert_int_equal(posix_spawn(&child, path, &actions, NULL, arguments, environ), 0);
    wait4(child, &status, 0, &usage);
    posix_spawn_file_actions_destroy(&actions);
    assert_int_equal(status, 0);

    double ms = 1e3 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                1e-3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    run->ms = run->ms > 0 && run->ms < ms ? run->ms : ms;
    run->hash = 0;
    rewind(output);
    for (int byte; (byte = getc_unlocked(output)) != EOF;)
        run->hash = 31 * run->hash + (uint32_t)byte;
    fclose(output);
}

void bench_files(void)
{
    FILE *plain = make_file("", "?????????\n", PLAIN_BOARDS);
    FILE *names = make_file("id,name,board\n", "#,Pupil #,?????????\n", TABLE_ROWS);
    FILE *cells = make_file("a,b,c,d,e,f,g,h,i,class\n", "?,?,?,?,?,?,?,?,?,true\n", TABLE_ROWS);
    struct run runs[] = {
        {WORK "bench/scanf", .input = plain}, {WORK "bench/fread", .input = plain},
        {"referee-host", .input = plain},     {"referee-host", .input = names},
        {"referee-host", .input = cells},     {"referee-host", "--format=csv", .input = names},
    };
    for (int round = 0; round < RUNS; round++)
        for (size_t i = 0; i < COUNT_OF(runs); i++)
            time_once(&runs[i]);
    assert_int_equal(runs[0].hash, runs[2].hash);
    assert_int_equal(runs[1].hash, runs[2].hash);

    printf("Files on this PC\n");
    printf("  %-34s %8.2f ms\n", "2,000,000 boards: scanf and puts", runs[0].ms);
    printf("  %-34s %8.2f ms\n", "  fread and a table", runs[1].ms);
    report_pc_time("  referee-host", runs[2].ms, runs[0].ms / 2, runs[1].ms);
    report_pc_time("200,000 rows: names and boards", runs[3].ms, 300, 300);
    report_pc_time("  the same as csv", runs[5].ms, 300, 300);
    report_pc_time("  a cell in each column", runs[4].ms, 300, 300);
    fclose(plain);
    fclose(names);
    fclose(cells);
}
