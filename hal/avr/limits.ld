/* Limits that the bootloaders set, checked at link time. RAM addresses are offset by 0x800000. */

/* firmware/build.mk defines flash_room. */
ASSERT(__data_load_end <= flash_room, "the image does not fit the flash: leave more features out, as in WITHOUT='learner tree'")

ASSERT(ADDR(.data) >= 0x800240, "the variables overlap the serial port's queues: link with -Tdata")

/* ATmegaBOOT overwrites RAM from 0x100 to 0x20C, and the top of the stack. */
ASSERT(ADDR(.noinit) > 0x80020C, "ATmegaBOOT's variables would overwrite the kept board")
ASSERT(ADDR(.noinit) + SIZEOF(.noinit) <= 0x800800, "a bootloader's stack would overwrite the kept board")
