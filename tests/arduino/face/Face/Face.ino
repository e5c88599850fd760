// Calls all of the library, with bad arguments too. It runs on the chip and on the PC alike.
#include <Referee.h>

void show()
{
    Serial.println();
}

template <typename First, typename... Rest> void show(First first, Rest... rest)
{
    Serial.print(first);
    if (sizeof...(rest))
        Serial.print(' ');
    show(rest...);
}

void put(char character)
{
    Serial.print(character);
}

void showTextsOfCore()
{
    show(ttt_state_name(TTT_DRAW), TTT_TEXT("mine"));
    ttt_write_text(put, TTT_TEXT("written"));
    show();
}

void showParsing()
{
    TicTacToe board;
    const char *texts[] = {
        "x,x,x,o,o,b,b,b,b\r\n", "X.O\nOO.\nXXX", "XXXOO...", "XXXOO...Q", "", 0};
    for (const char *text : texts) {
        bool read = board.parse(text);
        show(read, board);
    }
    char overlong[256 + 9];
    memset(overlong, 'X', sizeof overlong);
    show(board.parse(overlong, sizeof overlong), board.parse("XO\0.......", 10), board);
    show(board.parse(String("XO.......")));
}

void showEditing()
{
    TicTacToe board(TTT_FIRST_O);
    show(board.play(0), board.play(10), board.play(257), board.cycle(-1), board.set(10, 'X'));
    board.play(5);
    show(board.play(5), board.set(5, '?'), board, board.at(5), board.at(0) == 0, board.state());
    board.play(1);
    board.set(2, 'x');
    board.set(3, 'X');
    board.set(5, 'O');
    board.cycle(9);
    board.cycle(9);
    show(board.play(4), board, board.count('X'), board.count('o'), board.count('.'));
    show(board.hasLine('X'), board.hasLine('O'), board.state() == TTT_TOO_MANY_X);
    show(board.fixed().isReachable(), board.bestMoves(), board.bestMoves().any());
    board.set(1, '.');
    show(board);
    board.clear();
    show(board, board.state());
}

void showCells()
{
    TicTacToe board;
    board.parse("....X....");
    TicTacToe::Cells best = board.bestMoves();
    ttt_cells chosen = 0;
    for (int i = 0; i < 100; i++)
        chosen |= TTT_CELL(best.any());
    show(best.count(), best.first(), best.has(3), best.has(2), best.has(0),
         TicTacToe::Cells(chosen));
    size_t size = Serial.print(board.drawing());
    show(size, board.raw().x);
}

void showGame()
{
    TicTacToe board, other(TTT_FIRST_O);
    show(board == other, board != other, board.turn(), other.turn(), board.winner());
    board.parse("XXXOO....");
    show(board == other, board != other, board.turn(), board.winner(), board.emptyCells());
    String text = board.reason();
    show(text);
    text = other.drawing();
    show(text.length(), board.toString());
}

// A sketch may have an operator of its own, and that one is then used.
namespace own
{
bool operator==(const TicTacToe &, const TicTacToe &)
{
    return false;
}

void showOperator()
{
    show(TicTacToe() == TicTacToe());
}
} // namespace own

TicTacToe::Learner learner;

int firstBeads()
{
    int sum = 0;
    for (int cell = 0; cell <= 10; cell++)
        sum += learner.beads(TicTacToe(), cell);
    return sum;
}

TicTacToe playLearner()
{
    TicTacToe board;
    while (learner.play(board))
        board.play(board.bestMoves().any());
    return board;
}

void showLearner()
{
    TicTacToe board(TTT_FIRST_O);
    show(learner.play(board));
    board.play(5);
    show(learner.play(board), board, firstBeads());

    // A game counts once it is over, and only once. Somebody else's doesn't count.
    board = TicTacToe();
    int cell = learner.play(board);
    show(board.at(cell), learner.play(board), learner.learn(board));
    board.parse("OO....XXX");
    show(learner.learn(board), firstBeads());
    board = playLearner();
    bool learned = learner.learn(board);
    show(learned, learner.learn(board), firstBeads() == (board.winner() == 'O' ? 11 : 13));

    // A new game begun from a position leaves the beads of an abandoned one alone.
    learner.forget();
    board.clear();
    learner.play(board);
    board.parse("XOXXOO...");
    while (learner.play(board))
        board.play(board.bestMoves().any());
    learned = learner.learn(board);
    show(learned, firstBeads());

    learner.train(1000);
    int losses = 0;
    for (int game = 0; game < 50; game++)
        losses += playLearner().winner() == 'O';
    show(losses < 10);
}

void setup()
{
    Serial.begin(115200);
    showTextsOfCore();
    showParsing();
    showEditing();
    showCells();
    showGame();
    own::showOperator();
    showLearner();
}

void loop() {}
