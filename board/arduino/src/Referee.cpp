// Joins core to Arduino's Print, and checks the cells and marks that a sketch passes in.
#include "Referee.h"

namespace
{

// core writes through a plain function, so the Print in use has to wait here.
Print *target;
size_t written;

void put(char character)
{
    written += character == '\n' ? target->println() : target->print(character);
}

ttt_put *writingTo(Print &out)
{
    target = &out;
    written = 0;
    return put;
}

// No cell at all, for a number that is not 1 to 9.
ttt_cells cellNumbered(int number)
{
    return number >= 1 && number <= TTT_CELL_COUNT ? TTT_CELL(number) : 0;
}

void draw(ttt_put *put, ttt_board board, ttt_first first)
{
    ttt_draw(put, board, ttt_deciding_cells(board, first));
}

struct StringPrint : Print {
    size_t write(uint8_t byte) override { return text.concat(static_cast<char>(byte)); }
    String text;
};

// From random(), so that randomSeed() rules all of the library's chance.
ttt_random newSeed()
{
    return random(0x10000L);
}

} // namespace

String TicTacToe::textOf(const Printable &thing)
{
    StringPrint out;
    out.print(thing);
    return out.text;
}

size_t TicTacToe::State::printTo(Print &out) const
{
    ttt_write_text(writingTo(out), ttt_state_name(value));
    return written;
}

size_t TicTacToe::Cells::printTo(Print &out) const
{
    ttt_write_cells(writingTo(out), value);
    return written;
}

size_t TicTacToe::Text::printTo(Print &out) const
{
    write(writingTo(out), board, first);
    return written;
}

size_t TicTacToe::printTo(Print &out) const
{
    ttt_write_board(writingTo(out), marks);
    return written;
}

bool TicTacToe::Cells::has(int cell) const
{
    return value & cellNumbered(cell);
}

int TicTacToe::Cells::any() const
{
    Cells rest = *this;
    for (long skip = random(count()); skip > 0; skip--)
        rest.value = ttt_without_first(rest.value);
    return rest.first();
}

bool TicTacToe::parse(const char *text, size_t length)
{
    if (length > UINT8_MAX)
        return false;
    ttt_notation notation = ttt_notation();
    for (size_t i = 0; i < length; i++)
        if (text[i] != '\r' && text[i] != '\n')
            ttt_notation_add(&notation, text[i]);

    ttt_run cells;
    if (ttt_notation_shape(&notation, &cells) != TTT_SHAPE_BOARD)
        return false;
    marks = cells.board;
    return true;
}

bool TicTacToe::set(int cell, char mark)
{
    // Three steps of the cycle try every mark, and end where they began.
    for (int step = 0; step < 3 && cycle(cell); step++)
        if (cellsWith(mark) & cellNumbered(cell))
            return true;
    return false;
}

bool TicTacToe::cycle(int cell)
{
    if (!cellNumbered(cell))
        return false;
    marks = ttt_cycle_cell(marks, cellNumbered(cell));
    return true;
}

bool TicTacToe::play(int cell)
{
    return isInPlay() && at(cell) == '.' && set(cell, turn());
}

char TicTacToe::turn() const
{
    return state() == TTT_X_TO_MOVE ? 'X' : state() == TTT_O_TO_MOVE ? 'O' : '.';
}

char TicTacToe::winner() const
{
    return state() == TTT_X_WON ? 'X' : state() == TTT_O_WON ? 'O' : '.';
}

char TicTacToe::at(int cell) const
{
    return cellNumbered(cell) ? ttt_mark(marks, cellNumbered(cell)) : 0;
}

TicTacToe::Text TicTacToe::drawing() const
{
    return Text(draw, *this);
}

TicTacToe TicTacToe::fixed() const
{
    TicTacToe nearest(starter);
    nearest.marks = ttt_fix(marks, starter);
    return nearest;
}

ttt_cells TicTacToe::cellsWith(char mark) const
{
    if (mark == 'X' || mark == 'x')
        return marks.x;
    if (mark == 'O' || mark == 'o')
        return marks.o;
    return mark == '.' ? ttt_empty_cells(marks) : 0;
}

// Has the board grown out of the one that it last moved on? If not, that game was abandoned.
bool TicTacToe::Learner::isPlaying(const TicTacToe &board) const
{
    return lastSeen.x && lastSeen.x == board.marks.x && !(lastSeen.o & ~board.marks.o);
}

int TicTacToe::Learner::play(TicTacToe &board)
{
    if (board.turn() != 'X' || board.count('X') != board.count('O'))
        return 0;
    if (!isPlaying(board))
        lesson = ttt_lesson();

    ttt_box box;
    ttt_random seed = newSeed();
    Cells move = board.emptyCells(); // there is no box when only one is left
    if (ttt_find_box(&box, board.marks))
        move.value = ttt_draw_bead(&boxes, &box, &lesson, &seed);
    board.play(move.first());
    lastSeen = board.marks;
    return move.first();
}

bool TicTacToe::Learner::learn(const TicTacToe &board)
{
    if (!board.isFinal() || !isPlaying(board))
        return false;
    ttt_learn(&boxes, &lesson, board.state());
    lastSeen = ttt_board();
    return true;
}

void TicTacToe::Learner::train(int games)
{
    for (; games > 0; games--) {
        ttt_random seed = newSeed();
        ttt_train_against(&boxes, TTT_CAREFUL_OPPONENT, &seed);
    }
}

int TicTacToe::Learner::beads(const TicTacToe &board, int cell) const
{
    uint8_t counts[TTT_CELL_COUNT];
    return ttt_count_beads(&boxes, board.marks, counts) & cellNumbered(cell) ? counts[cell - 1] : 0;
}
