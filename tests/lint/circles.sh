#!/bin/sh
# Fails if some of the object files that it is given use each other in a circle, and names them.
set -eu

nm --portability --print-file-name --extern-only "$@" | awk '
    $3 == "U" { uses[$1, $2] = 1; next }
    { home[$2] = $1 }
    END {
        for (use in uses) {
            split(use, part, SUBSEP)
            if (part[2] in home) print part[1], home[part[2]]
        }
    }' | tsort >/dev/null
