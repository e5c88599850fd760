// What referee-host, referee-sim and referee-send share: the same input gives the same output.
#include <stdlib.h>

#include "tests/support/shell.h"

// With --lines, as the chip reads. tests/pc/files_test.c has files and other pipes.
static const struct shell_case shared_cases[] = {
    {"$P </dev/null", 0, NULL, NULL},
    {"printf 'XXXOO....\\nXO.......\\nend\\n2\\nX.O\\nOO.\\nXXX\\n\\nO.X\\nXX.\\nOOO' | $P", 0,
     "valid\ninvalid\nyes\nno\n", NULL},

    // Line numbers count every line, whatever its end, and a line can get two replies.
    {"printf '# boards\\r\\n\\rXXXOO....\\nXXXOO...\\r\\n\\nXO.\\nXXXOO....\\n' | $P", 1,
     "valid\nerror length 8 cells*\nerror grid *\nvalid\n",
     "referee-*: line 4: error length 8 cells*\nreferee-*: line 7: error grid *\n"},
    {"printf 'XXXOO....\\nXO.\\n...\\n\\n' | $P", 1, "valid\n",
     "referee-*: line 3: 2 rows are left over*"},
    {"printf 'XO.\\n\\003XXXOO...Z\\b.\\nnonsense\\025XO.......\\n' | $P", 0, "valid\ninvalid\n",
     NULL},
    {"printf 'XXXOO....\\r\\nXO.......' | iconv -t UTF-16 | $P", 0, "valid\ninvalid\n", NULL},
    {"{ head -c 3000000 /dev/zero | tr '\\0' X; printf '\\nXXXOO....\\n'; } | $P", 1,
     "error too-long *\nvalid\n", "referee-*: line 1: error too-long *"},

    // Errors keep their sentences, and long replies overflow nothing.
    {"{ yes 'why XXXOO...O\nXXXX' | head -40; echo info; } | $P 2>&1 >out | grep -c '4 cells'; "
     "grep -c ^ok out; tail -1 out",
     0, "20\n21\nok name=referee * lost=0 *", NULL},

    // Echo, prompts, drawings and events are no replies, even where they look like one.
    {"printf 'console on\\nwatch on\\nyes\\nXXXOO....\\n\\033[A\\ntap 5\\n7\\nconsole\\n' | $P", 0,
     "ok console=on\nok watch=on\nvalid\nok board=....X.... state=o-to-move mode=edit\n"
     "ok console=on\n",
     NULL},
    {"printf 'console on\\nwhy ! ready name=referee cause=reset\\nXXXOO....\\n' | $P", 1,
     "ok console=on\nerror cell *\nvalid\n", "referee-*: line 2: error cell *"},
    {"printf 'console on\\n> \\nconsole\\n' | $P", 0, "ok console=on\nok console=off\n", NULL},
    {"echo why XXXOO.... | $P --verbose", 0, "#*X completed the top row*\nok board=XXXOO.... *",
     NULL},

    {"printf 'console on\\nXXXOO....\\n' | $P -v", 0, "*\nvalid\n#*X completed the top row*", NULL},
    {"printf 'train 40 random\\nforget\\nbeads .........\\ncheck\\n' | $P", 0,
     "ok games=40 *\nok\nok board=......... moves=1,2,5 beads=4,4,4\nok board=......... *", NULL},

    {"{ echo baud 1000000; yes 'x,x,x,o,o,b,b,b,b' | head -200; seq -f '# %g' 9000; "
     "yes '  [ ] ' | head -400; echo baud 250000; echo XO.......; } | $P | uniq -c",
     0, "*1 ok baud=1000000\n*200 valid\n*1 ok baud=250000\n*1 invalid\n", NULL},

    // A pause changes nothing: not within a line, nor where a second of quiet would end the doubt.
    {"{ printf '\\rXO?\\n'; until [ -s slow ]; do sleep 0.05; done; printf XO; sleep $PAUSE; "
     "printf '.\\n...\\n...\\n'; } | $P >slow; cat slow; rm slow",
     0, "error cell *\nerror grid *", "*line 2: error cell *line 5: error grid *"},
    {"{ echo 'XO?'; timeout $PAUSE cat /dev/zero; printf 'XO.\\n...\\n...\\n'; } | $P", 1,
     "error cell *\nerror grid *", "*line 1: error cell *line 4: error grid *"},

    // A program can wait for each reply before it sends the next line.
    {"rm -f back; mkfifo back; { exec 3<back; echo XXXOO....; read a <&3; echo check; "
     "read b <&3; echo $a $b >&2; } | $P >back",
     0, NULL, "valid ok board=XXXOO.... reachable=yes final=yes state=x-won\n"},

    {"echo XXXOO.... | $P >/dev/full", 2, NULL, "referee-*: can't write the output*"},
    {"$P <.", 2, NULL, "referee-*: can't read the input: Is a directory\n"},
    {"$P --version", 0, "referee-* [0-9]*.*.*\n", NULL},
    {"$P --help", 0, "Usage: referee-*Exit status*", NULL},
    {"$P --nonsense", 2, NULL, "*--nonsense*--help*"},
};

