// Files of one board, sent again and again, in which a wrong verdict gives a splice away.
#ifndef TESTS_FIRMWARE_FAULTS_FILES_H
#define TESTS_FIRMWARE_FAULTS_FILES_H

struct file {
    const char *name;
    const char *board;   // with all that follows it; its last cell is X
    const char *verdict; // as a whole line
};

// The grid is impossible only because of its diagonal, so shifted rows would get `yes`.
static const struct file files[] = {
    {"lines", "XO..X..OX\n", "valid\r\n"},
    {"lines with CRLF", "XO..X..OX\r\n", "valid\r\n"},
    {"grids", "XO.\nOX.\n.OX\n", "no\r\n"},
    {"grids with gaps", "XO.\r\nOX.\r\n.OX\r\n\r\n", "no\r\n"},
    {"double-spaced grids", "XO.\n\nOX.\n\n.OX\n\n", "no\r\n"},
    {0},
};

#endif
