// An opponent that starts out knowing nothing, and learns from each game. It is X, and you are O.
// Open the Serial Monitor at 115200 baud, and send the number of a cell:   1 2 3
//                                                                          4 5 6
//                                                                          7 8 9
#include <Referee.h>

TicTacToe board;
TicTacToe::Learner learner;

void newGame()
{
    board.clear();
    Serial.println("New game. It draws its first move from these beads:");
    Serial.print("corner ");
    Serial.print(learner.beads(board, 1));
    Serial.print(", edge ");
    Serial.print(learner.beads(board, 2));
    Serial.print(", centre ");
    Serial.println(learner.beads(board, 5));
    learner.play(board);
    Serial.println(board.drawing());
}

void setup()
{
    Serial.begin(115200);
    while (!Serial) // a board with its own USB waits here for the monitor
        ;
    // For an opponent that has had some practice, add:  learner.train(1000);
    newGame();
}

void loop()
{
    int key = Serial.read();
    if (key <= ' ') // nothing yet, or a line end
        return;

    if (!board.play(key - '0')) {
        Serial.println("Send the number of an empty cell.");
        return;
    }
    learner.play(board);
    Serial.println(board.drawing());

    if (board.isFinal()) {
        Serial.println(board.reason());
        learner.learn(board); // its moves gain beads for a win or a draw, and lose some for a loss
        newGame();
    }
}
