// The Makefile's promises about cleaning, rebuilding, versions and the ready-made files.
#include "tests/make/copy.h"
#include "tests/support/shell.h"

#define OBJECT   " build/referee.work/host/core/fix.o"
#define IMAGE    " build/referee.hex"
#define COMPILED "  host core/fix.c\n"

TEST(a_change_of_compiler_flags_or_header_rebuilds_and_nothing_else_does)
{
    SHELL_CASES({COPY_THE_TREE, 0, NULL, NULL}, {IN_THE_COPY "make" OBJECT, 0, NULL, COMPILED},
                {IN_THE_COPY "make -q" OBJECT, 0, NULL, NULL},
                {IN_THE_COPY
                 "for change in CC=gcc \"CFLAGS=-DA='b c'\" CPPFLAGS=-DB LDFLAGS=-s; do "
                 "set -- \"$@\" \"$change\"; make \"$@\"" OBJECT " && make -q \"$@\"" OBJECT
                 " || exit; done; make" OBJECT,
                 0, NULL, COMPILED COMPILED COMPILED COMPILED COMPILED},
                {IN_THE_COPY "make -W core/rules.h" OBJECT, 0, NULL, COMPILED});
}

TEST(the_image_follows_its_headers_and_the_choice_of_features)
{
    SHELL_CASES(
        {IN_THE_COPY "make -s" IMAGE " && cp" IMAGE " whole && make -q" IMAGE, 0, NULL, NULL},
        {IN_THE_COPY "make -q -W core/fix.h" IMAGE, 1, NULL, NULL},
        {IN_THE_COPY "make -s WITHOUT=tree" IMAGE " && cmp -s whole" IMAGE, 1, NULL, NULL},
        {IN_THE_COPY "make -s" IMAGE " && cmp whole" IMAGE, 0, NULL, NULL},
        {IN_THE_COPY "make WITHOUT=trees", 2, NULL, "*no such feature as \"trees\"*"});
}

TEST(help_fits_a_screen_and_names_only_real_targets)
{
    SHELL(
        IN_THE_COPY
        "make help >help && [ $(wc -l <help) -le 20 ] && "
        "for target in $(sed -n 's/^make \\([a-z-]\\+\\).*/\\1/p' help); do "
        "grep -rq \"^$target:\" --include=Makefile --include=*.mk . && echo $target || exit; done",
        0, "run\nflash\n*clean\n", NULL);
}

TEST(clean_comes_before_the_goals_after_it)
{
    SHELL_CASES({IN_THE_COPY "make -j2 clean" OBJECT " && ls" OBJECT, 0, "build*", COMPILED},
                {IN_THE_COPY "make clean && ls -d build", 2, NULL, "*No such file*"});
}

TEST(clean_removes_only_what_the_build_made)
{
    SHELL(IN_THE_COPY
          "export HOME=$OLDPWD; mkdir -p ~/out/host/core ~/out/dist; "
          "touch ~/out/referee.txt ~/out/referee.hex ~/out/dist/mine; BUILD=~/out make clean; rm "
          "~/out/referee.hex || exit; "
          "make -s BUILD='~/out' ~/out/referee.work/host/core/fix.o ~/out/referee-arduino.zip; "
          "touch ~/out/host/core/mine.o; BUILD=~/out make clean; cd; find out | sort",
          0,
          "out\nout/dist\nout/dist/mine\nout/host\nout/host/core\nout/host/core/mine.o\n"
          "out/referee.txt\n",
          "*/out stays, with *");
    SHELL(IN_THE_COPY "for build in '' . ./ '../out here'; do make clean BUILD=\"$build\" && exit; "
                      "done; ls Makefile",
          0, "Makefile\n", "*BUILD must name a folder*");
}

// Stand-ins for the tools and for apt, which offers $OFFERED once it has been updated.
#define TOOLS                                                                                      \
    IN_THE_COPY "rm -rf bin updated installed; mkdir bin; PATH=$PWD/bin:$PATH; "                   \
                "tool() { printf '#!/bin/sh\\n%s\\n' \"$2\" >bin/$1; chmod +x bin/$1; }; "         \
                "tool id 'echo 0'; "                                                               \
                "tool apt-get '[ $1 = update ] && touch updated || touch installed'; "             \
                "tool apt-cache '[ -e updated ] && echo \"  Candidate: $OFFERED\"'; "
#define NOTHING_DONE "; ls -d installed build 2>/dev/null"

TEST(a_tool_that_will_not_do_is_named_before_anything_is_installed_or_built)
{
    SHELL_CASES(
        {TOOLS "tool node 'echo v12.22.9'; make deps-web build/referee.html" NOTHING_DONE, 2, NULL,
         "nodejs 12 is installed, which is too old: this needs nodejs 18 or later*"},
        {TOOLS "tool node false; OFFERED=12.22.9~dfsg-1 make deps-web have.gcc=false" NOTHING_DONE,
         2, NULL, "nodejs 12 is what apt offers, which is too old*"},
        {TOOLS "tool py 'echo 5.1.9'; make shield KICAD_PYTHON=py" NOTHING_DONE, 2, NULL,
         "kicad 5 is installed, which is too old: this needs kicad 6.*"},
        {TOOLS "OFFERED=1:9.0.2+dfsg-1 make deps-shield KICAD_PYTHON=false" NOTHING_DONE, 2, NULL,
         "kicad 9 is what apt offers, which is too new*"},
        {TOOLS "OFFERED=6.0.11 make deps-shield KICAD_PYTHON=false" NOTHING_DONE, 2, "installed\n",
         "Installing *kicad*"},
        {TOOLS "tool node 'echo v12.22.9'; make -s" OBJECT, 0, NULL, NULL});
}

#define ZIP_ALONE " DOWNLOADS=build/referee-arduino.zip"

TEST(the_library_is_the_same_anywhere_and_a_stale_download_is_found)
{
    SHELL_CASES({IN_THE_COPY "make downloads" ZIP_ALONE, 0, "docs/download/*.zip\n", NULL},
                {IN_THE_COPY "make clean; chmod -R go= .; find . -exec touch -d 2020-02-02 {} +; "
                             "umask 077; TZ=JST-9 make check-downloads" ZIP_ALONE,
                 0, NULL, NULL},
                {IN_THE_COPY "echo >>core/fix.c; make check-downloads" ZIP_ALONE, 2, NULL,
                 "docs/download/referee-arduino.zip is stale.\nRun 'make downloads'*"});
}

// Each test goes on from where the last one stopped.
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_of_compiler_flags_or_header_rebuilds_and_nothing_else_does),
        cmocka_unit_test(the_image_follows_its_headers_and_the_choice_of_features),
        cmocka_unit_test(help_fits_a_screen_and_names_only_real_targets),
        cmocka_unit_test(clean_comes_before_the_goals_after_it),
        cmocka_unit_test(clean_removes_only_what_the_build_made),
        cmocka_unit_test(a_tool_that_will_not_do_is_named_before_anything_is_installed_or_built),
        cmocka_unit_test(the_library_is_the_same_anywhere_and_a_stale_download_is_found),
    };
    return SHELL_RUN("the Makefile", tests);
}
