// The real bootloaders, as files in the build folder.
#ifndef TESTS_PC_BOOT_BOOTLOADERS_H
#define TESTS_PC_BOOT_BOOTLOADERS_H

#define OPTIBOOT   "tests/optiboot.hex"
#define ATMEGABOOT "tests/atmegaboot.hex"

#endif
