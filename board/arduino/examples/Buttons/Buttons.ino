// Nine buttons and nine LEDs. A press turns its cell from empty to X, to O, and to empty again.
// X is steady and O blinks. The LED on the Arduino itself lights when the board is impossible.
//
// Both are wired as a grid, like the referee's breadboard, but any twelve pins will do:
//   each LED      long leg to its column, short leg to its row; one 1 kilohm resistor a column
//   each button   between its row and its column, as the keys of a keypad are
// The pins below are an Uno's or a Nano's. Many ESP32 boards have no A1 and A2, so there the sketch
// compiles only once you have put in twelve pins that your board does have.
#include <Referee.h>

const int ledRows[3] = {8, 9, 10};
const int ledColumns[3] = {2, 3, 4};
const int buttonRows[3] = {A0, A1, A2};
const int buttonColumns[3] = {A3, A4, A5};

TicTacToe board;
unsigned long lastDown[10]; // for each cell from 1 to 9: when its button was last seen down

void setup()
{
    Serial.begin(115200);
    pinMode(LED_BUILTIN, OUTPUT);
    for (int column = 0; column < 3; column++) {
        pinMode(ledColumns[column], OUTPUT);
        pinMode(buttonColumns[column], INPUT_PULLUP);
    }
}

// A row that is LOW is switched on. As an INPUT it is as good as unplugged.
void switchOn(int rowPin)
{
    pinMode(rowPin, OUTPUT);
    digitalWrite(rowPin, LOW);
}

void switchOff(int rowPin)
{
    pinMode(rowPin, INPUT);
}

bool isLit(int cell)
{
    bool blink = millis() % 500 < 250;
    return board.at(cell) == 'X' || (board.at(cell) == 'O' && blink);
}

void buttonIsDown(int cell)
{
    // Contacts bounce, so it is a new press only if the button was up for a while.
    if (millis() - lastDown[cell] > 50) {
        board.cycle(cell);
        digitalWrite(LED_BUILTIN, board.isReachable() ? LOW : HIGH);
        Serial.print(board);
        Serial.print(" is ");
        Serial.println(board.state());
    }
    lastDown[cell] = millis();
}

// One row at a time, so quickly that your eye sees all three.
void loop()
{
    for (int row = 0; row < 3; row++) {
        int firstCell = 3 * row + 1;
        for (int column = 0; column < 3; column++)
            digitalWrite(ledColumns[column], isLit(firstCell + column) ? HIGH : LOW);
        switchOn(ledRows[row]);
        switchOn(buttonRows[row]);
        delay(1);
        switchOff(ledRows[row]);

        for (int column = 0; column < 3; column++)
            if (digitalRead(buttonColumns[column]) == LOW)
                buttonIsDown(firstCell + column);
        switchOff(buttonRows[row]);
    }
}
