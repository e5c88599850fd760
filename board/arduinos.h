// What a bootloader may say of its board, for referee-flash and the page's uploader.
#ifndef BOARD_ARDUINOS_H
#define BOARD_ARDUINOS_H

// The chips that run the image, by their signatures. Clones carry all three.
#define SIGNATURE_ATMEGA328P  0x1E950F
#define SIGNATURE_ATMEGA328PB 0x1E9516
#define SIGNATURE_ATMEGA328   0x1E9514

#define OPTIBOOT_BAUD   115200
#define ATMEGABOOT_BAUD 57600

// An LGT8F328P gives the ATmega328P's signature, but can't run the image: it has other clock and
// EEPROM registers, and an unprotected bootloader at 0x7400, which the image would overwrite. That
// bootloader is Optiboot 5.0 at ATmegaBOOT's rate (dbuezas/lgt8fx), while ATmegaBOOT says 1.16.
#define LGT8F_BOOT_MAJOR 5
#define LGT8F_BOOT_MINOR 0

#endif
