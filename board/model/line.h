// One direction of a serial cable, bit by bit: the sender's frame and the receiver that samples it.
// Each end keeps its own time, so a wrong baud rate garbles bytes as it does on copper.
#ifndef BOARD_MODEL_LINE_H
#define BOARD_MODEL_LINE_H

#include "board/model/wire.h"

#define SIM_FRAME_BITS 10 // 8N1

// Times are in cycles, with fractions, because a PC's bit is no whole number of them.
typedef struct {
    double start, bit_time;
    uint8_t value;
    sim_fault fault;
} sim_frame;

typedef struct {
    sim_frame frame; // the latest; the line is high after it, and all along if bit_time is 0
    double bit_time; // the receiver's
    double seen;     // the receiver has followed the line up to here
    double edge;     // where the receiver's present byte began
    bool busy;       // between that edge and the stop bit
    unsigned samples, bits;
} sim_line;

double sim_frame_end(const sim_frame *frame);
bool sim_frame_bit(const sim_frame *frame, int bit); // from 0, which is the start bit

// Follows the line up to `time`, but stops early and returns true when a byte is complete. Call it
// until it returns false before changing the frame.
bool sim_line_follow(sim_line *line, double time, sim_byte *byte);

// The earliest that the next byte can be complete, or INFINITY without another frame.
double sim_line_due(const sim_line *line);

#endif
