// USART0 as the data sheet has it, for 8N1. simavr's own holds 64 bytes, so it hides overruns.
#include "board/model/model.h"

#include <math.h>
#include <string.h>

enum {
    UCSR0A = 0xC0,
    UCSR0B,
    UCSR0C,
    UBRR0L = 0xC4,
    UBRR0H,
    UDR0,
};

// The top three bits of UCSR0B enable the interrupts of the same three bits of UCSR0A.
enum {
    RXC0 = 1 << 7,
    TXC0 = 1 << 6,
    UDRE0 = 1 << 5,
    FE0 = 1 << 4,
    DOR0 = 1 << 3,
    U2X0 = 1 << 1,
    RXEN0 = 1 << 4,
    TXEN0 = 1 << 3,
    FORMAT_8N1 = 0x06,
    FIFO_SIZE = 2,
};

static void update_flags(sim_chip *chip)
{
    const sim_uart *uart = &chip->uart;
    uint8_t *data = chip->avr->data;
    data[UCSR0A] &= TXC0 | U2X0;
    data[UCSR0A] |= uart->filled ? RXC0 | uart->slots[0].errors : 0;
    data[UCSR0A] |= uart->buffered ? 0 : UDRE0;
    uint8_t wanted = data[UCSR0A] & data[UCSR0B];
    sim_request(chip, SIM_VECTOR_RECEIVED, wanted & RXC0);
    sim_request(chip, SIM_VECTOR_BUFFER_EMPTY, wanted & UDRE0);
    sim_request(chip, SIM_VECTOR_SENT, wanted & TXC0);
}

// ---- Receiving ----

// A byte that waits in the shift register for room in the FIFO is lost to the next start bit.
static void overwrite_shift_register(sim_uart *uart)
{
    if (uart->filled > FIFO_SIZE) {
        uart->filled--;
        uart->lost = true;
        uart->overruns++;
    }
}

static void accept(sim_uart *uart, sim_byte byte)
{
    overwrite_shift_register(uart);
    if (uart->from_pc.frame.fault == SIM_OVERRUN) {
        uart->lost = true;
        return;
    }
    uint8_t errors = (byte.framing_error ? FE0 : 0) | (uart->lost ? DOR0 : 0);
    uart->slots[uart->filled++] = (sim_uart_slot){byte.value, errors};
    uart->lost = false;
}

static void listen(sim_chip *chip, double time)
{
    sim_uart *uart = &chip->uart;
    sim_byte byte;
    while (sim_line_follow(&uart->from_pc, time, &byte))
        if (chip->avr->data[UCSR0B] & RXEN0)
            accept(uart, byte);
    if (uart->from_pc.busy && uart->from_pc.samples > 0)
        overwrite_shift_register(uart);
}

static avr_cycle_count_t on_byte_due(avr_t *avr, avr_cycle_count_t when, void *context)
{
    (void)avr;
    sim_chip *chip = context;
    listen(chip, (double)when);
    update_flags(chip);
    sim_schedule(chip, sim_line_due(&chip->uart.from_pc), on_byte_due);
    return 0;
}

void sim_uart_hear(sim_chip *chip, sim_frame frame)
{
    listen(chip, frame.start);
    update_flags(chip);
    chip->uart.from_pc.frame = frame;
    sim_vcd_frame(chip, &chip->vcd.rx, frame);
    sim_schedule(chip, sim_line_due(&chip->uart.from_pc), on_byte_due);
}

static uint8_t read_data(avr_t *avr, avr_io_addr_t address, void *context)
{
    (void)address;
    sim_chip *chip = context;
    sim_uart *uart = &chip->uart;
    listen(chip, (double)avr->cycle);
    uint8_t value = uart->slots[0].value;
    if (uart->filled > 0)
        memmove(uart->slots, uart->slots + 1, --uart->filled * sizeof *uart->slots);
    update_flags(chip);
    return value;
}

unsigned sim_overruns(const sim_chip *chip)
{
    return chip->uart.overruns;
}

