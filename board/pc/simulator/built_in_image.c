// Has the assembler copy in referee.hex, which it finds in the build folder.
#include "board/pc/simulator/built_in_image.h"

__asm__(".pushsection .rodata\n"
        ".globl built_in_image\n"
        "built_in_image:\n"
        ".incbin \"referee.hex\"\n"
        ".byte 0\n"
        ".popsection");
