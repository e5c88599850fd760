// Offers the chip's serial port as a pseudo-terminal, in real time, like an Arduino's USB bridge.
#include <asm/termbits.h> // unlike termios.h, it can tell a rate such as 250,000
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "board/model/wire.h"
#include "board/pc/simulator/device.h"
#include "board/pc/simulator/fatal.h"
#include "board/pc/simulator/pace.h"
#include "board/pc/simulator/run.h"

#define TURN_MS 1

// A client sets the port up and flushes it just after opening it; the banner must come later.
#define RESET_MS 200

// What a client sends at once waits this long after the reset, until the firmware is listening.
#define START_UP_TIME SIM_MS(20)

struct port {
    sim_chip *chip;
    int master;
    int watcher;      // inotify, on the clients' end
    unsigned clients; // how many have the port open
    bool connected;
    sim_cycles listening_from;
};

static void open_port(struct port *pty)
{
    struct termios2 settings;
    const char *name = NULL;
    pty->master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (pty->master < 0 || grantpt(pty->master) != 0 || unlockpt(pty->master) != 0 ||
        !(name = ptsname(pty->master)) || ioctl(pty->master, TCGETS2, &settings) != 0)
        fatal("cannot make a pseudo-terminal: %s", strerror(errno));
    // Raw, so that plain cat and echo work too.
    settings.c_iflag = settings.c_oflag = settings.c_lflag = 0;
    settings.c_cflag = CS8 | CREAD | CLOCAL | B115200;
    ioctl(pty->master, TCSETS2, &settings);
    close(open(name, O_RDWR | O_NOCTTY)); // only after a first close does poll say "no client"

    pty->watcher = inotify_init1(IN_NONBLOCK);
    if (inotify_add_watch(pty->watcher, name, IN_OPEN | IN_CLOSE) < 0)
        fatal("cannot watch %s for clients: %s", name, strerror(errno));
    if (printf("%s\n", name) < 0 || fflush(stdout) != 0)
        fatal("cannot print the port's name: %s", strerror(errno));
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "In another terminal, try: picocom -b %d %s\nCtrl-C ends this.\n",
                SIM_DEFAULT_BAUD, name);
    }
}

// The next client must not get what the last one left unread.
static void discard_unread(const struct port *pty)
{
    struct termios2 settings;
    if (ioctl(pty->master, TCGETS2, &settings) == 0)
        ioctl(pty->master, TCSETSF2, &settings);
}

// True if a first client has opened the port, which is when a real one raises DTR. Events catch a
// close and open between two turns. They can merge, so a hang-up puts the count right.
static bool count_clients(struct port *pty)
{
    struct pollfd state = {.fd = pty->master};
    bool was_connected = pty->connected;
    pty->connected = poll(&state, 1, 0) == 0;
    if (!pty->connected)
        pty->clients = 0;
    if (was_connected && !pty->connected)
        discard_unread(pty);
    bool first = false;
    for (struct inotify_event event; read(pty->watcher, &event, sizeof event) == sizeof event;) {
        if (event.mask & IN_OPEN)
            first |= pty->clients++ == 0;
        else if (pty->clients > 0)
            pty->clients--;
    }
    return first;
}

static void reset(struct port *pty)
{
    sim_reset(pty->chip);
    for (sim_byte byte; sim_receive(pty->chip, SIM_US(1), &byte);)
        continue;
    poll(NULL, 0, RESET_MS);
    pty->listening_from = sim_now(pty->chip) + START_UP_TIME;
}

// Takes only what the wire can carry in this turn and the next; the rest holds the client back.
static void take_from_client(const struct port *pty, size_t waiting)
{
    struct termios2 settings = {0};
    ioctl(pty->master, TCGETS2, &settings);
    if (settings.c_ospeed > 0)
        sim_set_baud(pty->chip, settings.c_ospeed);
    size_t wanted = SIM_MS(2 * TURN_MS) * settings.c_ospeed / 10 / BOARD_CLOCK_HZ + 1;
    while (waiting && sim_now(pty->chip) >= pty->listening_from && sim_unsent(pty->chip) < wanted) {
        uint8_t bytes[64];
        ssize_t size = read(pty->master, bytes, waiting < sizeof bytes ? waiting : sizeof bytes);
        if (size <= 0)
            return;
        waiting -= (size_t)size;
        sim_send(pty->chip, bytes, (size_t)size);
    }
}

// As on a real port, bytes are lost if nobody has it open, or if its buffer stays full.
static void give_to_client(const struct port *pty)
{
    uint8_t bytes[1024];
    size_t size = sizeof bytes;
    while (size == sizeof bytes) {
        size = 0;
        for (sim_byte byte; size < sizeof bytes && sim_receive(pty->chip, 0, &byte);)
            bytes[size++] = byte.value;
        if (size > 0 && pty->connected && write(pty->master, bytes, size) < 0 && errno != EAGAIN &&
            errno != EIO)
            fatal("cannot write to the pseudo-terminal: %s", strerror(errno));
    }
}

// The order makes a busy PC harmless. Bytes are counted before clients, so a new client's come
// after its reset. They are taken before any are given, so an answer is a turn behind what it
// answers.
void run_pty(sim_chip *chip, bool reset_on_open)
{
    struct port pty = {.chip = chip, .listening_from = START_UP_TIME};
    open_port(&pty);
    for (;;) {
        while (pace_owed(chip) < SIM_MS(TURN_MS))
            poll(NULL, 0, TURN_MS);
        sim_run(chip, SIM_MS(TURN_MS));
        device_check(chip);

        int waiting = 0;
        ioctl(pty.master, FIONREAD, &waiting);
        if (count_clients(&pty) && reset_on_open) {
            reset(&pty);
            continue;
        }
        take_from_client(&pty, (size_t)waiting);
        give_to_client(&pty);
    }
}
