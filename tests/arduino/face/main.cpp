// Runs the sketch Face on the PC. With an argument, it lists the verdicts on all boards instead.
#include <stdio.h>
#include <stdlib.h>

#include "Face/Face.ino"

Monitor Serial;

size_t Monitor::write(uint8_t byte)
{
    return printf("%c", byte);
}
size_t Print::print(const char *text)
{
    size_t size = 0;
    while (*text)
        size += print(*text++);
    return size;
}
size_t Print::print(int number)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    return print(text);
}
long random(long limit)
{
    return limit ? random() % limit : 0;
}

int main(int count, char **)
{
    if (count == 1) {
        setup();
        return 0;
    }
    const ttt_first firsts[] = {TTT_FIRST_X, TTT_FIRST_O};
    for (ttt_first first : firsts) {
        TicTacToe board(first);
        do {
            show(board, board.state(), board.isReachable(), board.isFinal(), board.isInPlay(),
                 board.decidingCells().value, board.bestMoves().value, board.outcome(),
                 board.turn(), board.winner());
        } while (board.next());
    }
}