static void check_shared_cases(const char *program, const char *pause)
{
    setenv("P", program, 1);
    setenv("PAUSE", pause, 1);
    shell_check(shared_cases, COUNT_OF(shared_cases));
}

TEST(referee_host)
{
    check_shared_cases("referee-host --lines", "0.2");
    SHELL("for n in 7682 2361; do referee-grade $n -- referee-host; done", 0,
          "*right on all*right on all*", NULL);
}

TEST(referee_sim)
{
    check_shared_cases("referee-sim --lines", "0.2");
    SHELL("printf 'census\\nXXXOO....\\n' | referee-sim", 0, "ok boards=19683 *\nvalid\n", NULL);
}

TEST(referee_send)
{
    shell_plug_in("");
    check_shared_cases("referee-send --lines", "1.3");
    SHELL("referee-send ' CRC off' XXXOO....", 1, "error command *crc itself*\nvalid\n",
          "*itself*");

    // Both ends sum every byte alike, whatever the reader makes of it.
    SHELL("for byte in $(seq 128 255); do printf \"\\\\$(printf %o $byte)?\\n\"; done >in; "
          "cat in | referee-host --lines >right 2>&1; cat in | referee-send --lines 2>&1 | "
          "sed s/-send/-host/ | cmp - right",
          0, NULL, NULL);
}

// The sanitizers need far more room, so this is the plain build.
TEST(memory_does_not_grow_with_plain_input)
{
    SHELL("{ head -c 30000000 /dev/zero | tr '\\0' '#'; yes XXXOO.... | head -1000000; } | "
          "(ulimit -d 4000; $BUILD/referee-host --lines) | uniq -c",
          0, " 999999 valid\n", NULL);
    SHELL("yes XXXOO.... | head -11000000 | (ulimit -d 4000; $BUILD/referee-host) | uniq -c", 0,
          "11000000 valid\n", NULL);
}

#define FAULTY(fault) "yes XXXOO.... | head -1000 >in; faulty $BUILD/referee.hex " fault " <in"
#define COUNTED       " >out; echo $?; uniq -c out"

// tests/pc/cable has the faults that raise no flag.
TEST(a_fault_on_the_cable_is_mended_or_the_last_line_confirmed_is_named)
{
    SHELL_CASES({FAULTY("none 0") COUNTED, 0, "0\n   1000 valid\n", NULL},
                {FAULTY("noise 100") COUNTED, 0, "0\n   1000 valid\n", "*damaged bytes 1 time;*"},
                {FAULTY("intruder 100") COUNTED, 0, "0\n   1000 valid\n", "*sent again*"},
                {FAULTY("cut 900") COUNTED, 0, "2\n    800 valid\n",
                 "*went silent*last line confirmed was line 800\n"},
                {FAULTY("reset 900") COUNTED, 0, "2\n    800 valid\n",
                 "*board restarted*last line confirmed was line 800\n"},
                {FAULTY("cut 0"), 2, NULL, "*went silent*no line was confirmed\n"},
                {FAULTY("cut -1"), 2, NULL, "*no referee answers*flash it\n*"},
                {FAULTY("other-firmware -1"), 2, NULL, "*no referee answers*flash it\n*"});
}

