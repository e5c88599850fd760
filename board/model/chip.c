// Builds the chip from simavr's CPU, timers and watchdog and our own parts, and resets it.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/model/debugger.h"
#include "board/model/model.h"

#define REGISTERS 32

enum {
    MCUSR = 0x54,
    PORF = 1 << 0,
    EXTRF = 1 << 1,
};

void *sim_allocated(void *memory)
{
    if (!memory) {
        fputs("The simulator is out of memory.\n", stderr);
        exit(2);
    }
    return memory;
}

void sim_claim(sim_chip *chip, int address, avr_io_read_t read, avr_io_write_t write)
{
    // avr_register_io_write would share the register with simavr's own peripheral.
    int io = AVR_DATA_TO_IO(address);
    chip->avr->io[io].r.c = read;
    chip->avr->io[io].w.c = write;
    chip->avr->io[io].r.param = chip->avr->io[io].w.param = chip;
}

void sim_schedule(sim_chip *chip, double time, avr_cycle_timer_t event)
{
    if (isinf(time)) {
        avr_cycle_timer_cancel(chip->avr, event, chip);
        return;
    }
    sim_cycles due = (sim_cycles)ceil(time);
    sim_cycles now = sim_now(chip);
    avr_cycle_timer_register(chip->avr, due > now ? due - now : 0, event, chip);
}

uint8_t sim_noise(sim_chip *chip)
{
    return (uint8_t)(nrand48(chip->noise) >> 16);
}

void sim_fail(sim_chip *chip, const char *what)
{
    if (!sim_crash(chip)) {
        snprintf(chip->crash, sizeof chip->crash, "%s, at flash address 0x%04x", what,
                 chip->avr->pc);
    }
    chip->run_end = 0;
}

// simavr prints its errors and often carries on. Here they stop the chip, and nothing is printed.
static void on_log(avr_t *avr, const int level, const char *format, va_list arguments)
{
    (void)arguments;
    if (level != LOG_ERROR || !avr || !avr->custom.data)
        return;
    const char *what = "the program left the flash";
    if (strstr(format, "Opcode"))
        what = "an invalid instruction";
    else if (strstr(format, "address"))
        what = "a read or write outside RAM";
    sim_fail(avr->custom.data, what);
}

// simavr reports a wild address and then uses it, so every address has to be there.
static uint8_t *widened(uint8_t *memory, size_t size)
{
    uint8_t *wide = sim_allocated(realloc(memory, SIM_ADDRESS_SPACE));
    memset(wide + size, 0xFF, SIM_ADDRESS_SPACE - size);
    return wide;
}

static void burn(avr_t *avr, const sim_image *image)
{
    memcpy(avr->flash + image->start, image->flash + image->start, image->end - image->start);
}

sim_chip *sim_new(const sim_image *program, const sim_image *bootloader)
{
    avr_global_logger_set(on_log);
    sim_chip *chip = sim_allocated(calloc(1, sizeof *chip));
    avr_t *avr = chip->avr = sim_allocated(avr_make_mcu_by_name("atmega328p"));
    avr_init(avr);
    avr->frequency = BOARD_CLOCK_HZ;
    avr->custom.data = chip;
    avr->data = widened(avr->data, SIM_RAM_END + 1);
    avr->flash = widened(avr->flash, SIM_FLASH_SIZE);
    burn(avr, program);
    if (bootloader) {
        burn(avr, bootloader);
        avr->reset_pc = bootloader->start;
    }
    chip->usage.lowest_stack_pointer = SIM_RAM_END;
    memset(chip->eeprom.bytes, 0xFF, SIM_EEPROM_SIZE);
    sim_set_baud(chip, SIM_DEFAULT_BAUD);
    sim_power_on(chip, 1);
    return chip;
}

// avr_terminate frees only its peripherals' signals, and not the rest.
static void free_signals(avr_t *avr)
{
    for (int io = 0; io < MAX_IOs; io++)
        avr_free_irq(avr->io[io].irq, AVR_IOMEM_IRQ_ALL + 1);
    for (int i = 0; i < avr->irq_pool.count; i++)
        avr_free_irq(avr->irq_pool.irq[i], 1);
    free(avr->irq_pool.irq);
}

void sim_free(sim_chip *chip)
{
    if (chip) {
        sim_debugger_close(chip);
        avr_terminate(chip->avr);
        free_signals(chip->avr);
        free(chip->avr);
        free(chip->wire.unsent.items);
        free(chip->wire.received.items);
        free(chip);
    }
}

// `flags` are those of MCUSR that stand after this reset. simavr adds the watchdog's.
static void restart(sim_chip *chip, uint8_t flags)
{
    sim_cycles now = sim_now(chip);
    avr_reset(chip->avr);
    chip->avr->cycle = now; // later releases of simavr turn the clock back
    chip->avr->data[MCUSR] |= flags;
    chip->requests = 0;
    chip->crash[0] = '\0';
    sim_uart_reset(chip);
    sim_wire_reset(chip);
    sim_eeprom_reset(chip);
    sim_pins_reset(chip);
}

void sim_reset(sim_chip *chip)
{
    restart(chip, chip->avr->data[MCUSR] | EXTRF);
}

void sim_watchdog_reset(sim_chip *chip)
{
    chip->usage.watchdog_resets++;
    restart(chip, chip->avr->data[MCUSR]);
}

void sim_power_on(sim_chip *chip, uint32_t seed)
{
    memcpy(chip->noise, (unsigned short[]){0x330E, (uint16_t)seed, (uint16_t)(seed >> 16)},
           sizeof chip->noise);
    sim_eeprom_cut(chip, sim_noise(chip));
    for (unsigned address = 0; address <= SIM_RAM_END; address++)
        if (address < REGISTERS || address >= SIM_RAM_START)
            chip->avr->data[address] = sim_noise(chip);
    restart(chip, chip->avr->reset_pc ? PORF | EXTRF : PORF);
}

const char *sim_crash(const sim_chip *chip)
{
    return chip->crash[0] ? chip->crash : NULL;
}

sim_cycles sim_now(const sim_chip *chip)
{
    return chip->avr->cycle;
}

sim_usage sim_usage_of(const sim_chip *chip)
{
    return chip->usage;
}

uint8_t *sim_data(sim_chip *chip)
{
    return chip->avr->data;
}

uint8_t *sim_flash(sim_chip *chip)
{
    return chip->avr->flash;
}
