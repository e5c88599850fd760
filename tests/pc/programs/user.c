// A user's ten lines on the installed core, for the PC or the chip. It exits with a state.
#include <core/notation.h>
#include <core/rules.h>

int main(void)
{
    ttt_board board;
    return ttt_parse("XXX/OO./..O", &board) ? ttt_judge(board) : -1;
}
