// The PC's end of the serial cable. It has its own baud rate, and takes no notice of resets.
#ifndef BOARD_MODEL_WIRE_H
#define BOARD_MODEL_WIRE_H

#include "board/model/chip.h"

#define SIM_DEFAULT_BAUD 115200

typedef enum {
    SIM_NO_FAULT,
    SIM_FRAMING_ERROR, // the byte arrives with FE0
    SIM_OVERRUN,       // the byte is lost, and the next one arrives with DOR0
} sim_fault;

typedef struct {
    uint8_t value;
    bool framing_error;
    sim_cycles start; // when its start bit began
} sim_byte;

// Bytes that are already queued keep their rate.
void sim_set_baud(sim_chip *chip, uint32_t baud);

// Each queues bytes back to back, behind any that wait, and returns when the last stop bit will
// end. They travel while the chip runs.
sim_cycles sim_send(sim_chip *chip, const void *bytes, size_t size);
sim_cycles sim_send_faulty(sim_chip *chip, uint8_t byte, sim_fault fault);

// Drops the queue, and breaks off the byte that is on the wire.
void sim_stop_sending(sim_chip *chip);

// How many queued bytes have not yet begun.
size_t sim_unsent(const sim_chip *chip);

// Takes the oldest byte from the chip, running it for up to `limit` if there is none yet. Bytes
// wait here without bound until they are taken.
bool sim_receive(sim_chip *chip, sim_cycles limit, sim_byte *byte);

// How many bytes the UART has lost because the program read too late. Injected ones don't count.
unsigned sim_overruns(const sim_chip *chip);

#endif