// Whoever goes on from the line after it must lose no board, and shift no grid.
TEST(the_last_line_confirmed_says_where_to_go_on)
{
    SHELL_CASES({"{ printf [; yes '\"XXXOO....\",' | head -1000; echo '\"XXXOO....\"]'; } >in; "
                 "faulty $BUILD/referee.hex cut 900 <in" COUNTED,
                 0, "2\n    800 valid\n", "*was record 800\n"},
                {"printf 'XXXOO....\\nX..\\ntap 5\\n' | BY_LINES=1 faulty $BUILD/referee.hex "
                 "deaf-to-taps 0",
                 2, "valid\nerror grid *", "*was line 3, but only as far as its reply 1\n"},
                {"printf 'XXXOO....\\nX..\\n...\\n...\\ntap 5\\n' >in; "
                 "faulty $BUILD/referee.hex deaf-to-taps 0 <in",
                 2, "valid\nyes\n", "*was line 2, with the rest of its grid\n"},
                {"cat in | BY_LINES=1 faulty $BUILD/referee.hex deaf-to-taps 0", 2, "valid\nyes\n",
                 "*was line 4\n"});
}

#define MANY(line) "yes '" line "' | head -2000; "
#define LAGGING(input)                                                                             \
    "{ printf 'baud 1000000\\nXXXOO....\\n'; " input "echo XO.......; } | "                        \
    "BY_LINES=1 faulty $BUILD/referee.hex lag 0 | tail -n +3"

TEST(lines_without_a_reply_do_not_depend_on_the_clock)
{
    SHELL_CASES({LAGGING(MANY("  [ ] ")), 0, "invalid\n", NULL},
                {LAGGING(MANY("end")), 0, "invalid\n", NULL},
                {LAGGING(MANY("7\nend")), 0, "invalid\n", NULL},
                {LAGGING(MANY("X..\n\003")), 0, "invalid\n", NULL},
                {LAGGING("echo 1; " MANY("> typed\n") "echo 2; "), 0, "error count *\ninvalid\n",
                 "*line 2004: error count *"},
                {LAGGING("echo 'X?.'; " MANY(" ") "echo X..; echo ...; echo ...; "), 0,
                 "error cell *\nyes\ninvalid\n", "*line 3: error cell *"},
                {LAGGING("echo X..; " MANY(" ") "echo ...; echo ...; "), 0,
                 "error grid *\ninvalid\n", "*line 2005: error grid *"});
}

TEST(the_consoles_explanation_is_awaited)
{
    SHELL("printf 'console on\\nXXXOO....\\n' | VERBOSE=1 faulty $BUILD/referee.hex lag 0", 0,
          "*\nvalid\n#*X completed the top row*", NULL);
}

// The banner then goes on from whatever was cut short: a reply, a note, or the console's echo.
TEST(a_restart_at_any_byte_of_the_output_is_noticed)
{
    SHELL("for console in off on; do for bytes in $(seq 0 70); do "
          "printf 'console %s\\nXXXOO....\\nwhy\\nwhy\\n' $console | "
          "faulty $BUILD/referee.hex late-reset 0 $bytes 2>&1 | grep -c 'board restarted'; "
          "done; done | uniq -c",
          0, "    142 1\n", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(referee_host),
        cmocka_unit_test(referee_sim),
        cmocka_unit_test(referee_send),
        cmocka_unit_test(memory_does_not_grow_with_plain_input),
        cmocka_unit_test(a_fault_on_the_cable_is_mended_or_the_last_line_confirmed_is_named),
        cmocka_unit_test(the_last_line_confirmed_says_where_to_go_on),
        cmocka_unit_test(lines_without_a_reply_do_not_depend_on_the_clock),
        cmocka_unit_test(the_consoles_explanation_is_awaited),
        cmocka_unit_test(a_restart_at_any_byte_of_the_output_is_noticed),
    };
    return SHELL_RUN("the client", tests);
}
