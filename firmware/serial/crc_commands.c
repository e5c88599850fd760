// The check of the cable. serial.c and print.c add each byte to its sums.
#include "firmware/serial/handlers.h"

void run_crc(struct arguments arguments)
{
    if (arguments.given)
        session.checking = arguments.choice;
    uint32_t out = session.crc_out; // the reply is no part of either stretch
    if (session.checking)
        print("ok crc=on in=%s out=%s\n", session.crc_in, out);
    else
        print("ok crc=off\n");
    session.crc_in = session.crc_out = 0;
}
