#!/bin/sh
# Checks the direction of includes in the tree at $1:  firmware -> core, firmware -> hal -> pins.h.
set -eu
cd "$1"
status=0

forbid() {
    if [ -n "$2" ]; then
        printf '%s\n%s\n' "$1:" "$2" >&2
        status=1
    fi
}

# The includes under $2 and the folders after it that don't match $1.
includes_except() {
    allowed=$1
    shift
    grep -rnE '^ *# *include' --include='*.[ch]' "$@" | grep -vE "include +($allowed)" || true
}

freestanding='<std(bool|def|int)\.h>'

forbid "core may include only itself" \
    "$(includes_except "$freestanding"'|"[a-z_]+\.h"' core)"
forbid "firmware may include only itself, core and the HAL's headers" \
    "$(includes_except "$freestanding"'|"(firmware/[a-z_/]+|core/[a-z_]+|hal/[a-z_]+)\.h"' firmware)"
forbid "the panel may not include the serial side" \
    "$(grep -rn 'include "firmware/serial/' firmware/panel || true)"
forbid "hal may include only itself and the pin map" \
    "$(includes_except '<|"hal/[a-z_/]+\.h"|"board/pins\.h"' hal)"
forbid "the simulator's model may know the firmware only by its pins" \
    "$(includes_except '<|"board/sim/[a-z_]+\.h"|"board/pins\.h"' --exclude-dir=program board/sim)"
forbid "the programs may not include the tests" \
    "$(grep -rn 'include "tests/' board/sim board/tools || true)"

# Without avr-libc's headers, the only other ways to a register are assembly and a bare address.
forbid "only hal/avr may touch registers" \
    "$(grep -rnE '<(avr|util)/|\b(__)?asm(__)?\b|\*\) *0x|__vector' --exclude-dir=avr core firmware hal || true)"

exit $status
