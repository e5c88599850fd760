#!/bin/sh
# Shows the virtual board and gdb in one terminal, with the chip halted at main.
# Usage: debug.sh REFEREE-SIM ELF
set -eu

if [ ! -t 0 ] || [ ! -t 1 ]; then
    echo "This needs a terminal. In a script, use: $1 --image $2 --gdb 1234" >&2
    exit 2
fi

folder=$(mktemp -d)
# A server of our own leaves the user's sessions and settings alone.
own_tmux() {
    TMUX='' tmux -S "$folder/tmux" -f /dev/null "$@"
}
trap 'own_tmux kill-server 2>/dev/null || true; rm -rf "$folder"' EXIT
trap 'exit 2' HUP INT TERM

# When either program ends, so does the other.
size=$(stty size)
# shellcheck disable=SC2016 # the inner shell expands these
own_tmux new-session -d -x "${size#* }" -y "${size% *}" \
    sh -c '"$1" --image "$2" --gdb 0 2>"$3"; tmux kill-server' - "$1" "$2" "$folder/messages" \; \
    set status off \; set mouse on \; set escape-time 0 \; bind -n F2 select-pane -t :.+

address=
while [ -z "$address" ] && own_tmux has-session 2>/dev/null; do
    sleep 0.1
    address=$(grep -so '127[.0-9]*:[0-9]*$' "$folder/messages" || true)
done

# The board needs 80 columns and 17 lines, and gdb gets the rest.
if [ "${size#* }" -gt 140 ]; then
    split='-h' board='-x 80'
else
    split='-v' board="-y $((${size% *} > 40 ? ${size% *} / 2 : 17))"
fi

# shellcheck disable=SC2016,SC2086 # $board is two words
[ -z "$address" ] || own_tmux split-window $split \
    sh -c 'trap : INT; avr-gdb "$@" || read -r _; tmux kill-server' - -q "$2" \
    -ex 'set confirm off' -ex 'set pagination off' \
    -ex "target remote $address" -ex 'tbreak main' -ex continue \
    -ex 'echo Type continue. F2 or a click changes between gdb and the board; quit ends both.\n' \; \
    resize-pane -t :.0 $board \; attach >/dev/null || true

# Anything else that the simulator said is why it ended.
! grep -v 'waits for gdb' "$folder/messages" >&2
