// Tells what happens on the panel: in events for programs, and in words for people.
#ifndef FIRMWARE_SERIAL_REPORTS_H
#define FIRMWARE_SERIAL_REPORTS_H

#include "core/flash.h"

void reports_start(void);

// Takes the panel's news, and reports it to whoever is watching. Call it between replies.
void reports_take_news(void);

// Writes a line of `opening` and the panel's fields.
void reports_write_panel(ttt_text opening);

#endif
