// Loads the images, opens the trace and the debugger's port, and keeps the EEPROM in a file of just
// its bytes, as avrdude does.
#include "board/pc/simulator/device.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/model/debugger.h"
#include "board/model/vcd.h"
#include "board/pc/simulator/built_in_image.h"
#include "board/pc/simulator/fatal.h"

#define TIME_TO_SETTLE SIM_MS(50)

static struct {
    const char *path;
    int descriptor;
    uint8_t saved[SIM_EEPROM_SIZE];
} eeprom_file;

static int gdb_port;

// One write in place, so the file is whole at every moment, however the process ends.
static void save_eeprom(sim_chip *chip)
{
    memcpy(eeprom_file.saved, sim_eeprom(chip), SIM_EEPROM_SIZE);
    errno = ENOSPC; // what a short write means
    if (pwrite(eeprom_file.descriptor, eeprom_file.saved, SIM_EEPROM_SIZE, 0) != SIM_EEPROM_SIZE ||
        fsync(eeprom_file.descriptor))
        fatal("cannot save the EEPROM in %s: %s", eeprom_file.path, strerror(errno));
}

static void open_eeprom(sim_chip *chip, const char *path)
{
    struct stat status;
    eeprom_file.path = path;
    eeprom_file.descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOCTTY, 0666);
    if (eeprom_file.descriptor < 0 || fstat(eeprom_file.descriptor, &status) != 0)
        fatal("cannot keep the EEPROM in %s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode) || (status.st_size != 0 && status.st_size != SIM_EEPROM_SIZE)) {
        fatal("%s is not an EEPROM file, which has %d bytes; name a new file, and it is made", path,
              SIM_EEPROM_SIZE);
    }
    if (flock(eeprom_file.descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        fatal("another referee-sim is using %s; end it, or name another file", path);
    if (status.st_size == 0)
        save_eeprom(chip);
    if (pread(eeprom_file.descriptor, eeprom_file.saved, SIM_EEPROM_SIZE, 0) != SIM_EEPROM_SIZE)
        fatal("cannot read the EEPROM from %s: %s", path, strerror(errno));
    memcpy(sim_eeprom(chip), eeprom_file.saved, SIM_EEPROM_SIZE);
}

// Only another trace is overwritten, since a forgotten name makes `--vcd boards.txt` an easy slip.
static void open_trace(sim_chip *chip, const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0) {
        char start[sizeof SIM_VCD_START] = "";
        FILE *old = fopen(path, "re");
        if (!old || !fgets(start, sizeof start, old) || strcmp(start, SIM_VCD_START) != 0)
            fatal("%s is not an earlier trace; name a new file for --vcd, and it is made", path);
        fclose(old);
    }
    FILE *file = fopen(path, "we");
    if (!file)
        fatal("cannot write the trace to %s: %s", path, strerror(errno));
    sim_vcd_start(chip, file);
}

static void open_debugger(sim_chip *chip, uint16_t wanted)
{
    gdb_port = sim_debugger_open(chip, wanted);
    if (gdb_port < 0)
        fatal("cannot listen on port %u: %s; --gdb 0 takes a free one", wanted, strerror(errno));
    warnx("the chip waits for gdb: target remote 127.0.0.1:%d", gdb_port);
}

int device_gdb_port(void)
{
    return gdb_port;
}

static void load(sim_image *image, const char *path)
{
    const char *problem = path ? sim_image_load(image, path)
                               : sim_image_parse(image, built_in_image, strlen(built_in_image));
    if (problem)
        fatal("%s: %s", path ? path : "the built-in image", problem);
}

sim_chip *device_open(const struct device_options *options)
{
    static sim_image program;
    static sim_image bootloader;
    load(&program, options->image);
    if (options->bootloader) {
        load(&bootloader, options->bootloader);
        if (bootloader.start < program.end) {
            fatal("%s starts at 0x%04x, inside the program; a bootloader lies at the top of flash",
                  options->bootloader, bootloader.start);
        }
    }
    sim_chip *chip = sim_new(&program, options->bootloader ? &bootloader : NULL);
    if (options->eeprom)
        open_eeprom(chip, options->eeprom);
    if (options->debugged)
        open_debugger(chip, options->gdb_port);
    if (options->vcd)
        open_trace(chip, options->vcd);
    return chip;
}

void device_check(sim_chip *chip)
{
    if (eeprom_file.path && memcmp(eeprom_file.saved, sim_eeprom(chip), SIM_EEPROM_SIZE) != 0)
        save_eeprom(chip);
    if (!sim_vcd_flush(chip))
        fatal("cannot write the trace: %s", strerror(errno));
    if (sim_crash(chip) && !sim_is_halted(chip))
        fatal("the simulated chip crashed: %s", sim_crash(chip));
}

void device_close(sim_chip *chip)
{
    sim_debugger_close(chip);
    sim_run(chip, TIME_TO_SETTLE);
    device_check(chip);
    sim_free(chip);
}
