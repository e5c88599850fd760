// The release, for the firmware, the PC programs and the Makefile.
#ifndef FIRMWARE_VERSION_H
#define FIRMWARE_VERSION_H

#define REFEREE_VERSION  "1.2.0"
#define REFEREE_PROTOCOL "1"

// The fields by which the firmware names itself on the wire.
#define REFEREE_IDENTITY "name=referee version=" REFEREE_VERSION " protocol=" REFEREE_PROTOCOL

#endif
