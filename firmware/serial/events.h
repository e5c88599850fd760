// Tells what happens on the panel: in events for programs, and in words for people.
#ifndef FIRMWARE_SERIAL_EVENTS_H
#define FIRMWARE_SERIAL_EVENTS_H

void events_start(void);

// Takes the panel's news, and reports it to whoever is watching. Call it between replies.
void events_report(void);

#endif
