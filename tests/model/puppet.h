// Works the chip's registers from a test, through the puppet program. The numbers are the data
// sheet's, kept apart from the model's so that a slip in either shows.
#ifndef TESTS_MODEL_PUPPET_H
#define TESTS_MODEL_PUPPET_H

#include "tests/model/acts.h"
#include "tests/support/rig.h"

// clang-format off
enum {
    DDRB = 0x24, PORTB, PINC, DDRC, PORTC, DDRD = 0x2A, PORTD,
    GPIOR0 = 0x3E, EECR, TCCR0B = 0x45, GPIOR1 = 0x4A, GPIOR2, SMCR = 0x53, MCUSR, TIMSK0 = 0x6E,
    UCSR0A = 0xC0, UCSR0B, UBRR0L = 0xC4, UDR0 = 0xC6,
};
enum { RXC0 = 0x80, TXC0 = 0x40, UDRE0 = 0x20, FE0 = 0x10, DOR0 = 0x08, U2X0 = 0x02 };
enum { RXCIE0 = 0x80, TXCIE0 = 0x40, UDRIE0 = 0x20, RXEN0 = 0x10, TXEN0 = 0x08 };
enum { PORF = 0x01, EXTRF = 0x02, WDRF = 0x08, WDE = 0x08, WDIE = 0x40, EEPE = 0x02 };
// clang-format on

extern sim_chip *puppet; // new for each PUPPET_TEST

int puppet_set_up(void **state);
int puppet_tear_down(void **state);
#define PUPPET_TEST(test) cmocka_unit_test_setup_teardown(test, puppet_set_up, puppet_tear_down)

void puppet_begin(enum puppet_act act, uint8_t address, uint8_t value);
uint8_t puppet_do(enum puppet_act act, uint8_t address,
                  uint8_t value); // to its end; returns `value`
void poke(uint8_t address, uint8_t value);
uint8_t peek(uint8_t address);

#endif
