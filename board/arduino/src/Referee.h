// Tic-tac-toe for Arduino: read a board, judge it, print why, and find the best moves.
//
//     TicTacToe board;                      Cells are numbered   1 2 3
//     board.parse("XXXOO...O");                                  4 5 6
//     Serial.println(board.state());                             7 8 9
//     Serial.println(board.reason());       A mark is 'X', 'O', or '.' for none.
//
// The rules themselves are plain C, in the folder core. Their ttt_ functions can be called too.
#ifndef REFEREE_H
#define REFEREE_H

#include <Arduino.h>

#include "core/best.h"
#include "core/fix.h"
#include "core/learner.h"
#include "core/notation.h"
#include "core/why.h"

class TicTacToe : public Printable
{
  public:
    // Prints as a name such as x-won, and compares with TTT_X_WON and the others in core/rules.h.
    struct State : Printable {
        explicit State(ttt_state state) : value(state) {}
        operator ttt_state() const { return value; }
        size_t printTo(Print &out) const override;
        ttt_state value;
    };

    // Some of the nine cells. Prints as 1,5,9 or none.
    struct Cells : Printable {
        explicit Cells(ttt_cells cells) : value(cells) {}
        bool has(int cell) const;
        int count() const { return ttt_count(value); }
        int first() const { return value ? ttt_cell_number(value) : 0; }
        int any() const; // chosen with random(); 0 if there is none
        size_t printTo(Print &out) const override;
        ttt_cells value;
    };

    // Words about a board. They are made as they are printed, so they take no RAM unless you keep
    // them in a String.
    struct Text : Printable {
        typedef void Writer(ttt_put *put, ttt_board board, ttt_first first);
        Text(Writer *writer, const TicTacToe &about)
            : write(writer), board(about.marks), first(about.starter)
        {
        }
        size_t printTo(Print &out) const override;
        operator String() const { return textOf(*this); }
        Writer *write;
        ttt_board board;
        ttt_first first;
    };

    class Learner;

    // An empty board. X starts, unless you give TTT_FIRST_O or TTT_FIRST_ANY.
    explicit TicTacToe(ttt_first first = TTT_FIRST_X) : marks(), starter(first) {}

    // ---- Changing it. A function that returns false has changed nothing, except for next(). ----

    // Reads nine cells, such as XXXOO.... or x,x,x,o,o,b,b,b,b. Line ends are ignored.
    bool parse(const char *text) { return text && parse(text, strlen(text)); }
    bool parse(const String &text) { return parse(text.c_str(), text.length()); }
    bool parse(const char *text, size_t length);

    bool set(int cell, char mark); // any mark in any cell, whatever the rules say
    bool cycle(int cell);          // from empty to X, to O, and to empty again
    bool play(int cell);           // a legal move by the side whose turn it is
    void clear() { marks = ttt_board(); }

    // Steps through all 19,683 boards. After the last it returns false, and is empty again.
    bool next() { return ttt_next_board(&marks); }

    // ---- Looking at it ----

    char at(int cell) const; // 0 if there is no such cell
    int count(char mark) const { return ttt_count(cellsWith(mark)); }
    bool hasLine(char mark) const { return ttt_has_line(cellsWith(mark)); }
    Cells emptyCells() const { return Cells(ttt_empty_cells(marks)); }
    size_t printTo(Print &out) const override; // XXXOO....
    String toString() const { return textOf(*this); }
    Text drawing() const; // three lines, with the deciding cells in brackets

    // Do they have the same marks? As templates, these give way to a sketch's own operators.
    template <typename = void> bool operator==(const TicTacToe &other) const
    {
        return !ttt_differences(marks, other.marks);
    }
    template <typename = void> bool operator!=(const TicTacToe &other) const
    {
        return ttt_differences(marks, other.marks);
    }

    // ---- Judging it ----

    State state() const { return State(ttt_judge_with(marks, starter)); }
    Text reason() const { return Text(ttt_explain, *this); }
    bool isReachable() const { return ttt_is_reachable(state()); } // can a game reach it?
    bool isFinal() const { return ttt_is_final(state()); }         // can a game end on it?
    bool isInPlay() const { return ttt_is_in_play(state()); }      // is there a next move?
    char turn() const;   // who moves next; '.' if the game is over or the board is impossible
    char winner() const; // '.' for a draw, a game in play or an impossible board
    Cells decidingCells() const { return Cells(ttt_deciding_cells(marks, starter)); }
    TicTacToe fixed() const; // the nearest board that a game can reach

    // ---- Perfect play ----

    Cells bestMoves() const { return Cells(ttt_best(marks, starter).moves); }
    State outcome() const { return State(ttt_best(marks, starter).result); }

    // The board as the ttt_ functions take it.
    ttt_board raw() const { return marks; }

  private:
    static String textOf(const Printable &thing);
    ttt_cells cellsWith(char mark) const;

    ttt_board marks;
    ttt_first starter;
};

// Donald Michie's MENACE. It plays X and starts, and knows nothing of the game at first. For each
// position it has a box of beads, one kind for each move, and it plays the bead that it draws.
class TicTacToe::Learner
{
  public:
    // Makes its move, and returns the cell. Returns 0 if it is not X's turn in a game that X began.
    int play(TicTacToe &board);

    // Rewards or punishes its moves. Returns false unless this is the end of the game that it was
    // playing, so a game counts only once.
    bool learn(const TicTacToe &board);

    // Plays against an opponent who takes a win, blocks, and otherwise moves anywhere.
    void train(int games);

    int beads(const TicTacToe &board, int cell) const; // of cells that are alike, the first has all
    void forget() { memset(&boxes, 0, sizeof boxes); }

  private:
    bool isPlaying(const TicTacToe &board) const;

    ttt_learner boxes = {};
    ttt_lesson lesson = {};
    ttt_board lastSeen = {}; // after its last move; empty between games
};

#endif
