// A program for the chip that does one small thing on request, so that tests can probe the model.
#include <avr/eeprom.h>
#include <avr/interrupt.h>
#include <avr/io.h>
#include <util/delay_basic.h>

#include "tests/model/acts.h"

#define ACT     GPIOR0
#define ADDRESS GPIOR1
#define VALUE   GPIOR2

// Every interrupt comes here.
ISR(BADISR_vect)
{
    ADDRESS = VALUE;
}

static void echo(void)
{
    for (;;) {
        loop_until_bit_is_set(UCSR0A, RXC0);
        uint8_t byte = UDR0;
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = byte;
        _delay_loop_2(4 * VALUE + 1); // four cycles a turn
    }
}

static void count_after_sei(void)
{
    __asm__ volatile("sei\n out %0, %1\n out %0, %2\n out %0, %3\n cli" ::"I"(_SFR_IO_ADDR(VALUE)),
                     "r"((uint8_t)1), "r"((uint8_t)2), "r"((uint8_t)3));
}

static void set_watchdog(uint8_t setting)
{
    WDTCSR = _BV(WDCE) | _BV(WDE);
    WDTCSR = setting;
}

static __attribute__((noinline)) void use_stack(uint8_t for_ever)
{
    volatile uint8_t frame[FRAME_BYTES];
    frame[0] = for_ever;
    if (frame[0])
        use_stack(for_ever);
    VALUE = frame[0];
}

// NOLINTBEGIN(performance-no-int-to-ptr): the tests give addresses as numbers
static void perform(enum puppet_act act, uint16_t address, uint8_t value)
{
    switch (act) {
    case ACT_NONE:
        return;
    case ACT_WRITE:
        _SFR_MEM8(address) = value;
        break;
    case ACT_READ:
        VALUE = _SFR_MEM8(address);
        break;
    case ACT_ECHO:
        echo();
        break;
    case ACT_SEI:
        count_after_sei();
        break;
    case ACT_SLEEP:
        __asm__ volatile("sei\n sleep\n cli");
        break;
    case ACT_WRITE_EEPROM:
        eeprom_write_byte((uint8_t *)address, value);
        break;
    case ACT_READ_EEPROM:
        VALUE = eeprom_read_byte((uint8_t *)address);
        break;
    case ACT_WATCHDOG:
        set_watchdog(value);
        break;
    case ACT_USE_STACK:
    case ACT_RECURSE:
        use_stack(act == ACT_RECURSE);
        break;
    case ACT_WILD_WRITE:
        _SFR_MEM8(RAMEND + 0x1000) = value;
        break;
    case ACT_BAD_OPCODE:
        __asm__ volatile(".word 0x0001");
        break;
    }
    ACT = ACT_NONE;
}
// NOLINTEND(performance-no-int-to-ptr)

int main(void)
{
    for (;;) {
        enum puppet_act act = ACT; // before its arguments, which the test may be setting
        perform(act, ADDRESS, VALUE);
    }
}
