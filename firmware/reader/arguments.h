// Reads a command's arguments, as its row of the command table says.
#ifndef FIRMWARE_READER_ARGUMENTS_H
#define FIRMWARE_READER_ARGUMENTS_H

#include "firmware/reader/request.h"

struct arguments {
    bool given;
    uint8_t choice;  // index into the command's choices
    uint16_t number; // a button, a count, or the quiz's seed
};

// Start `arguments` from all zeros. A board is left in the request's `cells`. Where `choices` is
// NULL, any one word passes for a choice.
enum error arguments_read(struct arguments *arguments, struct request *request, ttt_text choices);

#endif
