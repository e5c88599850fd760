// Has the compiler fill a table with one entry for each of the 512 sets of cells. Private to core.
#ifndef TTT_TABLE_H
#define TTT_TABLE_H

// Each level pastes one more octal digit, which is one more row of cells, onto the set.
#define TTT_TABLE(ENTRY)                                                                           \
    TTT_TABLE_64(ENTRY, 00), TTT_TABLE_64(ENTRY, 01), TTT_TABLE_64(ENTRY, 02),                     \
        TTT_TABLE_64(ENTRY, 03), TTT_TABLE_64(ENTRY, 04), TTT_TABLE_64(ENTRY, 05),                 \
        TTT_TABLE_64(ENTRY, 06), TTT_TABLE_64(ENTRY, 07)

#define TTT_TABLE_64(ENTRY, set)                                                                   \
    TTT_TABLE_8(ENTRY, set##0), TTT_TABLE_8(ENTRY, set##1), TTT_TABLE_8(ENTRY, set##2),            \
        TTT_TABLE_8(ENTRY, set##3), TTT_TABLE_8(ENTRY, set##4), TTT_TABLE_8(ENTRY, set##5),        \
        TTT_TABLE_8(ENTRY, set##6), TTT_TABLE_8(ENTRY, set##7)

#define TTT_TABLE_8(ENTRY, set)                                                                    \
    ENTRY(set##0), ENTRY(set##1), ENTRY(set##2), ENTRY(set##3), ENTRY(set##4), ENTRY(set##5),      \
        ENTRY(set##6), ENTRY(set##7)

#endif
