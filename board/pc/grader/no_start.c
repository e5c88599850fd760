// Most often the user has named a source file, as an online judge would take it.
#include "board/pc/grader/no_start.h"

#include <err.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "board/formats/slice.h"

// In a command, %f is the file, %d its folder, and %n its name without the folder and the ending.
static const struct language {
    const char *ending, *compile, *run;
} languages[] = {
    {".c", "gcc -O2 %f -o %n -lm", "./%n"},
    {".cc", "g++ -O2 %f -o %n", "./%n"},
    {".cpp", "g++ -O2 %f -o %n", "./%n"},
    {".cxx", "g++ -O2 %f -o %n", "./%n"},
    {".cs", "mcs %f -out:%n.exe", "mono %n.exe"},
    {".go", "go build -o %n %f", "./%n"},
    {".java", "javac %f", "java -cp %d %n"},
    {".js", NULL, "node %f"},
    {".kt", "kotlinc %f -include-runtime -d %n.jar", "java -jar %n.jar"},
    {".py", NULL, "python3 %f"},
    {".rb", NULL, "ruby %f"},
    {".rs", "rustc -O %f -o %n", "./%n"},
    {".sh", NULL, "bash %f"},
};

static const struct language *language_of(const char *file)
{
    const char *ending = strrchr(file, '.');
    for (size_t i = 0; ending && i < sizeof languages / sizeof *languages; i++)
        if (!strcmp(ending, languages[i].ending))
            return &languages[i];
    return NULL;
}

// So that a shell takes it as one word.
static void print_quoted(struct slice word)
{
    for (size_t i = 0; i < word.size; i++) {
        if (strchr(" !\"#$&'()*;<>?[\\]^`{|}~", word.at[i]))
            fputc('\\', stderr);
        fputc(word.at[i], stderr);
    }
}

static void print_command(const char *command, const char *file)
{
    const char *base = basename(file);
    struct slice folder =
        base == file ? slice_of(".") : (struct slice){file, (size_t)(base - file)};
    struct slice name = {base, (size_t)(strrchr(base, '.') - base)};
    for (; *command; command++) {
        if (*command != '%')
            fputc(*command, stderr);
        else if (*++command == 'f')
            print_quoted(slice_of(file));
        else
            print_quoted(*command == 'd' ? folder : name);
    }
    fputc('\n', stderr);
}

static void explain_source(const struct problem *problem, const char *file,
                           const struct language *language)
{
    warnx("%s is source code; %s:", file,
          language->compile ? "compile it, and grade the result" : "put its interpreter first");
    if (language->compile) {
        fputs("    ", stderr);
        print_command(language->compile, file);
    }
    fputs("    ", stderr);
    print_quoted(slice_of(program_invocation_name));
    fprintf(stderr, " %s -- ", problem->name);
    print_command(language->run, file);
    if (problem->layout == LAYOUT_ARRAYS)
        warnx("if it is only a function, first put it in the lines that --wrapper LANGUAGE prints");
}

void explain_no_start(const struct problem *problem, const char *name, int error)
{
    bool exists = access(name, F_OK) == 0;
    const struct language *language = language_of(name);
    if (exists && language)
        explain_source(problem, name, language);
    else if (error == ENOENT && exists && !strchr(name, '/'))
        warnx("can't find %s on the PATH; write ./%s, or put its interpreter first", name, name);
    else if (error == ENOENT && !exists && strchr(name, ' '))
        warnx("can't find a program named '%s'; leave out the quotes around a program and its "
              "arguments",
              name);
    else if (error == ENOENT && !exists)
        warnx("can't find the program %s; check its name", name);
    else
        warnx("can't run %s (%s); compile it, or put its interpreter first, as in python3 mine.py",
              name, strerror(error));
}
