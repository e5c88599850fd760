// make dist and make install, from archive to archive to a PREFIX, with no git and no checkout.
#include <stdlib.h>

#include "board/model/chip.h"
#include "core/rules.h"
#include "tests/support/shell.h"

#define USER       " \"$SOURCE\"/tests/pc/programs/user.c "
#define PKG_CONFIG "export PKG_CONFIG_PATH=$PWD/stage/opt/r/lib/pkgconfig; "

TEST(dist_writes_the_archives_with_their_checksums)
{
    SHELL("make -s -C \"$SOURCE\" BUILD=$MAKE_BUILD dist >log 2>&1 || cat log; cp -r "
          "\"$BUILD\"/dist . && "
          "cd dist && sha256sum -c SHA256SUMS && unzip -q *.zip && cd referee-*-flash && "
          "cmp referee.hex \"$BUILD\"/referee.hex && sha256sum -c SHA256SUMS",
          0,
          "*-flash.zip: OK\n*.tar.gz: OK\nREADME.txt: OK\nreferee-arduino.zip: OK\nreferee.hex: "
          "OK\n*",
          NULL);
    SHELL("tar -tf dist/*.tar.gz | grep -E '/(\\.git|build|node_modules|__pycache__)/'", 1, NULL,
          NULL);
    SHELL("cmp \"$BUILD\"/referee.html dist/*/referee.html", 0, NULL, NULL);
}

TEST(the_source_archive_builds_and_runs_without_git)
{
    SHELL("mkdir 'a tree' no-git; tar -xf dist/*.tar.gz -C 'a tree' --strip-components 1; "
          "printf '#!/bin/sh\\necho git was called >&2' >no-git/git; chmod +x no-git/git; "
          "export PATH=$PWD/no-git:$PATH; unset BUILD; "
          "echo XXXOO.... | make -s -j2 -C 'a tree' run && make -s -C 'a tree' dist "
          "have.nodejs=false && "
          "tar -tf dist/*.tar.gz >first && tar -tf 'a tree'/build/dist/*.tar.gz | cmp - first",
          0, "valid\nbuild/dist/*", "The bundle leaves out referee.html*deps-web dist.\n");
}

TEST(the_page_is_the_same_from_a_path_with_a_space)
{
    SHELL("unset BUILD; "
          "cp -a \"$SOURCE\"/board/web/node_modules 'a tree'/board/web && "
          "make -s -j2 -C 'a tree' dist >log && unzip -p 'a tree'/build/dist/*.zip '*.html' | "
          "cmp - dist/*/referee.html",
          0, NULL, NULL);
}

TEST(the_installed_programs_work_with_the_source_gone)
{
    SHELL("unset BUILD; make -s -j2 -C 'a tree' install DESTDIR=$PWD/stage PREFIX=/opt/r && "
          "mv 'a tree' moved && export PATH=$PWD/stage/opt/r/bin:$PATH && ls stage/opt/r/bin && "
          "echo XXXOO.... | referee-sim && referee-grade 2361 referee-host",
          0,
          "referee-flash\nreferee-grade\nreferee-host\nreferee-send\nreferee-sim\nvalid\n"
          "*right on all*",
          NULL);

    // It looks for its image first, so this message shows that it found it.
    SHELL("ln -s stage/opt/r/bin/referee-flash link; ./link", 2, NULL, "*no board found*");
    SHELL("cmp stage/opt/r/share/referee/referee.hex moved/build/referee.hex", 0, NULL, NULL);
}

TEST(a_program_uses_the_installed_core_on_the_pc)
{
    SHELL(PKG_CONFIG "cc" USER "$(pkg-config --cflags --libs referee-core) -o user && ./user",
          TTT_O_MOVED_AFTER_X_WON, NULL, NULL);
    SHELL(PKG_CONFIG "for header in $(cd stage/opt/r/include/referee; ls core/*); do "
                     "echo \"#include <$header>\" | cc -fsyntax-only -xc - "
                     "$(pkg-config --cflags referee-core); done",
          0, NULL, NULL);
}

// After main, avr-libc turns interrupts off and loops, with main's result in r24.
static void check_on_the_chip(const char *compiler)
{
    static sim_image image;
    setenv("COMPILER", compiler, 1);
    SHELL(PKG_CONFIG "$COMPILER -Os" USER
                     "$(pkg-config --cflags --libs referee-core-avr) -o user.elf",
          0, NULL, NULL);
    assert_null(sim_image_load(&image, "user.elf"));
    sim_chip *chip = sim_new(&image, NULL);
    sim_run(chip, SIM_MS(10));
    assert_int_equal(sim_data(chip)[24], TTT_O_MOVED_AFTER_X_WON);
    sim_free(chip);
}

TEST(a_program_uses_the_installed_core_on_the_chip)
{
    check_on_the_chip("avr-gcc");
    check_on_the_chip("avr-g++ -x c++");
}

TEST(uninstall_removes_what_was_installed_and_nothing_else)
{
    SHELL("unset BUILD; touch stage/opt/r/bin/other stage/opt/r/share/referee/mine; "
          "make -s -C moved uninstall DESTDIR=$PWD/stage PREFIX=/opt/r && "
          "find stage -type f -o -name referee | sort",
          0, "stage/opt/r/bin/other\nstage/opt/r/share/referee\nstage/opt/r/share/referee/mine\n",
          NULL);
    SHELL("unset BUILD; export HOME=$PWD/home; for prefix in \"$HOME/Ann's things\" '~/.local' "
          "'~'; do "
          "make -s -C moved install PREFIX=\"$prefix\" && find home -name referee.hex && "
          "make -s -C moved uninstall PREFIX=\"$prefix\"; done; find home -type f",
          0,
          "home/Ann's "
          "things/share/referee/referee.hex\nhome/.local/share/referee/referee.hex\nhome/share/"
          "referee/referee.hex\n",
          NULL);
}

// Each test goes on from where the last one stopped.
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dist_writes_the_archives_with_their_checksums),
        cmocka_unit_test(the_source_archive_builds_and_runs_without_git),
        cmocka_unit_test(the_page_is_the_same_from_a_path_with_a_space),
        cmocka_unit_test(the_installed_programs_work_with_the_source_gone),
        cmocka_unit_test(a_program_uses_the_installed_core_on_the_pc),
        cmocka_unit_test(a_program_uses_the_installed_core_on_the_chip),
        cmocka_unit_test(uninstall_removes_what_was_installed_and_nothing_else),
    };
    return SHELL_RUN("install and dist", tests);
}
