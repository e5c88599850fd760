// The release, for the firmware, the PC programs and the Makefile.
#ifndef FIRMWARE_VERSION_H
#define FIRMWARE_VERSION_H

#define REFEREE_VERSION  "1.0.0"
#define REFEREE_PROTOCOL "1"

#endif
