# Reads gcov's listings, prints each line that never ran, and fails if there is one.
# A comment "never run: REASON" excuses its line.
# A header's line counts as run if it ran in any of the files that include it.
BEGIN { FS = ":" }
$3 == "Source" && $2 + 0 == 0 { file = $4; sub(/^\.\//, "", file) }
file !~ /^(core|firmware)\// { next }
/\/\/ never run: / { next }
$1 ~ /[0-9#]/ && $2 + 0 > 0 { runs[file ":" ($2 + 0)] += $1 }
END {
    for (line in runs) {
        lines++
        if (!runs[line]) {
            missed++
            print line ": never run" | "sort -V"
        }
    }
    close("sort -V")
    print lines - missed " of " lines + 0 " lines of core and firmware are run by a test"
    exit (missed > 0 || lines == 0)
}
