#!/bin/sh
# Shows that layers.sh and circles.sh can fail: each line below, alone in a tree, must be refused.
set -eu
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
passed=0
failed=0

while read -r file line; do
    rm -rf "${copy:?}"/*
    (cd "$copy" && mkdir -p core hal board firmware/reader "${file%/*}")
    echo "$line" >"$copy/$file"
    if sh tests/lint/layers.sh "$copy" 2>&1 | grep -q "^$file:"; then
        passed=$((passed + 1))
    else
        echo "Not refused in $file: $line" >&2
        failed=$((failed + 1))
    fi
done <<'END'
core/rules.c #include "hal/uart.h"
core/rules.c #include <stdlib.h>
core/rules.c #include "../firmware/version.h"
firmware/main.c #include "hal/avr/ports.h"
firmware/main.c #include "board/pins.h"
firmware/panel/panel.c #include "firmware/serial/print.h"
hal/avr/uart.c #include "core/rules.h"
board/model/uart.c #include "hal/uart.h"
board/model/chip.c #include "board/pc/program.h"
board/pc/grader/grade.c #include "tests/support/game_tree.h"
hal/uart.h #include <avr/io.h>
firmware/main.c #define PORT (*(volatile uint8_t *)0x25)
core/rules.c __asm__("nop");
hal/uart.h #include "hal/avr/ports.h"
firmware/reader/line.c #include "hal/uart.h"
firmware/reader/line.c #include "firmware/serial/print.h"
firmware/reader/line.c #include "firmware/panel/panel.h"
firmware/reader/line.c ttt_write_text(put, text);
firmware/panel/panel.c #include "firmware/reader/reader.h"
firmware/serial/print.c #include "firmware/firmware.h"
board/pc/send.c #include "firmware/firmware.h"
board/pc/send.c #include "hal/host/host.h"
board/pc/send.c #include <firmware/serial/print.h>
board/pc/host.c #include "firmware/serial/print.h"
board/pc/client/client.c #include "firmware/reader/../panel/panel.h"
board/pc/client/client.c #include "board/pc/grader/report.h"
board/pc/sim.c #include "firmware/panel/panel.h"
board/formats/slice.c #include <stdio.h>
board/formats/files/files.c #include <stdio.h>
board/formats/files/files.c #include "board/pc/client/client.h"
board/formats/contests/mark.c #  include <unistd.h>
board/formats/contests/mark.c #include "board/pc/program.h"
board/web/chip/chip.c #include "board/pc/client/client.h"
board/arduino/src/Referee.cpp #include "hal/uart.h"
board/unknown/file.c #include "core/rules.h"
END

echo 'int b(void); int a(void) { return b(); }' | cc -c -x c - -o "$copy/a.o"
echo 'int a(void); int b(void) { return a(); }' | cc -c -x c - -o "$copy/b.o"
if sh tests/lint/circles.sh "$copy"/*.o 2>&1 | grep -q loop; then
    passed=$((passed + 1))
else
    echo "A circle was not refused." >&2
    failed=$((failed + 1))
fi

echo "layers: $passed passed, $failed failed"
[ "$failed" = 0 ]
