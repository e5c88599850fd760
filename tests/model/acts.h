// What the puppet can be asked to do. The act goes in GPIOR0 and is zero again when it is done.
#ifndef TESTS_MODEL_ACTS_H
#define TESTS_MODEL_ACTS_H

// `address` is GPIOR1 and `value` is GPIOR2.
enum puppet_act {
    ACT_NONE,
    ACT_WRITE,        // value to the register at address
    ACT_READ,         // the register at address into value
    ACT_ECHO,         // for ever, resting `value` microseconds after each byte
    ACT_SEI,          // allows interrupts, then counts up in value; a handler copies it to address
    ACT_SLEEP,        // allows interrupts and sleeps once
    ACT_WRITE_EEPROM, // value to address, without waiting for the end
    ACT_READ_EEPROM,  // address into value
    ACT_WATCHDOG,     // value to WDTCSR, with the timed sequence
    ACT_USE_STACK,    // a frame of FRAME_BYTES
    ACT_RECURSE,      // without end
    ACT_WILD_WRITE,   // beyond RAM
    ACT_BAD_OPCODE,
};

#define FRAME_BYTES 300

#endif
