// Boils a device's output down to what the protocol freezes.
#include "tests/support/replies.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *replies_in(const char *output)
{
    static char *replies;
    size_t size = 0;
    free(replies);
    FILE *stream = open_memstream(&replies, &size);

    const char *joint = "";
    for (const char *line = output; *line; line += strspn(line, "\r\n")) {
        size_t length = strcspn(line, "\r\n");
        size_t kept = strncmp(line, "error ", 6) ? length : 6 + strcspn(line + 6, " \r\n");
        // A line of spaces is the console wiping its prompt.
        if (length && !strchr("#!> ", *line)) {
            fprintf(stream, "%s%.*s", joint, (int)kept, line);
            joint = "|";
        }
        line += length;
    }
    fclose(stream);
    return replies;
}

unsigned occurrences(const char *text, const char *part)
{
    unsigned count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

unsigned verdicts_in(const char *output)
{
    static const char *const verdicts[] = {"valid\r", "invalid\r", "yes\r", "no\r"};
    unsigned count = 0;
    for (const char *line = output; *line; line += strspn(line, "\r\n")) {
        for (size_t i = 0; i < sizeof verdicts / sizeof *verdicts; i++)
            count += !strncmp(line, verdicts[i], strlen(verdicts[i]));
        line += strcspn(line, "\r\n");
    }
    return count;
}
