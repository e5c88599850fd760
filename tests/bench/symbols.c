// Reads the output of `avr-nm --numeric-sort`.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/bench/bench.h"

const struct symbols *symbols_load(const char *file)
{
    static struct symbols symbols;
    char line[512];
    snprintf(line, sizeof line, "%s/%s", rig_build_folder(), file);
    FILE *stream = fopen(line, "r");
    assert_non_null(stream);

    symbols.count = 0;
    while (fgets(line, sizeof line, stream)) {
        struct symbol *symbol = &symbols.list[symbols.count];
        char *rest = NULL;
        char type = 0;
        symbol->address = (uint32_t)strtoul(line, &rest, 16);
        // The name stops at a dot, where the optimiser's suffixes begin.
        if (sscanf(rest, " %c %63[^.\n]", &type, symbol->name) == 2 && strchr("tTbB", type))
            symbols.count++;
        assert_true(symbols.count < COUNT_OF(symbols.list));
    }
    fclose(stream);
    return &symbols;
}

uint32_t symbols_address(const struct symbols *symbols, const char *name)
{
    for (size_t i = 0; i < symbols->count; i++)
        if (strcmp(symbols->list[i].name, name) == 0)
            return symbols->list[i].address & 0xFFFF; // RAM addresses come offset by 0x800000
    fail_msg("The image has no symbol %s.", name);
    return 0;
}
