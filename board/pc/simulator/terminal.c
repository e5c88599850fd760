// Starts and ends ncurses, and catches every signal that would leave the terminal unusable.
#include "board/pc/simulator/terminal.h"

#include <curses.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "board/pc/simulator/fatal.h"

#define ESCAPE_DELAY_MS 50

void terminal_close(void)
{
    endwin();
}

// The handler has been reset, so the signal then ends the process as it would have.
static void close_and_die(int signal_number)
{
    terminal_close(); // NOLINT(bugprone-signal-handler): ncurses' own handler does the same
    raise(signal_number);
}

static bool ends_the_process(int signal_number)
{
    static const int harmless[] = {SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH};
    for (size_t i = 0; i < sizeof harmless / sizeof *harmless; i++)
        if (signal_number == harmless[i])
            return false;
    struct sigaction present;
    return sigaction(signal_number, NULL, &present) == 0 && present.sa_handler != SIG_IGN;
}

// Ctrl-C arrives as a key, so that quitting is no failure to make. Ctrl-S can't freeze the board.
// Ctrl-Z still suspends.
static void take_control_keys(void)
{
    struct termios settings;
    cbreak();
    if (tcgetattr(STDIN_FILENO, &settings) == 0) {
        settings.c_cc[VINTR] = _POSIX_VDISABLE;
        settings.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
        def_prog_mode();
    }
}

void terminal_open(void)
{
    setlocale(LC_CTYPE, "");
    setenv("NCURSES_NO_UTF8_ACS", "1", 0); // draw lines as Unicode, which can be copied as text
    SCREEN *screen = newterm(NULL, stdout, stdin);
    before_fatal = screen ? terminal_close : NULL;
    if (!screen || !tigetstr("cup")) {
        fatal("this terminal can't show the virtual board; set TERM, to xterm for instance, or "
              "send a file to standard input");
    }
    struct sigaction action = {.sa_handler = close_and_die, .sa_flags = (int)SA_RESETHAND};
    for (int signal_number = 1; signal_number < NSIG; signal_number++)
        if (ends_the_process(signal_number))
            sigaction(signal_number, &action, NULL);
    noecho();
    nonl();
    take_control_keys();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    mouseinterval(0); // presses and releases, never merged into clicks
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON4_PRESSED |
                  BUTTON5_PRESSED,
              NULL);
    const char *no_colour = getenv("NO_COLOR");
    if (has_colors() && !(no_colour && *no_colour)) {
        start_color();
        use_default_colors();
    }
}

bool terminal_wait(int milliseconds)
{
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&keyboard, 1, milliseconds) <= 0 || !(keyboard.revents & ~POLLIN);
}
