// referee-flash: uploads the image with avrdude, then asks the board one question to confirm.
#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "board/arduinos.h"
#include "board/model/image.h"
#include "board/pc/child.h"
#include "board/pc/client/connection.h"
#include "board/pc/client/port.h"
#include "board/pc/program.h"

#define UPLOAD_MS  120000
#define TEST_BOARD "XXXOO...."

// avrdude 6.3, 7 and 8 all report each failed try to reach the bootloader like this. Left alone
// they try the wrong speed ten times, for five seconds each, and 6.3 has no option against that.
#define SECOND_FAILURE "attempt 2 of "

#define LGT8F_CAUSE "an LGT8F328P, which passes for an ATmega328P but can't run the referee"

static const char help[] =
    "Usage: referee-flash [OPTION]... [PORT]\n"
    "Puts the referee on an Arduino Uno or Nano, in place of whatever program it holds.\n"
    "Without PORT, it takes the one USB serial port that there is. It needs avrdude.\n"
    "\n"
    "  --image FILE       upload this Intel HEX file, not the one that came with the program\n"
    "  --leds KIND        store the kind of LEDs: bicolor or single\n" PROGRAM_OPTIONS_HELP "\n"
    "Exit status: 0 if the board was flashed and answers, or 2.\n";

struct upload {
    const char *port, *image, *leds;
};

// The image lies beside this program in the build folder, and in ../share once installed.
static const char *find_image(void)
{
    static const char *const places[] = {"referee.hex", "../share/referee/referee.hex"};
    static char path[2 * PATH_MAX];
    char program[PATH_MAX] = "";
    const char *name =
        readlink("/proc/self/exe", program, sizeof program - 1) > 0 ? strrchr(program, '/') : NULL;
    for (size_t i = 0; name && i < sizeof places / sizeof *places; i++) {
        snprintf(path, sizeof path, "%.*s/%s", (int)(name - program), program, places[i]);
        if (access(path, R_OK) == 0)
            return path;
    }
    errx(STATUS_TROUBLE, "can't find referee.hex; name it with --image");
}

// avrdude would upload a file that is cut short, and verify it against itself.
static void check_image(const char *path)
{
    static sim_image image;
    FILE *file = fopen(path, "r");
    if (!file)
        err(STATUS_TROUBLE, "can't read %s", path);
    if (fgetc(file) != ':')
        errx(STATUS_TROUBLE, "%s is not an Intel HEX file; the image is referee.hex", path);
    fclose(file);
    const char *problem = sim_image_load(&image, path);
    if (problem)
        errx(STATUS_TROUBLE, "%s: %s", path, problem);
    // A gap would keep whatever the last program had there.
    if (image.size < image.end)
        errx(STATUS_TROUBLE, "%s: some lines are missing; build it again", path);
}

static struct upload read_command_line(int argc, char **argv)
{
    static const struct option options[] = {
        {"image", required_argument, 0, 'i'}, {"leds", required_argument, 0, 'l'}, PROGRAM_OPTIONS};
    struct upload upload = {0};
    for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        if (option == 'i')
            upload.image = optarg;
        else if (option == 'l')
            upload.leds = optarg;
        else
            program_other_option(option, help);
    }
    if (upload.leds && strcasecmp(upload.leds, "bicolor") != 0 &&
        strcasecmp(upload.leds, "single") != 0)
        program_misused("the LEDs are bicolor or single, not '%s'", upload.leds);
    if (argc - optind > 1)
        program_misused("name one port at most");
    upload.port = argv[optind];
    return upload;
}

// ---- avrdude ----

static struct child avrdude;

// `flags` says how to go about it. Without an image, it only asks the bootloader who it is.
static void run_avrdude(const char *port, unsigned baud, const char *flags, const char *image)
{
    char speed[16];
    char write[PATH_MAX + 16];
    snprintf(speed, sizeof speed, "-b%u", baud);
    snprintf(write, sizeof write, "-Uflash:w:%s:i", image ? image : "");
    const char *command[] = {"avrdude", "-patmega328p", "-carduino",          "-P", port,
                             speed,     flags,          image ? write : NULL, NULL};
    avrdude.stop_at = SECOND_FAILURE;
    child_run(&avrdude, command, -1, UPLOAD_MS);
    if (avrdude.end == CHILD_NOT_STARTED)
        errx(STATUS_TROUBLE, "can't run avrdude (%s); install the package avrdude",
             strerror(avrdude.code));
}

static bool succeeded(void)
{
    return avrdude.end == CHILD_EXITED && !avrdude.code;
}

// Then the speed was right, and this failure is the one to show. Success has no common wording.
static bool answered(void)
{
    return !child_said(&avrdude, SECOND_FAILURE) && !child_said(&avrdude, "unable to open p");
}

