# Does to the files under `tree` what a page of the manual says. Each block of C there opens with
#     // FILE, below the line with TEXT
# or  // FILE, at the end
function fail(problem) {
    print FILENAME ":" FNR ": " problem >"/dev/stderr"
    exit 1
}

function apply(    path, anchor, line, text, found) {
    path = tree "/" substr(place, 4, index(place, ",") - 4)
    if (match(place, /, below the line with /))
        anchor = substr(place, RSTART + RLENGTH)
    else if (place !~ /, at the end$/)
        fail("the block doesn't say where it goes")

    while ((getline line <path) > 0) {
        text = text line "\n"
        if (anchor != "" && index(line, anchor) && ++found)
            text = text code
    }
    close(path)
    if (text == "" || (anchor != "" && found != 1))
        fail("there is no one such place")
    printf "%s%s", text, (anchor == "" ? "\n" code : "") >path
    close(path)
}

$0 == "```c" { getline place; code = ""; in_block = 1; next }
in_block && $0 == "```" { apply(); in_block = 0 }
in_block { code = code $0 "\n" }
