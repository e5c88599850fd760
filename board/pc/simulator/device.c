// Loads the images, and keeps the EEPROM in a file of just its bytes, as avrdude does.
#include "board/pc/simulator/device.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/pc/simulator/built_in_image.h"
#include "board/pc/simulator/fatal.h"

#define TIME_TO_SETTLE SIM_MS(50)

static struct {
    const char *path;
    int descriptor;
    uint8_t saved[SIM_EEPROM_SIZE];
} eeprom_file;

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

static void load(sim_image *image, const char *path)
{
    const char *problem = path ? sim_image_load(image, path)
                               : sim_image_parse(image, built_in_image, strlen(built_in_image));
    if (problem)
        fatal("%s: %s", path ? path : "the built-in image", problem);
}

sim_chip *device_open(struct device_files files)
{
    static sim_image program;
    static sim_image bootloader;
    load(&program, files.image);
    if (files.bootloader) {
        load(&bootloader, files.bootloader);
        if (bootloader.start < program.end) {
            fatal("%s starts at 0x%04x, inside the program; a bootloader lies at the top of flash",
                  files.bootloader, bootloader.start);
        }
    }
    sim_chip *chip = sim_new(&program, files.bootloader ? &bootloader : NULL);
    if (files.eeprom)
        open_eeprom(chip, files.eeprom);
    return chip;
}

void device_check(sim_chip *chip)
{
    if (eeprom_file.path && memcmp(eeprom_file.saved, sim_eeprom(chip), SIM_EEPROM_SIZE) != 0)
        save_eeprom(chip);
    if (sim_crash(chip))
        fatal("the simulated chip crashed: %s", sim_crash(chip));
}

void device_close(sim_chip *chip)
{
    sim_run(chip, TIME_TO_SETTLE);
    device_check(chip);
    sim_free(chip);
}
