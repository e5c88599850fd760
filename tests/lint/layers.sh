#!/bin/sh
# Checks the layering of the tree at $1, which docs/architecture.md draws. Nothing points back.
set -eu
cd "$1"

# Each row is a set of files, and all that they may include. A file's first row counts. A folder
# stands for the headers directly in it, "." for a header beside the file, and <> for any system's.
layers='
core/flash.h             <Arduino.h>
core/                    BARE .
hal/[a-z_]*.h            BARE hal/
hal/avr/                 <> hal/ hal/avr/ board/pins.h
hal/host/                <> hal/ hal/host/ board/pins.h
firmware/reader/         BASE firmware/reader/
firmware/panel/          BASE hal/ firmware/panel/
firmware/serial/         BASE hal/ firmware/panel/ firmware/reader/ firmware/serial/ firmware/version.h
firmware/                BASE hal/ firmware/ firmware/panel/ firmware/serial/
board/formats/files/     PURE board/formats/files/ firmware/reader/
board/formats/contests/  PURE board/formats/contests/
board/formats/           PURE board/formats/files/files.h
board/model/             <> board/model/ board/pins.h
board/pc/grade           PROGRAM board/pc/grader/
board/pc/sim             CLIENT board/model/ board/pc/simulator/ firmware/panel/mode_table.h
board/pc/.*host          CLIENT firmware/firmware.h hal/ hal/host/
board/pc/                CLIENT board/model/image.h board/arduinos.h
board/web/               PURE board/web/.*/ board/formats/.*/ firmware/ firmware/.*/ hal/ hal/host/
board/arduino/           <Arduino.h> <Referee.h> . core/
board/make/              <> core/
.
'
layers=$(echo "$layers" | sed '
s,CLIENT,PROGRAM board/pc/client/ hal/uart.h,
s,PROGRAM,<> core/ firmware/reader/ firmware/version.h board/pc/ board/formats/ board/formats/.*/,
s,PURE,BARE <limits.h> <stdarg.h> <string.h> core/ board/formats/,
s,BASE,BARE core/ firmware/features.h,
s,BARE,<stdbool.h> <stddef.h> <stdint.h>,')

search() {
    grep -rnE --include='*.[chS]' --include='*.cpp' --include='*.ino' --exclude-dir=node_modules "$@" || true
}

wrong_includes() {
    search '^[[:space:]]*#[[:space:]]*include' core hal firmware board | LAYERS=$layers awk -F : '
    function allows(rule, header) {
        if (rule == "<>") return header ~ /^</ && header !~ /^<(\.|core|hal|firmware|board|tests)/
        if (rule == ".") return header ~ /^"[A-Za-z0-9_]+\.h"$/
        if (rule ~ /^</) return header == rule
        return header !~ /\.\./ && header ~ "^\"" rule (rule ~ /\/$/ ? "[a-z0-9_]+\\.h" : "") "\"$"
    }
    BEGIN { rows = split(ENVIRON["LAYERS"], row, "\n") }
    {
        match($0, /[<"][^>"]*[>"]/)
        header = substr($0, RSTART, RLENGTH)
        for (i = 1; i <= rows; i++)
            if ((rules = split(row[i], rule, " ")) && $1 ~ "^" rule[1]) break
        for (j = 2; j <= rules; j++)
            if (allows(rule[j], header)) next
        print
    }'
}

status=0
forbid() {
    if [ -n "$2" ]; then
        printf '%s\n%s\n' "$1:" "$2" >&2
        status=1
    fi
}

forbid "the table in tests/lint/layers.sh doesn't let that file include this" "$(wrong_includes)"

# Without avr-libc's headers, the only other ways to a register are assembly and a bare address.
forbid "only hal/avr may touch registers" \
    "$(search '<(avr|util)/|\b(__)?asm(__)?\b|\*\) *0x|__vector' --exclude-dir=avr core firmware hal)"

forbid "the reader may not print" \
    "$(search '\bttt_(put|write_[a-z]+|draw|explain)\b' firmware/reader)"

exit $status
