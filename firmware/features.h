// What the image holds. `make WITHOUT="learner tree"` sets those features to 0.
//
// Code asks with a plain `if (FEATURE_LEARNER)`. So it is compiled and checked in every build, and
// the compiler drops what can't run.
#ifndef FIRMWARE_FEATURES_H
#define FIRMWARE_FEATURES_H

#ifndef FEATURE_LEARNER
#define FEATURE_LEARNER 1 // the mode `learn`; beads, train and forget
#endif
#ifndef FEATURE_TREE
#define FEATURE_TREE 1 // moves, games and census
#endif
#ifndef FEATURE_GAMES
#define FEATURE_GAMES 1 // the games on the panel; best
#endif
#ifndef FEATURE_QUIZ
#define FEATURE_QUIZ 1 // the mode `quiz`; example
#endif
#ifndef FEATURE_CONSOLE
#define FEATURE_CONSOLE 1 // echo, drawings and sentences; console and play
#endif
#ifndef FEATURE_STREAM
#define FEATURE_STREAM 1 // the fast path; baud
#endif
#ifndef FEATURE_CRC
#define FEATURE_CRC 1 // crc, the check of the cable
#endif
#ifndef FEATURE_EXHIBIT
#define FEATURE_EXHIBIT 1 // exhibit
#endif

// The names of those that are 0, with commas between them.
#ifndef LEFT_OUT
#define LEFT_OUT ""
#endif

// For a table's row that is in every image.
#define FEATURE_BASE 1

// For tables, where an `if` can't stand: IF_FEATURE(QUIZ, "text") is "text", or nothing.
#define IF_FEATURE(name, ...)    IF_SET(FEATURE_##name, __VA_ARGS__)
#define IF_SET(flag, ...)        IF_SET_PASTED(flag, __VA_ARGS__)
#define IF_SET_PASTED(flag, ...) IF_SET_##flag(__VA_ARGS__)
#define IF_SET_0(...)
#define IF_SET_1(...) __VA_ARGS__

#endif
