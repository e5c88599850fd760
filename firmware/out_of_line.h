// Keeps a function that is large or seldom run out of its caller.
//
// The optimiser inlines whatever has one caller. The caller then saves all of that function's
// registers and reserves its stack on every pass, even the many that never reach it.
#ifndef FIRMWARE_OUT_OF_LINE_H
#define FIRMWARE_OUT_OF_LINE_H

#define OUT_OF_LINE __attribute__((noinline))

#endif