// avrdude 6 and 7 write a signature as 0x1e9516, and 8 as 1E 95 16.
static bool found_chip(unsigned signature)
{
    char joined[16];
    char spaced[16];
    snprintf(joined, sizeof joined, "= 0x%06x", signature);
    snprintf(spaced, sizeof spaced, "= %02X %02X %02X", signature >> 16 & 0xFF,
             signature >> 8 & 0xFF, signature & 0xFF);
    return child_said(&avrdude, joined) || child_said(&avrdude, spaced);
}

// With -v it gives the bootloader's version, after "Firmware Version" or "FW Version".
static bool found_lgt8f(void)
{
    char version[16];
    snprintf(version, sizeof version, ": %d.%d\n", LGT8F_BOOT_MAJOR, LGT8F_BOOT_MINOR);
    return child_said(&avrdude, version);
}

// A bootloader erases page by page, hence -D. With -F, avrdude takes the chip for the one named.
static void upload_at(const struct upload *upload, unsigned baud)
{
    if (baud == ATMEGABOOT_BAUD) {
        run_avrdude(upload->port, baud, "-qv", NULL);
        if (found_lgt8f())
            errx(STATUS_TROUBLE, "by its bootloader this board has " LGT8F_CAUSE
                                 "; nothing was changed. Use a board with an ATmega328P");
        if (!answered())
            return;
    }
    run_avrdude(upload->port, baud, "-Dq", upload->image);
    if (!succeeded() && (found_chip(SIGNATURE_ATMEGA328PB) || found_chip(SIGNATURE_ATMEGA328)))
        run_avrdude(upload->port, baud, "-DqF", upload->image);
}

// Returns the rate at which a bootloader answered, or 0.
static unsigned run_upload(const struct upload *upload)
{
    static const struct {
        unsigned baud;
        const char *board;
    } bootloaders[] = {{OPTIBOOT_BAUD, "an Uno or a Nano"},
                       {ATMEGABOOT_BAUD, "a Nano with the old bootloader"}};

    for (size_t i = 0; i < sizeof bootloaders / sizeof *bootloaders; i++) {
        printf("Uploading to %s at %u baud, as for %s.\n", upload->port, bootloaders[i].baud,
               bootloaders[i].board);
        fflush(stdout);
        upload_at(upload, bootloaders[i].baud);
        if (answered())
            return bootloaders[i].baud;
        puts("No answer at that speed.");
    }
    fflush(stdout);
    return 0;
}

// ---- Afterwards ----

// Returns NULL, or what is wrong. An image may be without `crc`, so this doesn't use it.
static const char *confirm(const struct link *link, const char *leds)
{
    struct connection connection;
    if (!connection_open(&connection, link) || !connection_ask(&connection, TEST_BOARD))
        return connection.failure;
    if (strcmp(connection.line, "valid") != 0)
        return "it misjudges " TEST_BOARD "; flash an unchanged referee.hex";

    char request[32];
    snprintf(request, sizeof request, "leds %s", leds ? leds : "");
    const char *reply = connection_ask(&connection, request);
    if (!reply)
        return connection.failure;
    if (!starts_with_words(reply, "ok") || (leds && !strcasestr(reply, leds)))
        return "it didn't take the command leds; flash it again";

    printf("The referee is ready: it calls " TEST_BOARD " valid");
    if (strstr(reply, " stored=no"))
        puts(".\nNow choose its LEDs, or O may be shown wrongly. For plain LEDs, with two legs,\n"
             "flash again with --leds single (LEDS=single for make). For red and green ones,\n"
             "with three legs, write bicolor for single.");
    else
        printf(", and has%s.\n", reply + strlen("ok"));
    return NULL;
}

int main(int argc, char **argv)
{
    program_start();
    struct upload upload = read_command_line(argc, argv);
    if (!upload.image)
        upload.image = find_image();
    check_image(upload.image);
    if (!upload.port)
        upload.port = port_find();

    // Opening it first gives a better message than avrdude would.
    struct port port;
    if (!upload.port || !port_open(&port, upload.port))
        return STATUS_TROUBLE;
    port_close(&port);

    unsigned baud = run_upload(&upload);
    const char *wrong = NULL;
    if (!baud) {
        warnx("the upload failed at both speeds; check that nothing is wired to pins 0 and 1, or "
              "press the board's reset button as the upload starts");
    } else if (!succeeded()) {
        warnx("the upload failed; check that the board has an ATmega328P, or try another cable");
    } else {
        if (!port_open(&port, upload.port))
            return STATUS_TROUBLE;
        wrong = confirm(&port.link, upload.leds);
        port_close(&port);
        if (!wrong)
            return program_finish(STATUS_GOOD);
        warnx("the upload went through, but then: %s", wrong);
    }
    if (baud == ATMEGABOOT_BAUD)
        warnx("if that happens every time, the likely cause is " LGT8F_CAUSE);
    if (!wrong)
        child_show_errors(&avrdude, "avrdude");
    return program_finish(STATUS_TROUBLE);
}
