// A real serial port on Linux, as a link.
//
// It uses the kernel's termios2, because POSIX termios has no name for 250,000 baud.
#include "board/pc/client/port.h"

#include <asm/termbits.h>
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/pc/program.h"

#define SEND_MS 5000

static const char unplugged[] = "the board was unplugged; plug it in and start again";

static volatile sig_atomic_t deferred_signal;

static bool becomes_ready(const struct port *port, short event, uint32_t timeout_ms)
{
    struct pollfd wanted = {port->descriptor, event, 0};
    int count = 0;
    while ((count = poll(&wanted, 1, (int)timeout_ms)) < 0 && errno == EINTR)
        continue;
    return count > 0;
}

static void send_bytes(void *context, const char *bytes, size_t size)
{
    struct port *port = context;
    while (size && !port->fault) {
        ssize_t count = write(port->descriptor, bytes, size);
        if (count >= 0) {
            bytes += count;
            size -= (size_t)count;
        } else if (errno != EAGAIN) {
            port->fault = unplugged;
        } else if (!becomes_ready(port, POLLOUT, SEND_MS)) {
            port->fault = "the port takes no more bytes; unplug the board and plug it in again";
        }
    }
}

static int receive_byte(void *context, uint32_t timeout_ms)
{
    struct port *port = context;
    if (port->taken == port->size && !port->fault && becomes_ready(port, POLLIN, timeout_ms)) {
        ssize_t count = read(port->descriptor, port->received, sizeof port->received);
        if (count < 0 && errno == EAGAIN)
            port->fault = "another program is reading the port; close it and start again";
        else if (count <= 0)
            port->fault = unplugged;
        port->size = count > 0 ? (size_t)count : 0;
        port->taken = 0;
    }
    if (port->taken < port->size)
        return port->received[port->taken++];
    return port->fault ? LINK_BROKEN : LINK_SILENT;
}

// A rate that has a name goes by it, since some drivers and all of POSIX know no other way.
static tcflag_t rate_flag(uint32_t baud)
{
    static const struct {
        uint32_t baud;
        tcflag_t flag;
    } named[] = {{9600, B9600},     {19200, B19200},   {38400, B38400},    {57600, B57600},
                 {115200, B115200}, {500000, B500000}, {1000000, B1000000}};
    for (size_t i = 0; i < sizeof named / sizeof *named; i++)
        if (named[i].baud == baud)
            return named[i].flag;
    return BOTHER;
}

// Raw 8N1, with no echo and no flow control. HUPCL drops DTR on closing, so that the next program
// to open the port resets the board too.
static bool configure(int descriptor, uint32_t baud)
{
    struct termios2 settings = {
        .c_cflag = CS8 | CREAD | CLOCAL | HUPCL | rate_flag(baud),
        .c_cc = {[VMIN] = 1},
        .c_ispeed = baud,
        .c_ospeed = baud,
    };
    return ioctl(descriptor, TCSETS2, &settings) == 0;
}

static void set_baud(void *context, uint32_t baud)
{
    struct port *port = context;
    if (!configure(port->descriptor, baud))
        port->fault = "the port can't run at that baud rate; reset the board and take a lower one";
}

static uint64_t now_ms(void *context)
{
    (void)context;
    return program_now_ms();
}

static const char *fault(void *context)
{
    return ((struct port *)context)->fault;
}

static bool interrupted(void *context)
{
    (void)context;
    return deferred_signal;
}

static void explain_no_permission(const char *path)
{
    struct stat file;
    const struct group *group =
        stat(path, &file) == 0 && file.st_gid ? getgrgid(file.st_gid) : NULL;
    warnx("no permission to use %s; run 'sudo usermod -aG %s $USER', then log out and in again",
          path, group ? group->gr_name : "dialout");
}

static void explain(const char *path, int error)
{
    if (error == EACCES || error == EPERM)
        explain_no_permission(path);
    else if (error == EBUSY || error == EWOULDBLOCK)
        warnx("%s is busy; close the serial monitor, terminal or web page that has it open "
              "('fuser -v %s' names it). ModemManager lets go by itself within a minute",
              path, path);
    else if (error == ENOENT)
        warnx("there is no port %s; plug the board in, or name no port to have it found", path);
    else if (error == ENOTTY || error == EISDIR)
        warnx("%s is not a serial port; a port is named like /dev/ttyACM0", path);
    else
        warnx("can't use %s (%s); unplug the board and plug it in again", path, strerror(error));
}

// Programs claim a port in two ways: screen and the Arduino IDE by TIOCEXCL, which doesn't keep
// root out, and picocom by flock. Returns 0 or an errno.
static int claim(int descriptor)
{
    int exclusive = 0;
    if (!isatty(descriptor))
        return ENOTTY;
    if (ioctl(descriptor, TIOCGEXCL, &exclusive) == 0 && exclusive)
        return EBUSY;
    if (flock(descriptor, LOCK_EX | LOCK_NB) < 0 || !configure(descriptor, LINK_FIRST_BAUD) ||
        ioctl(descriptor, TCFLSH, TCIFLUSH) < 0)
        return errno;
    return 0;
}

bool port_open(struct port *port, const char *path)
{
    *port = (struct port){
        .link = {port, send_bytes, receive_byte, set_baud, now_ms, fault, interrupted,
                 .real_time = true},
        .descriptor = open(path, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC),
    };
    int error = port->descriptor < 0 ? errno : claim(port->descriptor);
    if (error) {
        explain(path, error);
        port_close(port);
    }
    return !error;
}

void port_close(struct port *port)
{
    if (port->descriptor >= 0)
        close(port->descriptor);
    port->descriptor = -1;
}

static void defer_signal(int number)
{
    deferred_signal = number;
    if (number == SIGPIPE)
        close(STDERR_FILENO); // a pipeline such as `| head` expects a silent end
}

// Without SA_RESTART, so that a blocked read or write ends too.
void port_defer_signals(void)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction before;
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(endings[i], &(struct sigaction){.sa_handler = defer_signal}, NULL);
    }
}

void port_raise_deferred_signal(void)
{
    if (!deferred_signal)
        return;
    signal(deferred_signal, SIG_DFL);
    raise(deferred_signal);
}
