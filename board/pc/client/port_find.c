// Finds the serial port that a board is plugged into.
#include <dirent.h>
#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/pc/client/port.h"

// An Uno's own bridge is ACM. The CH340 and FTDI bridges of Nanos and clones are USB.
static int is_usb_port(const struct dirent *entry)
{
    return !strncmp(entry->d_name, "ttyACM", strlen("ttyACM")) ||
           !strncmp(entry->d_name, "ttyUSB", strlen("ttyUSB"));
}

const char *port_find(void)
{
    static char path[PATH_MAX];
    const char *folder = getenv("REFEREE_DEV");
    if (!folder)
        folder = "/dev";

    struct dirent **ports = NULL;
    int count = scandir(folder, &ports, is_usb_port, versionsort);
    if (count < 1)
        warnx("no board found: there is no ttyACM or ttyUSB port in %s\n"
              "Plug the board in, with a cable that carries data and not only power.\n"
              "If a Nano's port appears and vanishes, brltty has taken it: sudo apt remove brltty",
              folder);
    if (count > 1)
        warnx("there are several ports; unplug the other devices, or name one of these, "
              "as PORT=... for make or as an argument:");
    for (int i = 0; i < count; i++) {
        snprintf(path, sizeof path, "%s/%s", folder, ports[i]->d_name);
        if (count > 1)
            fprintf(stderr, "    %s\n", path);
        free(ports[i]);
    }
    free(ports);
    return count == 1 ? path : NULL;
}
