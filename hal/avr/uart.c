// USART0, driven by its two interrupts. Each queue has one writer and one reader, and each index is
// a byte that only one of them changes, so no lock is needed.
#include "hal/uart.h"

#include <avr/interrupt.h>
#include <util/atomic.h>

#include "board/pins.h"

// Always at double speed, which 115200 needs. Rounding down makes 57600 as fast as the Uno's USB
// bridge runs it.
#define DIVISOR(baud) (BOARD_CLOCK_HZ / 8 / (baud))

#define CHECK_RATE(baud)                                                                           \
    _Static_assert(BOARD_CLOCK_HZ / 8 / DIVISOR(baud) <= (baud) + (baud) / 40,                     \
                   #baud " baud would be over 2.5% fast");
UART_RATES(CHECK_RATE)

#define LISTENING (_BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0))
#define SENDING   (LISTENING | _BV(UDRIE0))

// Bytes go in at the head and come out at the tail. One slot stays empty, to tell full from empty.
static volatile uint8_t received[UART_WINDOW + 1], received_head, received_tail;
static volatile uint8_t unsent[UART_SEND_ROOM + 1], unsent_head, unsent_tail;

_Static_assert(sizeof received == 256, "the indices wrap by overflowing");
_Static_assert((sizeof unsent & UART_SEND_ROOM) == 0, "UART_SEND_ROOM serves as a mask");

// Bytes that found the queue full, in halves, so that the handler needs no four registers to count.
static volatile uint16_t dropped_low, dropped_high;
static uint32_t damaged;

static void set_divisor(enum uart_rate rate)
{
#define REGISTER_VALUE(baud) DIVISOR(baud) - 1,
    static const __flash uint8_t values[] = {UART_RATES(REGISTER_VALUE)};
    UBRR0 = values[rate];
}

void uart_start(void)
{
    UCSR0B = 0; // also drops what a bootloader or a hang left unread
    UCSR0A = _BV(U2X0);
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    set_divisor(UART_FIRST_RATE);
    UCSR0B = LISTENING;
}

void uart_set_rate(enum uart_rate rate)
{
    // Not asleep: the other end may send at the new rate as soon as it has the last stop bit.
    while (unsent_head != unsent_tail || !(UCSR0A & _BV(TXC0)))
        continue;
    set_divisor(rate);
}

// ---- Receiving ----

ISR(USART_RX_vect)
{
    // The flags belong to the byte in UDR0, so they are read first.
    uint8_t faults = UCSR0A & (_BV(FE0) | _BV(DOR0));
    uint8_t byte = UDR0;
    if (faults)
        byte = UART_DAMAGE;
    else if (byte == UART_DAMAGE)
        byte = 0;

    received[received_head] = byte;
    uint8_t head = received_head + 1;
    if (head != received_tail) {
        received_head = head;
        return;
    }
    // Full. This byte is dropped, and the newest one in the queue gives way to mark the gap.
    received[(uint8_t)(head - 2)] = UART_DAMAGE;
    if (++dropped_low == 0)
        dropped_high++;
}

// Every pass of every loop asks this, and a call would double its cost.
inline __attribute__((always_inline)) uint8_t uart_waiting(void)
{
    return received_head - received_tail;
}

uint8_t uart_peek(uint8_t index)
{
    return received[(uint8_t)(received_tail + index)];
}

void uart_skip(uint8_t count)
{
    received_tail += count;
}

uint8_t uart_read(void)
{
    uint8_t byte = uart_peek(0);
    uart_skip(1);
    if (byte == UART_DAMAGE)
        damaged++;
    return byte;
}

uint32_t uart_lost(void)
{
    uint32_t dropped = 0;
    ATOMIC_BLOCK (ATOMIC_FORCEON)
        dropped = (uint32_t)dropped_high << 16 | dropped_low;
    return dropped + damaged;
}

// ---- Sending ----

// Writing a one clears TXC0, so that it next tells when the latest byte has left.
static inline __attribute__((always_inline)) void forget_completion(void)
{
    UCSR0A = _BV(U2X0) | _BV(TXC0);
}

ISR(USART_UDRE_vect)
{
    UDR0 = unsent[unsent_tail];
    uint8_t tail = (unsent_tail + 1) & UART_SEND_ROOM;
    unsent_tail = tail;
    if (tail == unsent_head) {
        forget_completion();
        UCSR0B = LISTENING;
    }
}

uint8_t uart_room(void)
{
    return (uint8_t)(unsent_tail - unsent_head - 1) & UART_SEND_ROOM;
}

void uart_write(const char *bytes, uint8_t count)
{
    uint8_t head = unsent_head;
    // An idle port gets the first byte at once, which starts a verdict sooner.
    if (head == unsent_tail && (UCSR0A & _BV(UDRE0))) {
        ATOMIC_BLOCK (ATOMIC_FORCEON) {
            UDR0 = (uint8_t)*bytes++;
            forget_completion();
        }
        if (!--count)
            return;
    }
    do {
        unsent[head] = (uint8_t)*bytes++;
        head = (head + 1) & UART_SEND_ROOM;
    } while (--count);

    // As one step, or the handler could empty the queue first and then be called for nothing.
    ATOMIC_BLOCK (ATOMIC_FORCEON) {
        unsent_head = head;
        UCSR0B = SENDING;
    }
}
