// referee-flash: uploads the image with avrdude, then asks the board one question to confirm.
#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "board/model/image.h"
#include "board/pc/child.h"
#include "board/pc/client/port.h"
#include "board/pc/client/transfer.h"
#include "board/pc/program.h"

#define UPLOAD_MS  120000
#define TEST_BOARD "XXXOO...."

// avrdude 6.3, 7 and 8 all report each failed try to reach the bootloader like this. Left alone
// they try the wrong speed ten times, for five seconds each, and 6.3 has no option against that.
#define SECOND_FAILURE "attempt 2 of "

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

static void run_avrdude(struct child *avrdude, const struct upload *upload, unsigned baud)
{
    char port[PATH_MAX + 8];
    char speed[16];
    char image[PATH_MAX + 16];
    snprintf(port, sizeof port, "-P%s", upload->port);
    snprintf(speed, sizeof speed, "-b%u", baud);
    snprintf(image, sizeof image, "-Uflash:w:%s:i", upload->image);

    // A bootloader erases page by page, hence -D.
    const char *command[] = {"avrdude", "-patmega328p", "-carduino", "-Dq", port, speed, image, 0};
    avrdude->stop_at = SECOND_FAILURE;
    child_run(avrdude, command, -1, UPLOAD_MS);
}

// Then the speed was right, and this failure is the one to show. Success has no common wording.
static bool answered(const struct child *avrdude)
{
    return !child_said(avrdude, SECOND_FAILURE) && !child_said(avrdude, "unable to open p");
}

static bool run_upload(const struct upload *upload)
{
    static const struct {
        unsigned baud;
        const char *board;
    } bootloaders[] = {{115200, "an Uno or a Nano"}, {57600, "a Nano with the old bootloader"}};
    static struct child avrdude;

    for (size_t i = 0; i < sizeof bootloaders / sizeof *bootloaders; i++) {
        printf("Uploading to %s at %u baud, as for %s.\n", upload->port, bootloaders[i].baud,
               bootloaders[i].board);
        fflush(stdout);
        run_avrdude(&avrdude, upload, bootloaders[i].baud);
        if (avrdude.end == CHILD_NOT_STARTED)
            errx(STATUS_TROUBLE, "can't run avrdude (%s); install the package avrdude",
                 strerror(avrdude.code));
        if (avrdude.end == CHILD_EXITED && !avrdude.code)
            return true;
        if (answered(&avrdude))
            break;
        puts("No answer at that speed.");
    }
    fflush(stdout);
    if (answered(&avrdude))
        warnx("the upload failed; check that the board has an ATmega328P, or try another cable");
    else
        warnx("the upload failed at both speeds; check that nothing is wired to pins 0 and 1, or "
              "press the board's reset button as the upload starts");
    child_show_errors(&avrdude, "avrdude");
    return false;
}

static void keep_reply(void *reply, const struct query *query, const char *line)
{
    (void)query;
    snprintf(reply, CONNECTION_LINE_SIZE, "%s", line);
}

static bool ask(struct transfer *transfer, const char *line)
{
    struct query query;
    query_line(&query, line, strlen(line));
    transfer_add(transfer, &query);
    transfer_flush(transfer);
    return !transfer->connection.failure;
}

// Returns NULL, or what is wrong.
static const char *confirm(const struct link *link, const char *leds)
{
    static struct transfer transfer;
    static char reply[CONNECTION_LINE_SIZE];
    if (!transfer_open(&transfer, link, (struct listener){reply, .deliver = keep_reply}) ||
        !ask(&transfer, TEST_BOARD))
        return transfer.connection.failure;
    if (strcmp(reply, "valid") != 0)
        return "it misjudges " TEST_BOARD "; flash an unchanged referee.hex";

    char request[32];
    snprintf(request, sizeof request, "leds %s", leds ? leds : "");
    if (!ask(&transfer, request))
        return transfer.connection.failure;
    if (!starts_with_words(reply, "ok"))
        return "it refuses the command leds; flash an unchanged referee.hex";
    connection_close(&transfer.connection);
    printf("The referee is ready: it calls " TEST_BOARD " valid, and has%s.\n",
           reply + strlen("ok"));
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

    if (!run_upload(&upload) || !port_open(&port, upload.port))
        return STATUS_TROUBLE;
    const char *wrong = confirm(&port.link, upload.leds);
    port_close(&port);
    if (wrong)
        warnx("the upload went through, but then: %s", wrong);
    return program_finish(wrong ? STATUS_TROUBLE : STATUS_GOOD);
}
