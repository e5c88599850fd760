// The one table of commands. The reader takes the names and arguments from it, dispatch the
// handlers, `help` the texts, and the PC programs and the page what each command does.
#ifndef FIRMWARE_READER_COMMAND_TABLE_H
#define FIRMWARE_READER_COMMAND_TABLE_H

#include "firmware/features.h"

// What a command can take: KIND(name, the words with which `help` follows any choices). All but a
// button and an opponent can be left out.
// clang-format off
#define ARGUMENT_KINDS(KIND) \
    KIND(NOTHING,     "nothing") \
    KIND(A_BOARD,     "nine cells, or else the board last seen") \
    KIND(A_GAME,      "nine cells that can occur") \
    KIND(A_BOX,       IF_FEATURE(LEARNER, "nine cells on which X has a choice")) \
    KIND(A_NEW_BOARD, "nine cells, or nothing") \
    KIND(A_CHOICE,    "") \
    KIND(A_RATE,      "") \
    KIND(A_MODE,      IF_FEATURE(QUIZ, "; quiz may have a seed from 1 to 65535")) \
    KIND(A_TOPIC,     "a command, or all") \
    KIND(MARKS,       IF_FEATURE(TREE, "a number of marks from 0 to 9, or nothing")) \
    KIND(A_BUTTON,    "a button from 1 to 9") \
    KIND(AN_OPPONENT, IF_FEATURE(LEARNER, ", after a number of games from 1 to 10000"))
// clang-format on

#define KIND_ENUM(name, ...) name,
enum takes {
    ARGUMENT_KINDS(KIND_ENUM)
};

// What a command does to the device. A client may send it again only if that does no harm.
enum effect {
    ASKS,    // nothing, but that a board which is given becomes the board last seen
    ADJUSTS, // with an argument, a setting of the conversation, which a client can put back
    SETS,    // with an argument, something that can't be put back
    ACTS,    // the same, even without an argument
};

// Each row is COMMAND(name, feature, effect, takes, choices, usage, summary, example's argument).
// Its handler is run_NAME, in one of firmware/serial/*_commands.c.
#define COMMANDS(COMMAND) LEADING_COMMANDS(COMMAND) OTHER_COMMANDS(COMMAND)

// A plain `help` lists only these.
// clang-format off
#define LEADING_COMMANDS(COMMAND) \
    COMMAND(why,     BASE,    ASKS,    A_BOARD,     0,               "[B]",      "the reason for its verdict",       " XXXOO...O") \
    COMMAND(play,    CONSOLE, ACTS,    A_MODE,      0,               "[MODE]",   "play a game or the quiz here",     "") \
    COMMAND(best,    GAMES,   ASKS,    A_GAME,      0,               "[B]",      "the best moves, and who wins",     " XX.OO....") \
    COMMAND(path,    BASE,    ASKS,    A_BOARD,     0,               "[B]",      "a game that reaches it",           " XXXOO....") \
    COMMAND(fix,     BASE,    ASKS,    A_BOARD,     0,               "[B]",      "the nearest board that can occur", " XXXOO...O") \
    COMMAND(panel,   BASE,    SETS,    A_NEW_BOARD, 0,               "[B]",      "the board on the LEDs",            " X...O....") \
    COMMAND(mode,    BASE,    SETS,    A_MODE,      0,               "[MODE]",   "what the buttons do",              " edit") \
    COMMAND(tap,     BASE,    SETS,    A_BUTTON,    0,               "N",        "tap button 1 to 9",                " 5") \
    COMMAND(hold,    BASE,    SETS,    A_BUTTON,    0,               "N",        "hold button 1 to 9",               " 9")

#define OTHER_COMMANDS(COMMAND) \
    COMMAND(score,   BASE,    ASKS,    NOTHING,     0,               "",         "the score of the games or quiz",   "") \
    COMMAND(check,   BASE,    ASKS,    A_BOARD,     0,               "[B]",      "can it occur, and end a game?",    " XXXOO....") \
    COMMAND(moves,   TREE,    ASKS,    A_GAME,      0,               "[B]",      "who wins after each move",         " XX.OO....") \
    COMMAND(games,   TREE,    ASKS,    A_GAME,      0,               "[B]",      "count the games from it",          " XX.OO....") \
    COMMAND(example, QUIZ,    ACTS,    A_CHOICE,    ttt_state_names, "[STATE]",  "a random board",                   " both-won") \
    COMMAND(census,  TREE,    ASKS,    MARKS,       0,               "[N]",      "count all boards and games",       " 5") \
    COMMAND(beads,   LEARNER, ASKS,    A_BOX,       0,               "[B]",      "the learner's beads for it",       " XO.......") \
    COMMAND(train,   LEARNER, SETS,    AN_OPPONENT, opponent_names,  "N WHO",    "the learner plays N games",        " 20 careful") \
    COMMAND(forget,  LEARNER, ACTS,    NOTHING,     0,               "",         "the learner starts afresh",        "") \
    COMMAND(first,   BASE,    ADJUSTS, A_CHOICE,    first_names,     "[WHO]",    "who starts",                       " any") \
    COMMAND(watch,   BASE,    ADJUSTS, A_CHOICE,    switch_names,    "[on|off]", "report each change of the panel",  " on") \
    COMMAND(console, CONSOLE, ADJUSTS, A_CHOICE,    switch_names,    "[on|off]", "echo, prompt and explain",         " on") \
    COMMAND(crc,     CRC,     ACTS,    A_CHOICE,    switch_names,    "[on|off]", "check the cable",                  " on") \
    COMMAND(leds,    BASE,    SETS,    A_CHOICE,    led_kind_names,  "[KIND]",   "the kind of LEDs; it is stored",   " single") \
    COMMAND(exhibit, EXHIBIT, SETS,    A_CHOICE,    switch_names,    "[on|off]", "start in this mode, for visitors", " off") \
    COMMAND(baud,    STREAM,  SETS,    A_RATE,      0,               "[N]",      "the port's speed, until a reset",  " 115200") \
    COMMAND(info,    BASE,    ASKS,    NOTHING,     0,               "",         "version, lost bytes and free RAM", "") \
    COMMAND(help,    BASE,    ASKS,    A_TOPIC,     help_topics,     "[NAME]",   "the commands, or one example",     " why")
// clang-format on

#define COMMAND_ENUM(name, ...) COMMAND_##name,
enum command {
    COMMANDS(COMMAND_ENUM) COMMAND_COUNT
};

#endif
