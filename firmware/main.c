// The chip's entry point.
#include "firmware/firmware.h"

int main(void)
{
    firmware_start();
    for (;;)
        firmware_step();
}
