// A UART's receiver: wait for a falling edge, then sample ten bits by its own clock.
#include "board/model/line.h"

#include <math.h>

#define STOP_BIT     (SIM_FRAME_BITS - 1)
#define SAMPLE_POINT (9.0 / 16) // the middle of the data sheet's three votes

double sim_frame_end(const sim_frame *frame)
{
    return frame->start + SIM_FRAME_BITS * frame->bit_time;
}

bool sim_frame_bit(const sim_frame *frame, int bit)
{
    return bit < 0 || bit >= STOP_BIT || frame->bit_time == 0 ||
           (bit > 0 && (frame->value >> (bit - 1) & 1));
}

static bool level_at(const sim_frame *frame, double time)
{
    if (time < frame->start || time >= sim_frame_end(frame))
        return true;
    int bit = (int)((time - frame->start) / frame->bit_time);
    // An injected framing error is a spike under the sample, so the next start bit keeps its edge.
    return bit == STOP_BIT ? frame->fault != SIM_FRAMING_ERROR : sim_frame_bit(frame, bit);
}

static double next_edge(const sim_line *line)
{
    const sim_frame *frame = &line->frame;
    for (int bit = 0; bit < STOP_BIT && frame->bit_time > 0; bit++) {
        double time = frame->start + bit * frame->bit_time;
        if (time >= line->seen && sim_frame_bit(frame, bit - 1) && !sim_frame_bit(frame, bit))
            return time;
    }
    return INFINITY;
}

static double sample_time(const sim_line *line, double edge, unsigned bit)
{
    return edge + (bit + SAMPLE_POINT) * line->bit_time;
}

static bool find_start(sim_line *line, double time)
{
    line->edge = next_edge(line);
    line->busy = line->edge <= time;
    line->samples = line->bits = 0;
    return line->busy;
}

bool sim_line_follow(sim_line *line, double time, sim_byte *byte)
{
    while (line->busy || find_start(line, time)) {
        double sample = sample_time(line, line->edge, line->samples);
        if (sample > time)
            return false;
        bool high = level_at(&line->frame, sample);
        line->seen = sample;
        line->bits |= (unsigned)high << line->samples;
        if (line->samples == STOP_BIT) {
            *byte = (sim_byte){(uint8_t)(line->bits >> 1), !high, (sim_cycles)line->edge};
            line->busy = false;
            return true;
        }
        line->busy = line->samples > 0 || !high; // a start bit that is gone by now was a spike
        line->samples++;
    }
    return false;
}

double sim_line_due(const sim_line *line)
{
    return sample_time(line, line->busy ? line->edge : next_edge(line), STOP_BIT);
}
