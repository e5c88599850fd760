// The PC's end of the serial cable: a queue of frames to send, and a receiver with its own clock.
#include "board/model/model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void push(sim_queue *queue, const void *item, size_t size)
{
    if (queue->tail == queue->capacity) {
        size_t count = queue->tail - queue->head;
        if (count > 0)
            memmove(queue->items, (char *)queue->items + queue->head * size, count * size);
        queue->capacity = 2 * count + 256;
        queue->items = sim_allocated(realloc(queue->items, queue->capacity * size));
        queue->head = 0;
        queue->tail = count;
    }
    memcpy((char *)queue->items + queue->tail++ * size, item, size);
}

// ---- Sending ----

size_t sim_unsent(const sim_chip *chip)
{
    return chip->wire.unsent.tail - chip->wire.unsent.head;
}

static const sim_frame *next_frame(const sim_chip *chip)
{
    return (const sim_frame *)chip->wire.unsent.items + chip->wire.unsent.head;
}

static avr_cycle_count_t on_frame_start(avr_t *avr, avr_cycle_count_t when, void *context)
{
    (void)avr;
    (void)when;
    sim_chip *chip = context;
    sim_uart_hear(chip, *next_frame(chip));
    chip->wire.unsent.head++;
    return sim_unsent(chip) ? (sim_cycles)ceil(next_frame(chip)->start) : 0;
}

sim_cycles sim_send_faulty(sim_chip *chip, uint8_t byte, sim_fault fault)
{
    sim_wire *wire = &chip->wire;
    sim_frame frame = {fmax(wire->free_at, (double)sim_now(chip)), wire->from_chip.bit_time, byte,
                       fault};
    wire->free_at = sim_frame_end(&frame);
    push(&wire->unsent, &frame, sizeof frame);
    if (sim_unsent(chip) == 1)
        sim_schedule(chip, frame.start, on_frame_start);
    return (sim_cycles)ceil(wire->free_at);
}

sim_cycles sim_send(sim_chip *chip, const void *bytes, size_t size)
{
    sim_cycles end = sim_now(chip);
    for (size_t i = 0; i < size; i++)
        end = sim_send_faulty(chip, ((const uint8_t *)bytes)[i], SIM_NO_FAULT);
    return end;
}

void sim_stop_sending(sim_chip *chip)
{
    sim_wire *wire = &chip->wire;
    wire->unsent.head = wire->unsent.tail;
    wire->free_at = (double)sim_now(chip);
    sim_schedule(chip, INFINITY, on_frame_start);
    sim_uart_hear(chip, (sim_frame){.start = wire->free_at});
}

// ---- Receiving ----

static void listen(sim_chip *chip, double time)
{
    sim_byte byte;
    while (sim_line_follow(&chip->wire.from_chip, time, &byte)) {
        push(&chip->wire.received, &byte, sizeof byte);
        if (chip->wire.awaited)
            chip->run_end = 0;
    }
}

static avr_cycle_count_t on_byte_due(avr_t *avr, avr_cycle_count_t when, void *context)
{
    (void)avr;
    sim_chip *chip = context;
    listen(chip, (double)when);
    sim_schedule(chip, sim_line_due(&chip->wire.from_chip), on_byte_due);
    return 0;
}

void sim_wire_hear(sim_chip *chip, sim_frame frame)
{
    listen(chip, frame.start);
    chip->wire.from_chip.frame = frame;
    sim_vcd_frame(chip, &chip->vcd.tx, frame);
    sim_schedule(chip, sim_line_due(&chip->wire.from_chip), on_byte_due);
}

bool sim_receive(sim_chip *chip, sim_cycles limit, sim_byte *byte)
{
    sim_queue *received = &chip->wire.received;
    if (received->head == received->tail) {
        chip->wire.awaited = true;
        sim_run(chip, limit);
        chip->wire.awaited = false;
    }
    if (received->head == received->tail)
        return false;
    *byte = ((const sim_byte *)received->items)[received->head++];
    return true;
}

// ---- Rate and reset ----

void sim_set_baud(sim_chip *chip, uint32_t baud)
{
    listen(chip, (double)sim_now(chip));
    chip->wire.from_chip.bit_time = (double)BOARD_CLOCK_HZ / baud;
    sim_schedule(chip, sim_line_due(&chip->wire.from_chip), on_byte_due);
}

// A reset wipes simavr's timers, but the PC goes on sending.
void sim_wire_reset(sim_chip *chip)
{
    sim_schedule(chip, sim_unsent(chip) ? next_frame(chip)->start : INFINITY, on_frame_start);
}