// ---- Sending ----

static avr_cycle_count_t on_frame_end(avr_t *avr, avr_cycle_count_t when, void *context);

// Moves the buffer to the shift register. Its frame starts on the baud clock's next tick.
static void shift_out(sim_chip *chip, sim_cycles time)
{
    sim_uart *uart = &chip->uart;
    double bit_time = uart->from_pc.bit_time;
    double ticks = ceil((double)(time - uart->clock_start) / bit_time);
    sim_frame frame = {(double)uart->clock_start + ticks * bit_time, bit_time, uart->buffer,
                       SIM_NO_FAULT};
    uart->buffered = false;
    uart->shifting = true;
    sim_wire_hear(chip, frame);
    sim_schedule(chip, sim_frame_end(&frame), on_frame_end);
}

static avr_cycle_count_t on_frame_end(avr_t *avr, avr_cycle_count_t when, void *context)
{
    sim_chip *chip = context;
    chip->uart.shifting = false;
    if (chip->uart.buffered)
        shift_out(chip, when);
    else
        avr->data[UCSR0A] |= TXC0;
    update_flags(chip);
    return 0;
}

static void write_data(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    (void)address;
    sim_chip *chip = context;
    sim_uart *uart = &chip->uart;
    if (avr->data[UCSR0C] != FORMAT_8N1)
        sim_fail(chip, "a serial format other than 8N1, which is not modelled");
    if ((avr->data[UCSR0B] & TXEN0) && !uart->buffered) {
        uart->buffer = value;
        uart->buffered = true;
        if (!uart->shifting)
            shift_out(chip, avr->cycle);
    }
    update_flags(chip);
}

void sim_uart_acknowledge_sent(sim_chip *chip)
{
    chip->avr->data[UCSR0A] &= (uint8_t)~TXC0;
    update_flags(chip);
}

// ---- Settings ----

static double bit_time_of(const uint8_t *data)
{
    int divisor = ((data[UBRR0H] & 0x0F) << 8 | data[UBRR0L]) + 1;
    return divisor * (data[UCSR0A] & U2X0 ? 8 : 16);
}

// A new rate, or a reset, spoils the frame that is going out.
static void restart_baud_clock(sim_chip *chip)
{
    sim_uart *uart = &chip->uart;
    uart->clock_start = sim_now(chip);
    uart->from_pc.bit_time = bit_time_of(chip->avr->data);
    sim_wire_hear(chip, (sim_frame){.start = (double)sim_now(chip)});
    sim_schedule(chip, sim_line_due(&uart->from_pc), on_byte_due);
}

static void write_setting(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    sim_chip *chip = context;
    sim_uart *uart = &chip->uart;
    bool was_listening = avr->data[UCSR0B] & RXEN0;
    listen(chip, (double)avr->cycle);
    if (address == UCSR0A) // writing a one clears TXC0
        value = (value & U2X0) | (avr->data[UCSR0A] & TXC0 & ~value);
    avr->data[address] = value;
    if (was_listening != (bool)(avr->data[UCSR0B] & RXEN0)) {
        uart->filled = 0;
        uart->lost = uart->from_pc.busy = false;
        uart->from_pc.seen = (double)avr->cycle;
    }
    if (address == UBRR0L || bit_time_of(avr->data) != uart->from_pc.bit_time)
        restart_baud_clock(chip);
    update_flags(chip);
}

void sim_uart_reset(sim_chip *chip)
{
    sim_uart *uart = &chip->uart;
    for (int address = UCSR0A; address < UDR0; address++) {
        sim_claim(chip, address, NULL, write_setting);
        chip->avr->data[address] = address == UCSR0C ? FORMAT_8N1 : 0;
    }
    sim_claim(chip, UDR0, read_data, write_data);
    *uart = (sim_uart){.from_pc = uart->from_pc, .overruns = uart->overruns};
    restart_baud_clock(chip);
    update_flags(chip);
}
